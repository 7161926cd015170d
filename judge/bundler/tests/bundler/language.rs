//! What it takes to put several crates into one file.

use rstest::{fixture, rstest};

use crate::project::{run, Outcome, Project};

fn project() -> Project {
    let project = Project::unpack(include_str!("fixtures/language.txt"));
    project.edit("common/src/text.rs", "\n", "\r\n");
    project.edit("src/main.rs", "//! The author's", "\u{feff}//! The author's");
    project
}

#[fixture]
#[once]
fn outcome() -> Outcome {
    project().outcome()
}

#[rstest]
#[case("variable", "6")]
#[case("child of foo.rs", "bar")]
#[case("path attribute", "far child")]
#[case("includes", r#""\"é\\\n" [65, 10] 6 1"#)]
#[case("exported macro", "8")]
#[case("macro in its own library", "8")]
#[case("macro named like its module", "6")]
#[case("macro_use", "4")]
#[case("crate paths", "2")]
#[case("imports", "9 1")]
#[case("import in a function", "bar")]
#[case("solution's modules", "1 1 1")]
#[case("leading colons", "1")]
#[case("not test", "real")]
#[case("test or platform", "kept")]
#[case("features", r#"["fast", "loud"]"#)]
#[case("feature as an argument", "[true, false, true]")]
#[case("alloc", "[1, 2]")]
#[case("edition 2015", "3")]
#[case("text", r#"["탈옥 // Σ", "crate::x /* \"raw\" */", "two\n  lines", "joined up"]"#)]
#[case("operators", "(2, 2, false)")]
#[case("shadowed macro", "the solution's 1")]
#[case("private method", "the solution's")]
#[case("taken name", "7 4")]
#[case("package", "1.2.3")]
fn the_bundle_means_what_the_crates_did(outcome: &Outcome, #[case] kind: &str, #[case] expected: &str) {
    assert_eq!(outcome.printed(kind), expected);
}

#[rstest]
fn what_a_judge_never_needs_is_gone(
    outcome: &Outcome,
    #[values("LOCAL_ONLY", "BARE_TEST", "TEST_MODULE", "TEST_TWIN", "LIBRARY_DOC", "LIBRARY_COMMENT", "\r")]
    mark: &str,
) {
    assert!(!outcome.bundle.source.contains(mark), "{}", outcome.bundle.source);
}

#[rstest]
fn the_solution_stands_on_top_with_its_comments(outcome: &Outcome) {
    let (solution, _libraries) = outcome.bundle.source.split_once("// Library: ").unwrap();
    assert!(solution.starts_with("//! The author's own words.\n"), "{solution}");
    assert!(solution.contains("\n    let common = 5; // A variable, not the crate.\n"), "{solution}");
    assert!(solution.contains("mod bystander {\n    use std::convert::identity;\n\n"), "{solution}");
}

#[rstest]
fn the_same_source_gives_the_same_bytes_in_any_folder(outcome: &Outcome) {
    assert_eq!(project().bundle().unwrap().source, outcome.bundle.source);
    assert!(!outcome.bundle.source.contains(env!("CARGO_TARGET_TMPDIR")));
}

#[rstest]
fn minifying_keeps_the_meaning_and_the_notices(outcome: &Outcome) {
    let Outcome { bundle, output } = outcome;
    let minified = bundle.minified().unwrap();
    assert_eq!(&run(&minified, &[], ""), output);
    assert!(minified.source.len() < bundle.source.len() * 9 / 10);
    let notice = "\n// Library: common 1.2.3, by Ada, Grace. SPDX-License-Identifier: MIT OR Apache-2.0\n";
    assert!(bundle.source.contains(notice) && minified.source.contains(notice), "{}", minified.source);
}

#[test]
fn a_package_brings_its_own_library() {
    let project = Project::solution("fn main() { print!(\"{}\", solution::ANSWER); }", "");
    project.write("src/lib.rs", "pub const ANSWER: u8 = 42;");
    assert_eq!(project.outcome().output, "42");
}

#[rstest]
fn the_libraries_can_be_minified_alone(outcome: &Outcome) {
    let smaller = outcome.bundle.with_libraries_minified().unwrap();
    let parts = |source: &str| source.split("// Library: ").map(str::to_owned).collect::<Vec<_>>();
    let (before, after) = (parts(&outcome.bundle.source), parts(&smaller.source));
    assert_eq!((&before[0], before.len()), (&after[0], after.len()));
    assert!(
        before.iter().zip(&after).skip(1).all(|(before, after)| after.len() < before.len()),
        "{}",
        smaller.source
    );
    assert_eq!(run(&smaller, &[], ""), outcome.output);
}

#[test]
fn another_root_takes_the_place_of_main_even_a_broken_one() {
    let mut project = Project::with_library("not Rust", "pub const N: u8 = 7;");
    project.write("solutions/brute.rs", "mod part; fn main() { print!(\"{}\", part::N); }");
    project.write("solutions/part.rs", "pub use library::N;");
    project.root = Some("solutions/brute.rs");
    assert_eq!(project.outcome().output, "7");
    project.edit("solutions/brute.rs", "part::N", "typo");
    assert!(project.bundle().unwrap_err().to_string().starts_with("the solution does not compile"));
}
