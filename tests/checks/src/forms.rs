//! The forms that one input can take after people copy or save it. `common`'s scanner must read each form as
//! it reads the clean file.

use crate::Problem;

/// The start of an `.xlsx` file.
pub const WORKBOOK: &[u8] = b"PK\x03\x04\x14\0\x06\0\x08\0\0\0!\0[Content_Types].xml";

pub type Forms = fn(&str) -> Vec<(&'static str, Vec<u8>)>;

/// Asserts that each form of the case's input gives the case's answer, and prints nothing on standard error.
pub fn change_nothing(forms: Forms, problem: &Problem, arguments: &str, case: &str) {
    let (input, expected) = problem.case(case);
    for (name, form) in forms(&input) {
        problem
            .run(arguments, form)
            .append_context("form", name)
            .success()
            .stdout(expected.clone())
            .stderr("");
    }
}

/// The forms in which editors, shells and web pages save a text.
pub fn saved(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("no final newline", text.trim_end_matches('\n').into()),
        ("blank lines around", format!("\n \n{text}\n\n").into()),
        ("trailing spaces", text.replace('\n', "  \n").into()),
        ("no-break spaces", text.replace(' ', "\u{a0}").replace('\t', "\u{a0}\t").into()),
        ("byte order mark", format!("\u{feff}{text}").into()),
        ("UTF-16LE", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("UTF-16BE", marked.encode_utf16().flat_map(u16::to_be_bytes).collect()),
    ]
}

/// The forms in which people write a square grid. `text` is `n` and then `n` rows of `n` values.
pub fn square(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let literal = |comma: &str, between_rows: &str| {
        let rows: Vec<_> = text.lines().skip(1).map(|row| format!("[{}]", row.replace(' ', comma))).collect();
        rows.join(between_rows)
    };
    vec![
        ("one line", text.replace('\n', " ").into()),
        ("one value a line", text.replace(' ', "\n").into()),
        ("tabs", text.replace(' ', "\t").into()),
        ("aligned", text.replace(' ', "   ").into()),
        ("literal", format!("[{}]", literal(",", ",")).into()),
        ("named literal", format!("grid = [{}]\n", literal(",", ",")).into()),
        ("literal on many lines", format!("grid =\r\n[\r\n  {},\r\n]", literal(", ", ",\r\n  ")).into()),
    ]
}

pub fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}
