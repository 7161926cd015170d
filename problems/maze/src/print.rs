//! The answer, and the notes that go with it.

use std::io::Write;

use common::{Output, Route};

/// The text of a row or a column, padded so that copying it is a single move.
struct Label {
    text: [u8; 8],
    length: usize,
}

/// The labels of `1..=count`, each followed by `end`.
fn labels(count: usize, end: char) -> Vec<Label> {
    let label = |number| {
        let (digits, mut text) = (format!("{number}{end}"), [0; 8]);
        text[..digits.len()].copy_from_slice(digits.as_bytes());
        Label { text, length: digits.len() }
    };
    (1..=count).map(label).collect()
}

/// Prints each cell as `row|column`. A path can have millions, so each number is formatted only once.
pub fn route(out: &mut Output, route: &Route, (rows, columns): (usize, usize)) {
    const CHUNK: usize = 1 << 16;
    let (row_labels, column_labels) = (labels(rows, '|'), labels(columns, '\n'));
    let (mut chunk, mut length) = (vec![0; CHUNK + 16], 0);
    for (row, column) in route.cells() {
        if length >= CHUNK {
            out.print_bytes(&chunk[..length]);
            length = 0;
        }
        for label in [&row_labels[row], &column_labels[column]] {
            chunk[length..length + 8].copy_from_slice(&label.text);
            length += label.length;
        }
    }
    out.print_bytes(&chunk[..length]);
}

/// Says on standard error what was assumed about the input.
pub fn notes(notes: &[String]) {
    for note in notes {
        let _ = writeln!(std::io::stderr(), "note: {note}");
    }
}
