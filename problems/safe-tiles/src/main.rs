//! Shortest Path of Safe Tiles (LeetCode 1091).
//!
//! Every step costs the same, so a breadth-first search reaches each tile by a shortest walk. `BitGrid` keeps one
//! bit for each tile, which lets the search move a whole row of tiles by one step with a few bit operations.
//! A walk has one more tile than it has steps.
//!
//! `solutions/plain.rs` is a short solution with the same idea.

#[cfg(test)]
mod leetcode;

use common::{Args, BitGrid, Moves, Output, Scanner};

const MAX_SIDE: usize = 20_000;

/// The fewest tiles on a safe walk from corner to corner, both counted.
fn fewest_tiles(tiles: &BitGrid) -> Option<usize> {
    let steps = tiles.distance((0, 0), tiles.last_cell(), Moves::Eight)?;
    Some(steps + 1)
}

fn main() {
    let mut args = Args::from_env();
    #[cfg(feature = "local")]
    let show = args.help(include_str!("help.txt")).flag("--show");
    args.finish();

    let tiles = Scanner::stdin().square_bit_grid(MAX_SIDE);
    Output::stdout().println(fewest_tiles(&tiles).map_or(-1, |count| count as i64));

    #[cfg(feature = "local")]
    if show {
        tiles.draw((0, 0), tiles.last_cell(), Moves::Eight);
    }
}
