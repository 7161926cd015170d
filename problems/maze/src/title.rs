//! A heading above the maze.

use crate::line::{is_open, split};

/// A line with a letter, above the maze.
pub struct Title {
    pub line: usize,
    /// How many cells it would have as a row.
    pub width: usize,
    /// Whether it could as well be a row of that width with a mistyped cell.
    pub is_mostly_cells: bool,
}

impl Title {
    pub fn parse(line: usize, text: &[u8]) -> Option<Self> {
        // Lossy, because Excel saves a title's accents in the system's own code page.
        let text = String::from_utf8_lossy(text);
        if !text.contains(char::is_alphabetic) || text.contains(|c: char| c.is_control() && c != '\t') {
            return None;
        }
        let words = match split(&text).0 {
            words if words.len() == 1 => words[0].matches(|_| true).collect(),
            words => words,
        };
        let cells: Vec<_> = words.iter().filter(|word| is_open(word).is_some()).collect();
        let is_mostly_cells = 2 * cells.len() >= words.len() && cells.iter().any(|word| !word.is_empty());
        Some(Self { line, width: words.len(), is_mostly_cells })
    }
}
