//! Open and blocked cells, one bit each.

use super::bit_row::bits_where;
use super::block::{place, Block, Plane};
use super::last_cell_within;
use crate::{BitRow, Cell, Grid};

/// A grid of open and blocked cells at one bit each. It is a specialist for one question on a very large map:
/// the [`distance`](Self::distance) or the [`route`](Self::route) between two cells. Start with
/// [`Grid::bfs_from`], which answers more questions and makes a smaller bundle.
///
/// ```
/// use common::{BitGrid, BitRow};
///
/// let mut grid = BitGrid::with_columns(2);
/// for text in [b".#", b".."] {
///     grid.push_row(&BitRow::parse(text, None, b'.', b'#').unwrap());
/// }
/// assert_eq!(grid, BitGrid::from_fn((2, 2), |cell| cell != (0, 1)));
/// assert_eq!((grid.size(), grid.last_cell()), ((2, 2), (1, 1)));
/// assert!(grid.is_open((1, 0)) && !grid.is_open((0, 1)) && !grid.is_open((2, 0)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BitGrid {
    size: (usize, usize),
    pub(super) open: Plane,
}

impl BitGrid {
    /// A grid of `size` (rows, columns) in which the cells that `is_open` are open. Linear in the cells.
    pub fn from_fn((rows, columns): (usize, usize), mut is_open: impl FnMut(Cell) -> bool) -> Self {
        let (mut grid, mut bits) = (Self::with_columns(columns), BitRow::default());
        for row in 0..rows {
            bits.clear();
            (0..columns).for_each(|column| bits.push(is_open((row, column))));
            grid.push_row(&bits);
        }
        grid
    }

    /// The cells of `grid` whose values are `is_open`. Linear in the cells.
    pub fn from_grid<T>(grid: &Grid<T>, mut is_open: impl FnMut(&T) -> bool) -> Self {
        let (mut result, mut bits) = (Self::with_columns(grid.size().1), BitRow::default());
        for row in 0..grid.size().0 {
            bits.clear();
            for values in grid[row].chunks(64) {
                bits.push_bits(bits_where(values, &mut is_open), values.len());
            }
            result.push_row(&bits);
        }
        result
    }

    /// A grid with no rows yet. O(1).
    pub fn with_columns(columns: usize) -> Self {
        // An odd stride spreads a column of blocks over the cache's sets.
        Self {
            size: (0, columns),
            open: Plane { blocks: Vec::new(), stride: (columns.div_ceil(16) + 1) | 1 },
        }
    }

    /// Adds a row at the bottom. Panics unless it is as wide as the grid. Amortised O(columns / 16).
    pub fn push_row(&mut self, bits: &BitRow) {
        let (row, columns) = self.size;
        assert_eq!(bits.len(), columns, "a row is as wide as its grid");
        let first = self.open.block_at((row, 0));
        self.open.blocks.resize(first + 2 * self.open.stride, Block::default());
        let (word, shift) = place((row, 0));
        for (index, blocks) in self.open.blocks[first..][..columns.div_ceil(16)].chunks_mut(4).enumerate() {
            let mut cells = bits.word(index);
            for block in blocks {
                block.0[word] |= (cells & 0xFFFF) << shift;
                cells >>= 16;
            }
        }
        self.size.0 += 1;
    }

    /// The number of rows and of columns. O(1).
    pub fn size(&self) -> (usize, usize) {
        self.size
    }

    /// The bottom-right cell. Panics if the grid is empty. O(1).
    pub fn last_cell(&self) -> Cell {
        last_cell_within(self.size)
    }

    /// Whether `cell` is inside the grid and open. O(1).
    pub fn is_open(&self, cell: Cell) -> bool {
        cell.0 < self.size.0 && cell.1 < self.size.1 && self.open.has(cell)
    }
}
