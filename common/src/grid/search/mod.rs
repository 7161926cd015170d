//! Bit-parallel searches between two cells of a grid.

mod corridor;
mod flood;
#[cfg(test)]
mod tests;
mod trace;
mod wave;

use crate::simd::Cpu;
use crate::{BitGrid, Cell, Grid, Moves, Route};

impl BitGrid {
    /// The fewest steps from `from` to `to` through open cells, or `None` if there is no way.
    ///
    /// **It is also `None` if `from` or `to` is blocked** or outside the grid. [`Grid::bfs_from`] differs: it walks
    /// out of a blocked start.
    ///
    /// It is linear in the cells, and takes one more bit for each.
    ///
    /// ```
    /// use common::{BitGrid, Moves};
    ///
    /// let grid = BitGrid::from_fn((2, 2), |cell| cell != (0, 1));
    /// assert_eq!(grid.distance((0, 0), (1, 1), Moves::Eight), Some(1));
    /// assert_eq!(grid.distance((0, 0), (0, 1), Moves::Four), None);
    /// assert_eq!(grid.route((0, 0), (1, 1)).unwrap().cells().nth(1), Some((1, 0)));
    /// ```
    pub fn distance(&self, from: Cell, to: Cell, moves: Moves) -> Option<usize> {
        wave::distance(Cpu::detect(), self, from, to, moves)
    }

    /// A shortest walk from `from` to `to` through open cells, in four directions. It is `None` where
    /// [`distance`](Self::distance) is, and the same grid gives the same walk on every processor.
    ///
    /// The search spreads from `to`. It is linear in the cells, and takes two more bits for each.
    pub fn route(&self, from: Cell, to: Cell) -> Option<Route> {
        trace::route(Cpu::detect(), self, from, to)
    }
}

impl Grid<u32> {
    /// The least possible highest value on a walk from `from` to `to` in four directions, both included.
    ///
    /// Panics if either is outside the grid. O(cells × log of the values' range) at worst, and usually far less.
    ///
    /// ```
    /// let heights = common::Grid::from_vec((2, 2), vec![0, 9, 5, 3]);
    /// assert_eq!(heights.bottleneck((0, 0), (1, 1)), 5);
    /// ```
    pub fn bottleneck(&self, from: Cell, to: Cell) -> u32 {
        flood::bottleneck(Cpu::detect(), self, from, to)
    }
}
