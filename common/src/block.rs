//! One bit a cell, kept in 16×16 blocks so that a step in any direction stays near in memory.

use crate::{Cell, Moves};

/// A set of cells: 16 rows of 16, with the leftmost in the lowest bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Block(pub [u16; 16]);

macro_rules! set_operation {
    ($Trait:ident $method:ident: |$left:ident, $right:ident| $row:expr) => {
        impl std::ops::$Trait for Block {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for (row, $right) in self.0.iter_mut().zip(other.0) {
                    let $left = *row;
                    *row = $row;
                }
                self
            }
        }
    };
}
set_operation!(BitOr bitor: |left, right| left | right);
set_operation!(BitAnd bitand: |left, right| left & right);
set_operation!(Sub sub: |left, right| left & !right);

/// Two rows of two blocks. Its centre is the 16×16 cells in its middle, and the centres tile the plane.
pub type Window = [[Block; 2]; 2];

/// A window as 32 rows of 32 cells.
#[derive(Clone, Copy)]
pub struct Rows(pub [u32; 32]);

impl Rows {
    #[inline]
    pub fn from(window: &Window) -> Self {
        let mut rows = [0; 32];
        for (half, [left, right]) in rows.chunks_exact_mut(16).zip(window) {
            for (index, row) in half.iter_mut().enumerate() {
                *row = u32::from(left.0[index]) | u32::from(right.0[index]) << 16;
            }
        }
        Self(rows)
    }

    #[inline]
    pub fn window(&self) -> Window {
        let block =
            |top: usize, left: usize| Block(std::array::from_fn(|row| (self.0[top + row] >> left) as u16));
        [[block(0, 0), block(0, 16)], [block(16, 0), block(16, 16)]]
    }

    /// The `open` cells that are at most one move from these.
    #[inline]
    pub fn step(&self, moves: Moves, open: &Self) -> Self {
        let mut padded = [0; 34];
        padded[1..33].copy_from_slice(&self.0);
        Self(std::array::from_fn(|row| {
            let upright = padded[row] | padded[row + 1] | padded[row + 2];
            let middle = if moves == Moves::Eight { upright } else { padded[row + 1] };
            (upright | middle << 1 | middle >> 1) & open.0[row]
        }))
    }
}

/// A grid's blocks, row by row, inside a border of empty ones. A window goes by its top-left block's index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plane {
    pub blocks: Vec<Block>,
    /// Blocks in a row. One row's left border is the right border of the row above.
    pub stride: usize,
}

impl Plane {
    /// A plane of the same shape with no cell set.
    pub fn blank(&self) -> Self {
        Self { blocks: vec![Block::default(); self.blocks.len()], stride: self.stride }
    }

    /// The index of the block that holds a cell, which may have wrapped into the border.
    #[inline(always)]
    pub fn block_at(&self, (row, column): Cell) -> usize {
        row.wrapping_add(16) / 16 * self.stride + column.wrapping_add(16) / 16
    }

    #[inline(always)]
    pub fn has(&self, cell: Cell) -> bool {
        self.blocks[self.block_at(cell)].0[cell.0 % 16] >> (cell.1 % 16) & 1 == 1
    }

    pub fn mark(&mut self, cell: Cell) {
        let index = self.block_at(cell);
        self.blocks[index].0[cell.0 % 16] |= 1 << (cell.1 % 16);
    }

    /// The window with a cell in its centre.
    pub fn window_around(&self, (row, column): Cell) -> usize {
        (row + 8) / 16 * self.stride + (column + 8) / 16
    }

    #[inline(always)]
    pub fn window(&self, index: usize) -> Window {
        let (top, bottom) = (&self.blocks[index..][..2], &self.blocks[index + self.stride..][..2]);
        [[top[0], top[1]], [bottom[0], bottom[1]]]
    }

    /// Sets `cells` in the window at `index`.
    #[inline(always)]
    pub fn merge(&mut self, index: usize, cells: &Window) {
        let (top, bottom) = self.blocks[index..][..self.stride + 2].split_at_mut(self.stride);
        for (blocks, cells) in [(top, cells[0]), (bottom, cells[1])] {
            for side in 0..2 {
                blocks[side] = blocks[side] | cells[side];
            }
        }
    }
}
