//! One bit a cell, kept in 16×16 blocks so that a step in any direction stays near in memory.

use crate::{Cell, Moves};

/// A set of 16×16 cells, row by row from the lowest bit, so four rows to a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Block(pub [u64; 4]);

/// The word and the bit that a cell has in its block.
#[inline(always)]
pub fn place((row, column): Cell) -> (usize, usize) {
    (row / 4 % 4, row % 4 * 16 + column % 16)
}

/// The row and the column that a cell has in the window around it.
#[inline(always)]
pub fn place_in_window((row, column): Cell) -> Cell {
    (8 + (row + 8) % 16, 8 + (column + 8) % 16)
}

macro_rules! set_operation {
    ($Trait:ident, $method:ident, $($operator:tt)+) => {
        impl std::ops::$Trait for Block {
            type Output = Self;

            #[inline(always)]
            fn $method(self, Self([e, f, g, h]): Self) -> Self {
                let Self([a, b, c, d]) = self;
                Self([a $($operator)+ e, b $($operator)+ f, c $($operator)+ g, d $($operator)+ h])
            }
        }
    };
}
set_operation!(BitOr, bitor, |);
set_operation!(BitAnd, bitand, &);
set_operation!(Sub, sub, &!);

/// Two rows of two blocks. Its centre is the 16×16 cells in its middle, and the centres tile the plane.
pub type Window = [[Block; 2]; 2];

/// A window as 32 rows of 32 cells.
#[derive(Clone, Copy)]
pub struct Rows(pub [u32; 32]);

/// Turns the 16-bit pairs (a, b) and (c, d) into (a, c) and (b, d). It is its own inverse.
#[inline(always)]
fn transpose_pairs(first: u64, second: u64) -> (u64, u64) {
    let swapped = (first >> 16 ^ second) & 0x0000_FFFF_0000_FFFF;
    (first ^ swapped << 16, second ^ swapped)
}

impl Rows {
    #[inline]
    pub fn of(window: &Window) -> Self {
        let mut rows = [0; 32];
        for (index, four) in rows.chunks_exact_mut(4).enumerate() {
            let [left, right] = &window[index / 4];
            let (even, odd) = transpose_pairs(left.0[index % 4], right.0[index % 4]);
            four.copy_from_slice(&[even as u32, odd as u32, (even >> 32) as u32, (odd >> 32) as u32]);
        }
        Self(rows)
    }

    #[inline]
    pub fn window(&self) -> Window {
        let mut window = Window::default();
        for (index, four) in self.0.chunks_exact(4).enumerate() {
            let pair = |first: usize| u64::from(four[first]) | u64::from(four[first + 2]) << 32;
            let [left, right] = &mut window[index / 4];
            (left.0[index % 4], right.0[index % 4]) = transpose_pairs(pair(0), pair(1));
        }
        window
    }

    /// The `open` cells that are at most one move from these.
    #[inline(always)]
    pub fn step(&self, moves: Moves, open: &Self) -> Self {
        let (mut next, mut padded) = (*open, [0; 34]);
        padded[1..33].copy_from_slice(&self.0);
        for row in 0..32 {
            let upright = padded[row] | padded[row + 1] | padded[row + 2];
            let middle = if moves == Moves::Eight { upright } else { padded[row + 1] };
            next.0[row] &= upright | middle << 1 | middle >> 1;
        }
        next
    }
}

/// A grid's blocks, row by row, inside a border of empty ones. A window is known by the index of its top-left block.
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

    /// The index of the block that holds a cell. A row or a column that has wrapped below 0 is in the border.
    #[inline(always)]
    pub fn block_at(&self, (row, column): Cell) -> usize {
        row.wrapping_add(16) / 16 * self.stride + column.wrapping_add(16) / 16
    }

    #[inline(always)]
    pub fn has(&self, cell: Cell) -> bool {
        let (word, bit) = place(cell);
        self.blocks[self.block_at(cell)].0[word] >> bit & 1 == 1
    }

    pub fn mark(&mut self, cell: Cell) {
        let (index, (word, bit)) = (self.block_at(cell), place(cell));
        self.blocks[index].0[word] |= 1 << bit;
    }

    pub fn unmark(&mut self, cell: Cell) {
        let (index, (word, bit)) = (self.block_at(cell), place(cell));
        self.blocks[index].0[word] &= !(1 << bit);
    }

    /// The window with a cell in its centre.
    pub fn window_around(&self, (row, column): Cell) -> usize {
        (row + 8) / 16 * self.stride + (column + 8) / 16
    }

    #[inline(always)]
    pub fn window(&self, index: usize) -> Window {
        let [a, b, .., c, d] = self.blocks[index..index + self.stride + 2] else { unreachable!() };
        [[a, b], [c, d]]
    }

    /// Sets `cells` in the window at `index`.
    #[inline(always)]
    pub fn merge(&mut self, index: usize, cells: &Window) {
        let [a, b, .., c, d] = &mut self.blocks[index..index + self.stride + 2] else { unreachable!() };
        (*a, *b, *c, *d) = (*a | cells[0][0], *b | cells[0][1], *c | cells[1][0], *d | cells[1][1]);
    }
}
