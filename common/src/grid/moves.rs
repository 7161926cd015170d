//! Steps between the cells of a grid.

use std::borrow::Borrow;

use crate::Cell;

/// Rows down and columns right: the straight steps in the order of [`Direction`], then the diagonals.
pub(super) const OFFSETS: &[(isize, isize); 8] =
    &[(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];

/// The cells that count as neighbours.
///
/// Where a method of [`Grid`](crate::Grid) takes `moves`, it also takes any list of steps, each as
/// (rows down, columns right): [`Moves::KNIGHT`], or `[(1, 0), (0, 1)]` to go only down and right.
/// A step jumps over the cells on its way, whether or not they are open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    /// Up, down, left and right.
    Four,
    /// The diagonals too, also between two blocked cells.
    Eight,
}

impl Moves {
    /// The steps of a knight in chess.
    pub const KNIGHT: [(isize, isize); 8] =
        [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

    /// The neighbours of a cell that lie inside a grid of this size. O(1).
    #[inline]
    pub fn neighbours(self, cell: Cell, size: (usize, usize)) -> impl Iterator<Item = Cell> {
        Neighbours { cell, size, moves: self, taken: 0 }
    }
}

impl AsRef<[(isize, isize)]> for Moves {
    #[inline]
    fn as_ref(&self) -> &[(isize, isize)] {
        &OFFSETS[..if *self == Self::Four { 4 } else { 8 }]
    }
}

/// The cells that are one step from `cell`. This is a type of its own so that its `fold` is always inlined,
/// which lets the compiler unroll the loop over the steps.
pub struct Neighbours<M> {
    pub cell: Cell,
    pub size: (usize, usize),
    pub moves: M,
    /// How many of the steps have been tried.
    pub taken: usize,
}

impl<M> Neighbours<M> {
    #[inline(always)]
    fn after(&self, (down, right): (isize, isize)) -> Option<Cell> {
        let next = (self.cell.0.wrapping_add_signed(down), self.cell.1.wrapping_add_signed(right));
        (next.0 < self.size.0 && next.1 < self.size.1).then_some(next)
    }
}

impl<M: AsRef<[(isize, isize)]>> Iterator for Neighbours<M> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        loop {
            let step = *self.moves.as_ref().get(self.taken)?;
            self.taken += 1;
            if let Some(cell) = self.after(step) {
                return Some(cell);
            }
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.moves.as_ref().len() - self.taken))
    }

    #[inline(always)]
    fn fold<B, F: FnMut(B, Cell) -> B>(self, mut value: B, mut add: F) -> B {
        for &step in &self.moves.as_ref()[self.taken..] {
            if let Some(cell) = self.after(step) {
                value = add(value, cell);
            }
        }
        value
    }
}

/// One of the four straight steps. Every method but [`letters`](Self::letters) is O(1).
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
        // A path's next step cannot be predicted, so it is worked out with no branch.
        let step =
            Self::ALL[2 * usize::from(from.0 == to.0) + usize::from((to.0 > from.0) | (to.1 > from.1))];
        assert!(step.advance(from, 1) == to, "{:?} and {:?} do not share a side", { from }, { to });
        step
    }

    /// `U`, `D`, `L` or `R`.
    #[inline]
    pub fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    /// The [`letter`](Self::letter) of each step of a path, whichever search has found it. Linear in its length.
    /// Panics on a step that has no letter, such as a diagonal one.
    ///
    /// ```
    /// use common::{Direction, Grid, Moves};
    ///
    /// let map = Grid::from(vec![vec!['.', '#'], vec!['.', '.']]);
    /// let path = map.bfs_from([(0, 0)], Moves::Four, |&cell| cell == '.').path((1, 1)).unwrap();
    /// assert_eq!(Direction::letters(&path), "DR");
    /// ```
    pub fn letters(path: impl IntoIterator<Item = impl Borrow<Cell>>) -> String {
        let mut cells = path.into_iter().map(|cell| *cell.borrow());
        let Some(mut from) = cells.next() else { return String::new() };
        cells.map(|to| Self::between(std::mem::replace(&mut from, to), to).letter()).collect()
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
