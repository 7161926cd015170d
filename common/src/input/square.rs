//! An input that is one square grid.

use crate::{BitGrid, Error, Grid, Scanner};

impl Scanner<'_> {
    /// Reads the rest of the input as a square grid.
    pub fn square_grid(&mut self, max_side: usize) -> Grid<u32> {
        let side = self.read();
        if !(1..=max_side).contains(&side) {
            Error::at(self.line_number(), format!("n must be from 1 to {max_side}")).exit();
        }
        self.grid((side, side))
    }

    /// As [`square_grid`](Self::square_grid), for cells that are `0`, open, or `1`, blocked.
    pub fn square_bit_grid(&mut self, max_side: usize) -> BitGrid {
        let grid = self.square_grid(max_side);
        BitGrid::from_fn(grid.size(), |cell| grid[cell] == 0)
    }
}
