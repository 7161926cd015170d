//! Input as people bring it gives the same answer as the clean file.

use rstest::rstest;

use crate::{case, each_line, run};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(bytes).collect()
}

#[rstest]
#[case::crlf(|text: &str| text.replace('\n', "\r\n").into())]
#[case::cr(|text: &str| text.replace('\n', "\r").into())]
#[case::no_final_newline(|text: &str| text.trim_end_matches('\n').into())]
#[case::blank_lines_around(|text: &str| format!("\n \n{text}\n\n").into())]
#[case::trailing_spaces(|text: &str| text.replace('\n', "  \n").into())]
#[case::no_break_spaces(|text: &str| text.replace(' ', "\u{a0}").replace('\t', "\u{a0}\t").into())]
#[case::byte_order_mark(|text: &str| format!("\u{feff}{text}").into())]
#[case::utf16_little_endian(|text: &str| utf16(text, u16::to_le_bytes))]
#[case::utf16_big_endian(|text: &str| utf16(text, u16::to_be_bytes))]
fn every_solver_reads(
    #[case] form: fn(&str) -> Vec<u8>,
    #[values("safe-tiles/judge-size-random", "maze/sample", "swim/judge-size-permutation")] name: &str,
) {
    let ((input, expected), (solver, _)) = (case(name), name.split_once('/').unwrap());
    run(solver, form(&input)).success().stdout(expected).stderr("");
}

fn literal(text: &str, comma: &str, between_rows: &str) -> String {
    let rows: Vec<_> = text.lines().skip(1).map(|row| format!("[{}]", row.replace(' ', comma))).collect();
    rows.join(between_rows)
}

#[rstest]
#[case::one_line(|text: &str| text.replace('\n', " "))]
#[case::one_value_a_line(|text: &str| text.replace(' ', "\n"))]
#[case::tabs(|text: &str| text.replace(' ', "\t"))]
#[case::aligned(|text: &str| text.replace(' ', "   "))]
#[case::literal(|text: &str| format!("[{}]", literal(text, ",", ",")))]
#[case::named_literal(|text: &str| format!("grid = [{}]\n", literal(text, ",", ",")))]
#[case::literal_on_many_lines(|text: &str| format!("grid =\r\n[\r\n  {},\r\n]", literal(text, ", ", ",\r\n  ")))]
fn square_grids_are_read_as(
    #[case] form: fn(&str) -> String,
    #[values(
        ("safe-tiles", "safe-tiles/judge-size-random"),
        ("swim", "swim/judge-size-permutation"),
        ("swim --blocked", "swim/blocked/judge-size-random")
    )]
    task: (&str, &str),
) {
    let (input, expected) = case(task.1);
    run(task.0, form(&input)).success().stdout(expected).stderr("");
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
    let (input, expected) = case("maze/sample");
    let row = |line: &str| {
        let cells: Vec<_> = line.split('\t').map(|cell| if cell == "1" { wall } else { open }).collect();
        format!("{edge}{}{edge}", cells.join(between))
    };
    run("maze", each_line(&input, row)).success().stdout(expected).stderr("");
}

#[test]
fn markdown_rules_and_fences_are_not_rows() {
    let table = "```text\n|   | 1 |\n|---|:-:|\n|   |   |\n```\n";
    run("maze", table).success().stdout("1|1\n2|1\n2|2\n").stderr("");
}
