//! A walk on a grid, at two bits a step.

use crate::{BitRow, Cell, Direction};

/// The lower of each step's two bits.
const EVERY_STEP: u64 = u64::MAX / 3;

/// A walk up, down, left and right, as [`BitGrid::route`](crate::BitGrid::route) returns it.
///
/// ```
/// use common::{BitGrid, Direction};
///
/// let route = BitGrid::from_fn((1, 3), |_| true).route((0, 2), (0, 0)).unwrap();
/// assert_eq!(route.legs().collect::<Vec<_>>(), [(Direction::Left, 2)]);
/// assert_eq!(route.directions().map(Direction::letter).collect::<String>(), "LL");
/// assert_eq!(route.cells().collect::<Vec<_>>(), [(0, 2), (0, 1), (0, 0)]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    start: Cell,
    pub(super) end: Cell,
    steps: BitRow,
}

impl Route {
    /// A walk with no steps yet. Whoever adds them also sets `end`.
    pub(super) fn starting_at(start: Cell) -> Self {
        Self { start, end: start, steps: BitRow::default() }
    }

    #[inline(always)]
    pub(super) fn go(&mut self, direction: Direction, mut steps: usize) {
        while steps > 0 {
            self.steps.push_bits(direction as u64 * EVERY_STEP, 2 * steps.min(32));
            steps -= steps.min(32);
        }
    }

    /// Appends up to 32 steps. Each is two bits of `steps`, from the lowest: its index in [`Direction::ALL`].
    #[inline(always)]
    pub(super) fn extend(&mut self, steps: u64, count: usize) {
        self.steps.push_bits(steps, 2 * count);
    }

    pub(super) fn steps(&self) -> usize {
        self.steps.len() / 2
    }

    /// Appends the steps of `walk` backwards, and returns the cell where `walk` began.
    pub(super) fn undo(&mut self, walk: &Self) -> Cell {
        for index in (0..walk.steps.len().div_ceil(64)).rev() {
            let bits = (walk.steps.len() - 64 * index).min(64);
            let mirrored = walk.steps.word(index).reverse_bits() >> (64 - bits);
            // Mirroring has also swapped each step's two bits, so they are swapped back. Flipping the lower bit
            // then gives the opposite direction.
            self.steps
                .push_bits(((mirrored & EVERY_STEP) << 1 | mirrored >> 1 & EVERY_STEP) ^ EVERY_STEP, bits);
        }
        walk.start
    }

    /// The same walk from its end to its start. O(1) for every 32 steps.
    pub fn reversed(&self) -> Self {
        let mut route =
            Self { start: self.end, end: self.start, steps: BitRow::with_capacity(self.steps.len()) };
        route.undo(self);
        route
    }

    /// Each straight stretch in order, with its number of steps. O(1) for every 32 steps of a stretch.
    #[inline]
    pub fn legs(&self) -> impl Iterator<Item = (Direction, usize)> + '_ {
        let (mut start, mut index, mut turns) = (0, 0, self.turns_in(0));
        std::iter::from_fn(move || {
            while turns == 0 && index < self.steps.len() / 64 {
                index += 1;
                turns = self.turns_in(index);
            }
            let end = (64 * index + turns.trailing_zeros() as usize).min(self.steps.len());
            let first = std::mem::replace(&mut start, end);
            turns &= turns.wrapping_sub(1);
            (first < end).then(|| (self.direction(first), (end - first) / 2))
        })
    }

    #[inline]
    fn direction(&self, bit: usize) -> Direction {
        Direction::ALL[(self.steps.word(bit / 64) >> (bit % 64)) as usize % 4]
    }

    /// A bit for each step of word `index` that differs from the step before it.
    fn turns_in(&self, index: usize) -> u64 {
        let word = self.steps.word(index);
        let before = index.checked_sub(1).map_or(word & 3, |index| self.steps.word(index) >> 62);
        let changes = word ^ (word << 2 | before);
        (changes | changes >> 1) & EVERY_STEP
    }

    /// Every step in order. O(1) a step.
    pub fn directions(&self) -> impl Iterator<Item = Direction> + '_ {
        (0..self.steps()).map(|step| self.direction(2 * step))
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
