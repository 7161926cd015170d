//! The spreadsheet maze: a shortest path from corner to corner, by breadth-first search.

use common::{BitGrid, Output, Scanner};

fn main() {
    let mut input = Scanner::stdin();
    let mut rows: Vec<Vec<bool>> = Vec::new();
    while let Some(line) = input.line_bytes() {
        rows.push(line.split(|&byte| byte == b'\t').map(<[u8]>::is_empty).collect());
    }
    let maze = BitGrid::from_fn((rows.len(), rows[0].len()), |(row, column)| rows[row][column]);
    let mut out = Output::stdout();
    match maze.route((0, 0), maze.last_cell()) {
        Some(route) => route.cells().for_each(|(row, column)| writeln!(out, "{}|{}", row + 1, column + 1)),
        None => out.println(-1),
    }
}
