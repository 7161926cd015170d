//! Steps between the cells of a grid.

use crate::Cell;

/// Rows down and columns right: the straight steps in the order of [`Direction`], then the diagonals.
const OFFSETS: &[(isize, isize); 8] = &[(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];

/// The cells that count as neighbours.
///
/// ```
/// use common::Moves;
///
/// assert_eq!(Moves::Four.neighbours((0, 0), (3, 3)).collect::<Vec<_>>(), [(1, 0), (0, 1)]);
/// assert_eq!(Moves::Eight.neighbours((1, 1), (3, 3)).count(), 8);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    /// Up, down, left and right.
    Four,
    /// The diagonals too, also between two blocked cells.
    Eight,
}

impl Moves {
    /// The neighbours of a cell that lie inside a grid of this size. O(1).
    pub fn neighbours(
        self,
        (row, column): Cell,
        (rows, columns): (usize, usize),
    ) -> impl Iterator<Item = Cell> {
        OFFSETS[..if self == Self::Four { 4 } else { 8 }]
            .iter()
            .map(move |&(down, right)| (row.wrapping_add_signed(down), column.wrapping_add_signed(right)))
            .filter(move |&(row, column)| row < rows && column < columns)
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
    pub fn between(from: Cell, to: Cell) -> Self {
        let step = Self::ALL.into_iter().find(|direction| direction.advance(from, 1) == to);
        step.expect("the cells share a side")
    }

    /// `U`, `D`, `L` or `R`.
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
