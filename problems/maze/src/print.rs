//! The answer, and the notes that go with it.

use std::io::Write;

use common::Direction::{Down, Left, Right, Up};
use common::{Output, Printable, Route};

/// Up to seven bytes of text and then their count, so that copying them is a single move.
type Label = [u8; 8];

/// The labels of `1..=count`, each followed by `end`.
fn labels(count: usize, end: u8) -> Vec<Label> {
    let mut text = Vec::new();
    let label = |number: usize| {
        text.clear();
        number.print_to(&mut text);
        text.push(end);
        let mut label = [text.len() as u8; 8];
        label[..text.len()].copy_from_slice(&text);
        label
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
    let mut length = append(&mut text, 0, &row_labels[0], &column_labels[0]);
    let (mut row, mut column) = (0, 0);
    for (direction, steps) in route.legs() {
        let mut print = |row: usize, column: usize| {
            length = append(&mut text, length, &row_labels[row], &column_labels[column]);
            (row, column)
        };
        // A loop for each direction is faster than one that looks the direction up.
        (row, column) = match direction {
            Up => (0..steps).fold((row, column), |(row, _), _| print(row - 1, column)),
            Down => (0..steps).fold((row, column), |(row, _), _| print(row + 1, column)),
            Left => (0..steps).fold((row, column), |(_, column), _| print(row, column - 1)),
            Right => (0..steps).fold((row, column), |(_, column), _| print(row, column + 1)),
        };
        if length >= CHUNK {
            out.print_bytes(&text[..std::mem::take(&mut length)]);
        }
    }
    out.print_bytes(&text[..length]);
}

/// Writes two labels after the first `length` bytes of `text`, and returns the new length.
#[inline]
fn append(text: &mut [u8], length: usize, first: &Label, second: &Label) -> usize {
    let (line, middle) = (&mut text[length..length + 16], usize::from(first[7] % 8));
    line[..8].copy_from_slice(first);
    line[middle..middle + 8].copy_from_slice(second);
    length + middle + usize::from(second[7])
}

/// Says on standard error what was assumed about the input.
pub fn notes(notes: &[String]) {
    for note in notes {
        let _ = writeln!(std::io::stderr(), "note: {note}");
    }
}
