//! Every step costs the same, so a breadth-first search finds the shortest path.

#[path = "../src"]
mod reader {
    pub mod layout;
    pub mod line;
    pub mod read;
    pub mod title;
}

use common::{Args, Bfs, Grid, Moves, Output, Scanner};
use reader::{layout, line, read, title};

fn main() {
    let size = Args::from_env().value("--size").and_then(|text| read::size(&text).ok());
    let (maze, _notes) = read::maze(&mut Scanner::stdin(), size).unwrap_or_else(|error| error.exit());
    let is_open = Grid::from_fn(maze.size(), |cell| maze.is_open(cell));

    let steps_from = |cell| is_open.neighbours(cell, Moves::Four).filter(|&next| is_open[next]);
    let mut out = Output::stdout();
    match Bfs::new(maze.size(), [(0, 0)], steps_from).path(maze.last_cell()) {
        Some(path) => path.iter().for_each(|(row, column)| writeln!(out, "{}|{}", row + 1, column + 1)),
        None => out.println(-1),
    }
}
