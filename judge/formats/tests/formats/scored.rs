//! A heuristic contest's tools, and the points of a Kattis package.

use judge_formats::jury::Folder;
use judge_rules::Objective;
use rstest::rstest;

use crate::support::{assert_refused, folder, import, import_folder, Files, Imported};

#[test]
fn a_contests_tools_give_inputs_with_no_answers_and_a_package_with_no_leftovers() {
    let source = folder(&[
        ("tools/Cargo.toml", ""),
        ("tools/src/bin/vis.rs", ""),
        ("tools/src/bin/tester.rs", ""),
        ("tools/in/0000.txt", "1"),
        ("tools/inB/0000.txt", "2"),
        ("tools/out/0000.txt", "the user's own output"),
        ("tools/target/release/vis", ""),
    ]);
    let Imported { cases, package } = import(source.path()).unwrap();
    assert_eq!(cases, ["0000: 1 -> ?", "inB/0000: 2 -> ?"]);
    assert!(package.rules.is_scored() && package.rules.interactive && package.rules.objective.is_none());
    assert_eq!(package.notes, [""; 0]);
    let mut brought = Folder::new(&package.jury);
    brought.add_all().unwrap();
    assert_eq!(Vec::from_iter(brought.files.keys()), ["Cargo.toml", "src/bin/tester.rs", "src/bin/vis.rs"]);
}

#[test]
fn tools_with_no_tester_may_still_be_for_an_interactive_problem() {
    let package = import_folder(&[("src/bin/vis.rs", ""), ("in/0000.txt", "1")]).unwrap().package;
    assert!(!package.rules.interactive && package.notes[0].contains("the tools have no tester"));
}

#[rstest]
#[case(r#"println!("{}", error); println!("Score = {}", 0);"#, Some("Score = {score}"))]
#[case(r#"eprintln!("Usage: {} <input>", name); println!("{}", score(&output));"#, Some("{score}"))]
#[case(r#"eprintln!("Move cost = {}", a); eprintln!("Total Cost = {total}");"#, Some("Total Cost = {score}"))]
#[case(r#"eprintln!("Raw score = {}", a); eprintln!("Score = {}", b);"#, Some("Score = {score}"))]
#[case(r#"eprintln!("turn = {}", a); println!( "Penalty = {:.3}", b);"#, Some("Penalty = {score}"))]
#[case("// println!(\"Score = {}\", a);\nprintln!(\"Length = {}\", a);", Some("Length = {score}"))]
#[case(r#"let line = format!("Penalty: {n}"); println!("{line}");"#, Some("Penalty: {score}"))]
#[case(r#"let title = format!("cost = {}", n); println!("{n}");"#, Some("{score}"))]
#[case(r#"eprintln!("no such file: {}", name);"#, None)]
fn a_scorers_source_shows_how_it_prints_a_score(#[case] source: &str, #[case] line: Option<&str>) {
    let jury = import_folder(&[("src/bin/vis.rs", source)]).unwrap().package.jury;
    assert_eq!((jury.result_line.as_deref(), jury.notes.is_empty()), (line, line.is_some()));
}

#[test]
fn a_program_named_score_is_the_checker_if_vis_only_draws() {
    let files = [("src/bin/score.rs", r#"println!("Score = {}", 1)"#), ("src/bin/vis.rs", "")];
    for files in [&files[..1], &files] {
        assert_eq!(import_folder(files).unwrap().package.jury.checker.unwrap().path, "src/bin/score.rs");
    }
}

#[test]
fn numbered_files_outside_the_inputs_are_no_part_of_the_tools() {
    let source = folder(&[("src/bin/vis.rs", ""), ("old/50/0000.txt", "1")]);
    let package = import(source.path()).unwrap().package;
    assert_eq!(package.notes[0], "passed over the numbered files in old/");
    let mut brought = Folder::new(&package.jury);
    brought.add_all().unwrap();
    assert_eq!(Vec::from_iter(brought.files.keys()), ["src/bin/vis.rs"]);
}

fn kattis(problem: &str, settings: Files) -> Result<Imported, String> {
    let files = [("problem.yaml", problem), ("data/secret/a/1.in", ""), ("data/secret/a/1.ans", "")];
    import_folder(&[&files, settings].concat())
}

const NEW: &str = "problem_format_version: 2025-09\ntype: scoring";

#[rstest]
#[case::no_groups(NEW, &[], "secret Sum Some(100.0) None []")]
#[case::subtask(
    NEW,
    &[("data/secret/a/test_group.yaml", "max_score: 40\nrequire_pass: sample")],
    r#"secret Sum Some(100.0) None [], secret/a PassFail Some(40.0) None ["sample"]"#
)]
#[case::unbounded(NEW, &[("data/secret/test_group.yaml", "max_score: unbounded")], "secret Sum None None []")]
#[case::inherited(
    "type: scoring",
    &[("data/testdata.yaml", "accept_score: 5\nrange: 0 9"), ("data/secret/a/testdata.yaml", "grader_flags: min")],
    "secret Sum None Some(5.0) [], secret/a Min None Some(5.0) []"
)]
#[case::draft_with_older_keys(
    "problem_format_version: 2023-07-draft\ntype: scoring",
    &[("data/secret/a/testdata.yaml", "accept_score: 50\nrange: 0 50\ngrader_flags: min")],
    "secret Sum None Some(1.0) [], secret/a Min Some(50.0) Some(50.0) []"
)]
#[case::own_grader("type: scoring", &[("graders/grade.py", "")], "")]
#[case::points_for_a_failure("type: scoring", &[("data/testdata.yaml", "reject_score: -1")], "")]
#[case::pass_fail("name: x", &[], "")]
fn groups_get_the_formats_defaults(#[case] problem: &str, #[case] settings: Files, #[case] expected: &str) {
    let points = kattis(problem, settings).unwrap().package.rules.points;
    let groups = points
        .iter()
        .map(|(name, it)| format!("{name} {:?} {:?} {:?} {:?}", it.aggregation, it.max, it.each, it.require));
    assert_eq!(Vec::from_iter(groups).join(", "), expected);
}

#[test]
fn a_scoring_validator_brings_the_objective() {
    let objective = |problem| kattis(problem, &[]).unwrap().package.rules.objective;
    assert_eq!(
        objective("type: scoring\nvalidation: custom score\nscoring: { objective: min }"),
        Some(Objective::Min)
    );
    assert_eq!(objective("type: scoring\nvalidation: custom"), None);
}

#[rstest]
#[case("max_score: many", "many is no usable number")]
#[case("max_score: 5\nscore_aggregation: median", "\"median\" is no `score_aggregation`")]
#[case("score_aggregation: pass-fail", "needs a `max_score`")]
fn bad_points_are_refused(#[case] settings: &str, #[case] cause: &str) {
    assert_refused(kattis(NEW, &[("data/secret/a/test_group.yaml", settings)]), cause);
}
