//! Swim in Rising Water (LeetCode 778).
//!
//! The corners are joined once the water covers some path between them, so the answer is the least
//! possible highest cell on a path. More water never separates the corners, so `bottleneck` can search for
//! that level: it floods from both corners at a trial level, and sees whether the two floods meet.
//!
//! `solutions/plain.rs` is a short solution. `--blocked` is another task of the same name: a shortest path.

#[cfg(test)]
mod leetcode;
#[cfg(feature = "local")]
mod show;

use common::{Args, Grid, Moves, Output, Scanner};

const MAX_SIDE: usize = 10_000;

/// The lowest water level that joins the top-left and bottom-right corners.
fn lowest_level(heights: &Grid<u32>) -> u32 {
    heights.bottleneck((0, 0), heights.last_cell())
}

fn main() {
    let mut args = Args::from_env();
    #[cfg(feature = "local")]
    let show = args.help(include_str!("help.txt")).flag("--show");
    let is_blocked_task = args.flag("--blocked");
    args.finish();

    if is_blocked_task {
        let pool = Scanner::stdin().square_bit_grid(MAX_SIDE);
        let least_time = pool.distance((0, 0), pool.last_cell(), Moves::Four);
        Output::stdout().println(least_time.map_or(-1, |time| time as i64));
        #[cfg(feature = "local")]
        if show {
            pool.draw((0, 0), pool.last_cell(), Moves::Four);
        }
    } else {
        let heights = Scanner::stdin().square_grid(MAX_SIDE);
        let level = lowest_level(&heights);
        Output::stdout().println(level);
        #[cfg(feature = "local")]
        if show {
            show::swim(&heights, level);
        }
    }
}
