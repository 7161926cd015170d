//! The answer, and the notes that go with it.

use std::io::Write;
use std::iter::repeat;

use common::Direction::{Down, Left, Right, Up};
use common::{Output, Printable, Route};

/// Up to seven bytes of text and then their count, so that copying them is a single move.
type Label = u64;

/// The labels of `1..=count`, each followed by `end`.
fn labels(count: usize, end: u8) -> Vec<Label> {
    let mut text = Vec::new();
    let label = |number: usize| {
        text.clear();
        number.print_to(&mut text);
        text.push(end);
        let mut label = [text.len() as u8; 8];
        label[..text.len()].copy_from_slice(&text);
        Label::from_le_bytes(label)
    };
    (1..=count).map(label).collect()
}

/// Prints each cell of a route from the top-left corner as `row|column`.
/// There can be millions, so each number is formatted only once.
pub fn route(out: &mut Output, route: &Route, (rows, columns): (usize, usize)) {
    const CHUNK: usize = 1 << 16;
    let (row_labels, column_labels) = (labels(rows, b'|'), labels(columns, b'\n'));
    // There is room for the longest leg after a chunk that is almost full.
    let mut text = vec![0; CHUNK + 16 * rows.max(columns)];
    let mut length = append(&mut text, 0, [(row_labels[0], column_labels[0])].into_iter());
    let (mut row, mut column) = (0, 0);
    for (direction, steps) in route.legs() {
        let text = &mut text[..];
        // A loop for each direction is faster than one that looks the direction up.
        length = match direction {
            Up => {
                row -= steps;
                append(
                    text,
                    length,
                    row_labels[row..][..steps].iter().copied().rev().zip(repeat(column_labels[column])),
                )
            }
            Down => {
                row += steps;
                append(
                    text,
                    length,
                    row_labels[row + 1 - steps..][..steps].iter().copied().zip(repeat(column_labels[column])),
                )
            }
            Left => {
                column -= steps;
                append(
                    text,
                    length,
                    repeat(row_labels[row]).zip(column_labels[column..][..steps].iter().copied().rev()),
                )
            }
            Right => {
                column += steps;
                append(
                    text,
                    length,
                    repeat(row_labels[row]).zip(column_labels[column + 1 - steps..][..steps].iter().copied()),
                )
            }
        };
        if length >= CHUNK {
            out.print_bytes(&text[..std::mem::take(&mut length)]);
        }
    }
    out.print_bytes(&text[..length]);
}

/// Writes each pair of labels after the first `length` bytes of `text`, and returns the new length.
#[inline(always)]
fn append(text: &mut [u8], length: usize, lines: impl Iterator<Item = (Label, Label)>) -> usize {
    let count = |label: Label| (label >> 56) as usize % 8;
    lines.fold(length, |length, (first, second)| {
        let line = &mut text[length..][..16];
        line[..8].copy_from_slice(&first.to_le_bytes());
        line[count(first)..][..8].copy_from_slice(&second.to_le_bytes());
        length + count(first) + count(second)
    })
}

/// Says on standard error what was assumed about the input.
pub fn notes(notes: &[String]) {
    for note in notes {
        let _ = writeln!(std::io::stderr(), "note: {note}");
    }
}
