//! Finds the file and line that a piece of a draft has come from, since the user never sees a draft.
//!
//! The stages keep no map of their edits, and change little but spaces, comments and paths. So the piece is looked
//! for in the files that were read, and the place where the most text around it agrees is the origin.

use std::cmp::Reverse;

use cargo_metadata::diagnostic::Diagnostic;

use crate::inputs;
use crate::rustc::subjects;
use crate::syntax::tokens::{Cursor, Token};

/// How many bytes must agree, so that a common word alone names no place.
const LEAST_AGREEMENT: usize = 8;

/// A line such as `  at src/lib.rs:7`, to add to a message. It is empty if the place is not certain.
pub fn of_token(cursor: Cursor) -> String {
    let text = |tokens: &[Token]| String::from_iter(tokens.iter().map(|it| it.text));
    let (before, from) = cursor.siblings.split_at(cursor.index);
    between(&text(before), &text(from))
}

/// The same as [`of_token`], for the code that the compiler points at.
pub fn of_subject(diagnostic: &Diagnostic) -> String {
    let Some(line) = subjects(diagnostic).find_map(|span| span.text.first()) else { return String::new() };
    let start = line.text.char_indices().nth(line.highlight_start - 1).map_or(0, |(start, _)| start);
    between(&line.text[..start], &line.text[start..])
}

fn between(before: &str, from: &str) -> String {
    let (before, from, files) = (without_spaces(before), without_spaces(from), inputs::sources());
    let mut places = Vec::new();
    for path in &files {
        let source = std::fs::read_to_string(path).unwrap_or_default();
        let (mut text, mut line_starts) = (Vec::new(), Vec::new());
        for line in source.lines() {
            line_starts.push(text.len());
            text.extend(without_spaces(line));
        }
        for start in (0..text.len()).filter(|&it| text.get(it) == from.first()) {
            let ahead = text[start..].iter().zip(&from).take_while(|(a, b)| a == b);
            let behind = text[..start].iter().rev().zip(before.iter().rev()).take_while(|(a, b)| a == b);
            let line = line_starts.partition_point(|&it| it <= start);
            places.push((Reverse(ahead.count() + behind.count()), path, line));
        }
    }
    places.retain(|(Reverse(agreement), ..)| *agreement >= LEAST_AGREEMENT);
    places.sort();
    places.dedup();
    match places.chunk_by(|a, b| a.0 == b.0).next() {
        Some([(_, path, line)]) => format!("\n  at {}:{line}", path.display()),
        _ => String::new(),
    }
}

fn without_spaces(text: &str) -> Vec<u8> {
    text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect()
}
