//! One edition for code that was written in several.

use judge_bundler::Edition::{self, E2021, E2024};
use judge_bundler::Error;
use rstest::rstest;

use crate::project::Project;

const PLAIN: &str = "fn main() { print!(\"1\"); }";

const LET_CHAIN: &str = "fn main() { if let Some(x) = Some(1) && x > 0 { print!(\"{x}\"); } }";

/// Compiles in both editions. In 2021 the `else` still holds the borrow, and prints 0.
const TEMPORARY: &str = "fn main() {
    let cell = std::cell::RefCell::new(None::<u8>);
    if let Some(_) = *cell.borrow() {} else { print!(\"{}\", u8::from(cell.try_borrow_mut().is_ok())) };
}";

fn written_in_2024(main: &str) -> Project {
    let project = Project::solution(main, "");
    project.edit("Cargo.toml", "2021", "2024");
    project
}

#[rstest]
#[case::where_the_code_allows(PLAIN, E2021)]
#[case::not_with_newer_syntax(LET_CHAIN, E2024)]
#[case::not_where_the_meaning_would_change(TEMPORARY, E2024)]
fn the_edition_is_2021(#[case] main: &str, #[case] edition: Edition) {
    let outcome = written_in_2024(main).outcome();
    assert_eq!((outcome.bundle.edition, outcome.output.as_str()), (edition, "1"));
}

#[test]
fn a_judge_without_2024_is_an_error_or_a_warning() {
    let bundle = |main| {
        let mut project = written_in_2024(main);
        project.editions = &[E2021];
        project.bundle()
    };
    assert!(matches!(bundle(LET_CHAIN), Err(Error::Bundle(message)) if message.contains("2024")));
    assert!(bundle(TEMPORARY).unwrap().notes[0].contains("temporaries"));
}

#[test]
fn older_code_is_moved_to_2024_for_a_judge_with_nothing_else() {
    let main = "fn main() { let gen = library::first(&(1, 2)); print!(\"{gen}\"); }";
    let library = "extern \"C\" { fn abs(x: i32) -> i32; }
        pub fn first(pair: &(i32, i32)) -> i32 { let (mut gen, _) = pair; gen -= 4; unsafe { abs(gen) } }";
    let mut project = Project::with_library(main, library);
    project.editions = &[E2024];
    let outcome = project.outcome();
    assert_eq!((outcome.bundle.edition, outcome.output.as_str()), (E2024, "3"));
}

#[test]
fn a_lint_that_only_2024_denies_does_not_stop_the_build() {
    let main = "static mut SEEN: Vec<u8> = Vec::new();
        fn main() { unsafe { SEEN.push(1); print!(\"{}\", SEEN[0]); } }";
    let mut project = Project::solution(main, "");
    project.editions = &[E2024];
    assert_eq!(project.outcome().output, "1");
}
