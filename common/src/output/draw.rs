//! A picture of a grid and a path through it, for a person to look at.

use std::io::{self, IsTerminal, Write};

use crate::{Bfs, BitGrid, Cell, Grid, Moves};

/// The most rows or columns that are drawn.
const MAX_SIDE: usize = 100;

const HIGHLIGHT: &str = "\x1b[1;30;42m";
const RESET: &str = "\x1b[0m";

/// Draws a grid of `size` on standard error, with `label(cell)` in each cell and the cells of `path()` marked.
///
/// The marks are colour on a terminal, unless `NO_COLOR` is set, and brackets elsewhere. A grid over 100 cells
/// a side gets a short note, and neither closure is called. Linear in the cells. Panics if the path leaves the grid.
pub fn draw<T: ToString>(
    size: (usize, usize),
    label: impl Fn(Cell) -> T,
    path: impl FnOnce() -> Option<Vec<Cell>>,
) {
    let text = if size.0.max(size.1) > MAX_SIDE {
        format!("note: a {}x{} grid is too large to draw; the most is {MAX_SIDE} a side\n", size.0, size.1)
    } else {
        let in_colour =
            io::stderr().is_terminal() && std::env::var_os("NO_COLOR").unwrap_or_default().is_empty();
        picture(&Grid::from_fn(size, |cell| label(cell).to_string()), path(), in_colour)
    };
    // The picture is a courtesy: a closed standard error must not spoil the answer.
    let _ = io::stderr().write_all(text.as_bytes());
}

impl BitGrid {
    /// [Draws](draw) the grid as `.` and `#`, with a shortest walk from `from` to `to` marked.
    /// Panics if `to` is outside the grid.
    pub fn draw(&self, from: Cell, to: Cell, moves: Moves) {
        let open = |cell| moves.neighbours(cell, self.size()).filter(|&next| self.is_open(next));
        let path = || match moves {
            Moves::Four => self.route(from, to).map(|route| route.cells().collect()),
            Moves::Eight => Bfs::new(self.size(), self.is_open(from).then_some(from), open).path(to),
        };
        draw(self.size(), |cell| if self.is_open(cell) { '.' } else { '#' }, path);
    }
}

fn picture(labels: &Grid<String>, path: Option<Vec<Cell>>, in_colour: bool) -> String {
    let mut is_on_path = Grid::filled(labels.size(), false);
    for &cell in path.iter().flatten() {
        is_on_path[cell] = true;
    }
    let width = labels.values().iter().map(|label| label.chars().count()).max().unwrap_or(0);
    let cell = |(label, &is_on_path): (&String, &bool)| match (is_on_path, in_colour) {
        (true, true) => format!("{HIGHLIGHT} {label:>width$} {RESET}"),
        (true, false) => format!("[{label:>width$}]"),
        (false, _) => format!(" {label:>width$} "),
    };
    let mut text = String::new();
    for row in 0..labels.size().0 {
        text += labels[row].iter().zip(&is_on_path[row]).map(cell).collect::<String>().trim_end();
        text += "\n";
    }
    text + if path.is_none() { "no route\n" } else { "" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colour_takes_the_place_of_brackets() {
        let labels = Grid::from_vec((1, 2), vec!["7".to_owned(), "10".to_owned()]);
        assert_eq!(picture(&labels, Some(vec![(0, 0)]), false), "[ 7] 10\n");
        assert_eq!(picture(&labels, Some(vec![(0, 0)]), true), "\x1b[1;30;42m  7 \x1b[0m 10\n");
    }
}
