//! Input as people bring it gives the same answer as the clean file.

use super::PROBLEM;
use crate::forms::{self, each_line};
use rstest::rstest;

#[test]
fn it_reads_any_saved_text() {
    forms::change_nothing(forms::saved, &PROBLEM, "", "sample");
}

#[rstest]
#[case::commas("", ",", "1", "")]
#[case::semicolons("", ";", "1", "")]
#[case::quoted("\"\"", ",", "\"1\"", "")]
#[case::only_walls_quoted("", "\t", "\"1\"", "")]
#[case::padded("   ", ",", " 1 ", "")]
#[case::decimals("", "\t", "1.0", "")]
#[case::decimal_commas("0,00", ";", "1,00", "")]
#[case::exponents("", ",", "1E+00", "")]
#[case::zeros("0", "\t", "1", "")]
#[case::markdown(" ", " | ", "1", "|")]
#[case::tight_markdown("", "|", "1", "|")]
#[case::digits("0", "", "1", "")]
#[case::spaced_digits("0", " ", "1", "")]
#[case::indented_digits("0", "  ", "1", " ")]
#[case::dots(".", "", "#", "")]
#[case::spaced_dots(".", " ", "#", "")]
fn a_maze_is_read_with(#[case] open: &str, #[case] between: &str, #[case] wall: &str, #[case] edge: &str) {
    let (input, expected) = PROBLEM.case("sample");
    let row = |line: &str| {
        let cells: Vec<_> = line.split('\t').map(|cell| if cell == "1" { wall } else { open }).collect();
        format!("{edge}{}{edge}", cells.join(between))
    };
    PROBLEM.run("", each_line(&input, row)).success().stdout(expected).stderr("");
}

#[test]
fn markdown_rules_and_fences_are_not_rows() {
    let table = "```text\n|   | 1 |\n|---|:-:|\n|   |   |\n```\n";
    PROBLEM.run("", table).success().stdout("1|1\n2|1\n2|2\n").stderr("");
}
