//! What each protocol's scorer may say, with shell scripts as scorers.

use crate::sandbox::Sandbox;
use crate::script;
use predicates::str::contains;
use rstest::rstest;

/// The verdict and the score of a solution that prints 5.
fn judged(flags: &str, role: &str, scorer: &str) -> String {
    let sandbox = Sandbox::empty();
    sandbox.write("cases/a.in", "10\n").write("scorer.sh", scorer);
    let flags = Vec::from_iter(flags.split(' ').chain([role, "sh scorer.sh"]));
    let (_, line) = script::judged(&sandbox, &flags, "echo 'Score = 9' >&2; echo 5");
    format!("{} {}", line["verdict"].as_str().unwrap(), line["score"])
}

#[rstest]
#[case("testlib", "echo 'points 2.5' >&2; exit 7", "AC 2.5")]
#[case("testlib", "echo 'points 0' >&2; exit 7", "AC 0")]
#[case("testlib", "echo 'points nan' >&2; exit 7", "JE null")]
#[case("testlib", "exit 7", "JE null")]
#[case("testlib", "echo 'points 3' >&2; exit 127", "JE null")]
#[case("testlib", "printf 'FAIL no answer\npoints 3' >&2; exit 7", "JE null")]
#[case::pc("testlib", "echo 'partially correct (3) fair' >&2; exit 3", "AC 3")]
#[case::pc_under_testsys("testlib", "echo 'partially correct (3)' >&2; exit 53", "AC 3")]
#[case::pc_after_debugging("testlib", "printf 'n = 1\npartially correct (1)' >&2; exit 1", "AC 1")]
#[case("testlib", "echo 'partially correct 3' >&2; exit 3", "JE null")]
#[case("testlib", "echo 'partially correct (3)' >&2; exit 127", "JE null")]
#[case("testlib", "echo 'partially correct (3)' >&2", "JE null")]
#[case("testlib", "echo 'partially correct' >&2", "JE null")]
#[case("testlib", "printf 'FAIL cannot read\npartially correct (3)' >&2; exit 3", "JE null")]
#[case::pc_quoted("testlib", "printf 'wrong answer in\npartially correct (1)' >&2; exit 1", "WA null")]
#[case("testlib", "echo 'wrong answer' >&2; exit 1", "WA null")]
#[case::vis_in_the_wrong_protocol("testlib", "echo Usage >&2", "JE null")]
#[case("kattis", r#"echo 1e3 > "${3}score.txt"; exit 42"#, "AC 1000")]
#[case("kattis", r#"echo 7 > "${3}score.txt"; exit 43"#, "WA null")]
#[case("kattis", r#"echo 2 > "${3}score_multiplier.txt"; exit 42"#, "JE null")]
#[case("kattis", "exit 42", "JE null")]
#[case("ahc", r#"echo "Score = $(cat "$2")""#, "AC 5")]
#[case("ahc", "echo 'Score = 7' >&2", "AC 7")]
#[case("ahc", "echo 'Score = 0'", "AC 0")]
#[case("ahc", "echo 'Score = 0'; echo bad", "WA null")]
#[case("ahc", "echo bad >&2; echo 'Score = 0'", "WA null")]
#[case::quoted_output("ahc", "echo 'Score = 0'; echo 'cannot read:'; echo 'Score = 9'", "WA null")]
#[case("ahc", "echo Usage >&2", "JE null")]
#[case::only_a_message("ahc", "echo 'too long'", "WA null")]
#[case("ahc", "echo 'too long' >&2; exit 1", "WA null")]
#[case("ahc", "echo 'Score = 0'; exit 1", "WA null")]
#[case("ahc", "echo 'Score = 7'; exit 1", "JE null")]
#[case("ahc", "echo 'no such file: a' >&2; exit 1", "JE null")]
#[case("ahc", "true", "JE null")]
#[case("ahc", "no-such-program", "JE null")]
#[case::another_label("ahc", "echo 'Total Cost = 7'", "JE null")]
#[case::more_figures("ahc", r#"grep -q 5 "$2" && echo 'Score = 7'; echo 'Number of moves = 0'"#, "AC 7")]
#[case::scores_an_invalid_output("ahc", "echo 'too long'; echo 'Score = 7'", "WA null")]
#[case::crashes_on_the_output("ahc", r#"echo "panicked at: $(cat "$2")" >&2; exit 101"#, "WA null")]
#[case::always_crashes("ahc", r#"echo "thread 'main' ($$) panicked at a.rs" >&2; exit 101"#, "JE null")]
#[case::crashes_on_a_valid_output(
    "ahc",
    r#"grep -q 5 "$2" && { echo 'panicked at a.rs' >&2; exit 101; }; echo 'Score = 0'"#,
    "JE null"
)]
#[case("ahc", "echo 'Score = 7'; exit 101", "JE null")]
fn a_checker_gives_the_score(#[case] protocol: &str, #[case] checker: &str, #[case] expected: &str) {
    assert_eq!(judged(&format!("--objective max --protocol {protocol}"), "--checker", checker), expected);
}

