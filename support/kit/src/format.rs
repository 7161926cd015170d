//! Values as the lines of an input.

use std::fmt::Display;

/// The items with spaces between them, and no line end.
pub fn line(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// One [`line()`] for each row, each with its line end.
pub fn lines(rows: impl IntoIterator<Item = impl IntoIterator<Item = impl Display>>) -> String {
    rows.into_iter().map(|row| line(row) + "\n").collect()
}

/// One pair a line, as edges and queries are given.
pub fn pairs(pairs: impl IntoIterator<Item = (impl Display, impl Display)>) -> String {
    pairs.into_iter().map(|(first, second)| format!("{first} {second}\n")).collect()
}
