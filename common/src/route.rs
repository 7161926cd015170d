//! A walk on a grid, kept as its straight legs.

use crate::{Cell, Direction};

/// A walk up, down, left and right, as [`BitGrid::route`](crate::BitGrid::route) returns it.
/// Its memory follows its turns, not its length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub(crate) start: Cell,
    pub(crate) legs: Vec<(Direction, u16)>,
}

impl Route {
    /// Every cell in order, both ends included. O(1) a cell.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let later = self.directions().scan(self.start, |cell, direction| {
            *cell = direction.advance(*cell, 1);
            Some(*cell)
        });
        std::iter::once(self.start).chain(later)
    }

    /// Every step in order. O(1) a step.
    pub fn directions(&self) -> impl Iterator<Item = Direction> + '_ {
        self.legs().flat_map(|(direction, steps)| (0..steps).map(move |_| direction))
    }

    /// Each straight leg with its number of steps. Two legs in a row may go the same way. O(1) a leg.
    pub fn legs(&self) -> impl Iterator<Item = (Direction, usize)> + '_ {
        self.legs.iter().map(|&(direction, steps)| (direction, usize::from(steps)))
    }
}