#[rstest]
#[case("--protocol ahc --objective min")]
#[case("--protocol ahc")]
fn a_zero_from_vis_is_a_failure_unless_higher_is_better(#[case] flags: &str) {
    assert_eq!(judged(flags, "--checker", "echo 'Score = 0'"), "WA null");
}

#[rstest]
#[case("{score}", r#"echo 'a warning'; grep -q 5 "$2" && echo 7"#, "AC 7")]
#[case("{score}", "echo overlap >&2; echo 0", "WA null")]
#[case("Penalty={score}", r#"echo 'Score = 3'; grep -q 5 "$2" && echo 'Penalty= 7'"#, "AC 7")]
#[case("Penalty={score}", "echo 'Score = 3'", "JE null")]
fn the_result_line_shows_where_the_score_is(
    #[case] line: &str,
    #[case] checker: &str,
    #[case] expected: &str,
) {
    let flags = format!("--objective min --protocol ahc --result-line {line}");
    assert_eq!(judged(&flags, "--checker", checker), expected);
}

#[rstest]
#[case("testlib", r#"read n; echo "points $n" >&2; exit 7"#, "AC 5")]
#[case("ahc", r#"echo "Score = $("$@" </dev/null)" >&2"#, "AC 5")]
#[case::does_not_wait("ahc", r#"mkfifo p; "$@" </dev/null >p & read n <p; echo "Score = $n" >&2"#, "AC 5")]
#[case::gives_no_score("ahc", r#""$@" </dev/null; echo 'Score = 3'"#, "JE null")]
#[case::passes_anything("ahc", r#""$@" </dev/null; echo 'Score = 3' >&2"#, "JE null")]
#[case::refuses_with_a_bare_zero("ahc", r#""$@" </dev/null; echo 'Score = 0' >&2"#, "WA null")]
#[case::refuses_with_a_message("ahc", r#""$@" </dev/null; echo 'too long' >&2"#, "WA null")]
#[case::always_crashes("ahc", r#""$@" </dev/null; echo 'panicked at a.rs' >&2; exit 101"#, "JE null")]
#[case::never_starts_it("ahc", "echo 'Score = 3' >&2", "JE null")]
fn an_interactor_gives_the_score(#[case] protocol: &str, #[case] interactor: &str, #[case] expected: &str) {
    assert_eq!(
        judged(&format!("--objective max --protocol {protocol}"), "--interactor", interactor),
        expected
    );
}

#[rstest]
#[case::its_memory_is_not_the_solutions(
    r#"big=$(yes | head -c 30000000); echo "Score = $("$@")" >&2"#,
    "echo 1",
    "AC"
)]
#[case::endless_output(r#""$@" | cat; echo 'Score = 1' >&2"#, "yes", "OLE")]
fn a_tester_and_its_solution_have_limits_of_their_own(
    #[case] tester: &str,
    #[case] solution: &str,
    #[case] verdict: &str,
) {
    let sandbox = script::one_case("", "");
    let flags = ["--protocol=ahc", "--interactor=sh tester.sh", "--memory-limit=20", "--output-limit=1"];
    assert_eq!(script::judged(sandbox.write("tester.sh", tester), &flags, solution).1["verdict"], verdict);
}

#[test]
fn an_objective_with_no_scorer_accepts_nothing() {
    let sandbox = script::one_case("1", "1");
    let test = sandbox.judge(&script::arguments(&["--objective", "max"], "echo 1")).assert();
    test.code(2).stdout("").stderr(contains("has no scorer"));
}
