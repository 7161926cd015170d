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

    #[inline(always)]
    pub(crate) fn go(&mut self, direction: Direction, mut steps: usize) {
        while steps > 0 {
            self.steps.push_bits(direction as u64 * (u64::MAX / 3), 2 * steps.min(32));
            steps -= steps.min(32);
        }
    }

    /// Every step in order. O(1) a step.
    pub fn directions(&self) -> impl ExactSizeIterator<Item = Direction> + '_ {
        (0..self.steps.len() / 2).map(|step| direction_in(self.steps.word(step / 32) >> (step % 32 * 2)))
    }

    /// Every cell in order, both ends included. O(1) a cell.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let (mut next, mut word) = (self.start, 0);
        (0..self.steps.len() / 2 + 1).map(move |step| {
            word = if step % 32 == 0 { self.steps.word(step / 32) } else { word >> 2 };
            let cell = next;
            next = direction_in(word).advance(cell, 1);
            cell
        })
    }
}

#[inline]
fn direction_in(lowest_bits: u64) -> Direction {
    match lowest_bits % 4 {
        0 => Direction::Up,
        1 => Direction::Down,
        2 => Direction::Left,
        _ => Direction::Right,
    }
}
