//! Open and blocked cells.

use crate::{Cell, Grid};

/// A grid of open and blocked cells.
pub struct BitGrid(Grid<bool>);

impl BitGrid {
    /// A grid of `size` (rows, columns) in which the cells that `is_open` are open.
    pub fn from_fn(size: (usize, usize), is_open: impl FnMut(Cell) -> bool) -> Self {
        Self(Grid::from_fn(size, is_open))
    }

    /// The number of rows and of columns.
    pub fn size(&self) -> (usize, usize) {
        self.0.size()
    }

    /// The bottom-right cell. Panics if the grid is empty.
    pub fn last_cell(&self) -> Cell {
        self.0.last_cell()
    }

    /// Whether `cell` is inside the grid and open.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.0.get(cell) == Some(&true)
    }
}
