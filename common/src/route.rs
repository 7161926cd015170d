//! A walk on a grid, at two bits a step.

use crate::{BitRow, Cell, Direction};

/// A walk up, down, left and right, as [`BitGrid::route`](crate::BitGrid::route) returns it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    start: Cell,
    steps: BitRow,
}

impl Route {
    pub(crate) fn starting_at(start: Cell) -> Self {
        Self { start, steps: BitRow::default() }
    }

    #[inline]
    pub(crate) fn go(&mut self, direction: Direction, mut steps: usize) {
        while steps > 0 {
            self.steps.push_bits(direction as u64 * (u64::MAX / 3), 2 * steps.min(32));
            steps -= steps.min(32);
        }
    }

    /// Every step in order. O(1) a step.
    pub fn directions(&self) -> impl ExactSizeIterator<Item = Direction> + '_ {
        let code = |step: usize| (self.steps.word(step / 32) >> (step % 32 * 2)) as usize % 4;
        (0..self.steps.len() / 2).map(move |step| Direction::ALL[code(step)])
    }

    /// Every cell in order, both ends included. O(1) a cell.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let mut cell = self.start;
        std::iter::once(cell).chain(self.directions().map(move |direction| {
            cell = direction.advance(cell, 1);
            cell
        }))
    }
}
