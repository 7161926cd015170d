//! The answer, and the notes that go with it.

use std::io::Write;

use common::{Output, Route};

/// Up to seven bytes of text and then their count, so that copying them is a single move.
type Label = [u8; 8];

/// The labels of `1..=count`, each followed by `end`.
fn labels(count: usize, end: char) -> Vec<Label> {
    let label = |number| {
        let text = format!("{number}{end}");
        let mut label = [text.len() as u8; 8];
        label[..text.len()].copy_from_slice(text.as_bytes());
        label
    };
    (1..=count).map(label).collect()
}

/// Prints each cell as `row|column`. A path can have millions, so each number is formatted only once.
pub fn route(out: &mut Output, route: &Route, (rows, columns): (usize, usize)) {
    const CHUNK: usize = 1 << 16;
    let (row_labels, column_labels) = (labels(rows, '|'), labels(columns, '\n'));
    let (mut chunk, mut length) = ([0; CHUNK + 512], 0);
    for (row, column) in route.cells() {
        if length >= CHUNK {
            out.print_bytes(&chunk[..length]);
            length = 0;
        }
        for label in [&row_labels[row], &column_labels[column]] {
            chunk[length..length + 8].copy_from_slice(label);
            length += usize::from(label[7]);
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
