//! The spreadsheet maze.
//!
//! Every step costs the same, so a breadth-first search reaches each cell by a shortest path. `route` searches
//! from one corner, and then walks back from the other corner, always to a cell that is one step nearer.
//! The other modules read the maze in whatever form a spreadsheet gave it.
//!
//! `solutions/plain.rs` is a short solution with the same idea.

mod layout;
mod line;
mod print;
mod read;
mod title;

use common::{Args, Output, Scanner};

fn main() {
    let mut args = Args::from_env();
    #[cfg(feature = "local")]
    let show = args.help(include_str!("help.txt")).flag("--show");
    let size = args.value("--size").map(|text| read::size(&text).unwrap_or_else(|error| error.exit()));
    args.finish();

    let (maze, notes) = read::maze(&mut Scanner::stdin(), size).unwrap_or_else(|error| error.exit());
    print::notes(&notes);
    // A route's search spreads from its end. A maze that was carved from the top left branches less near that corner,
    // so the search is shorter from there.
    match maze.route(maze.last_cell(), (0, 0)) {
        Some(route) => print::route(&mut Output::stdout(), &route.reversed(), maze.size()),
        None => Output::stdout().println(-1),
    }

    #[cfg(feature = "local")]
    if show {
        maze.draw((0, 0), maze.last_cell(), common::Moves::Four);
    }
}
