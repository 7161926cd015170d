//! Steps between the cells of a grid.

use std::ops::Range;

use crate::Cell;

/// Rows down and columns right: the straight steps in the order of [`Direction`], then the diagonals.
pub(super) const OFFSETS: &[(isize, isize); 8] =
    &[(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];

/// The cells that count as neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    /// Up, down, left and right.
    Four,
    /// The diagonals too, also between two blocked cells.
    Eight,
}

impl Moves {
    /// The neighbours of a cell that lie inside a grid of this size. O(1).
    #[inline]
    pub fn neighbours(self, cell: Cell, size: (usize, usize)) -> impl Iterator<Item = Cell> {
        Neighbours { cell, size, steps: 0..if self == Self::Four { 4 } else { 8 } }
    }
}

/// A type of its own, for a `fold` that is always inlined: a search then runs with no loop over the steps.
struct Neighbours {
    cell: Cell,
    size: (usize, usize),
    steps: Range<usize>,
}

impl Neighbours {
    #[inline(always)]
    fn after(&self, step: usize) -> Option<Cell> {
        let ((row, column), (down, right)) = (self.cell, OFFSETS[step]);
        let next = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        (next.0 < self.size.0 && next.1 < self.size.1).then_some(next)
    }
}

impl Iterator for Neighbours {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        loop {
            let step = self.steps.next()?;
            if let Some(cell) = self.after(step) {
                return Some(cell);
            }
        }
    }

    #[inline(always)]
    fn fold<B, F: FnMut(B, Cell) -> B>(self, mut value: B, mut add: F) -> B {
        for step in self.steps.clone() {
            if let Some(cell) = self.after(step) {
                value = add(value, cell);
            }
        }
        value
    }
}

/// One of the four straight steps. Every method is O(1).
///
/// ```
/// use common::Direction;
///
/// let direction = Direction::between((2, 2), (1, 2));
/// assert_eq!((direction, direction.letter()), (Direction::Up, 'U'));
/// assert_eq!(direction.opposite().advance((2, 2), 3), (5, 2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// The four directions.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The step that leads from `from` to `to`. Panics unless they share a side.
    #[inline]
    pub fn between(from: Cell, to: Cell) -> Self {
        let step = Self::ALL.into_iter().find(|direction| direction.advance(from, 1) == to);
        step.expect("the cells share a side")
    }

    /// `U`, `D`, `L` or `R`.
    #[inline]
    pub fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    /// The step that undoes this one.
    #[inline]
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// The cell `steps` steps on. Past row or column 0 it wraps, to a cell that no grid contains.
    #[inline]
    pub fn advance(self, (row, column): Cell, steps: usize) -> Cell {
        let (down, right) = OFFSETS[self as usize];
        let steps = steps as isize;
        (row.wrapping_add_signed(down * steps), column.wrapping_add_signed(right * steps))
    }
}
