//! Many values in one call.

use crate::simd::pages;
use crate::{Error, Grid, OneBased, Readable, Scanner};

impl Scanner<'_> {
    /// The next `count` values. Memory follows the values that arrive, whatever `count` claims.
    ///
    /// ```
    /// let mut input = common::Scanner::new(&b"1 2 2 3\n4 5\nword\n1 2\n3 4\n#.\n..\n"[..]);
    /// assert_eq!(input.vec::<(usize, usize)>(2), [(1, 2), (2, 3)]);
    /// assert_eq!(input.array::<u8, 2>(), [4, 5]);
    /// assert_eq!(input.bytes(), b"word");
    /// assert_eq!(input.grid::<i32>((2, 2))[(1, 0)], 3);
    /// assert_eq!(input.byte_grid((2, 2))[0], *b"#.");
    /// ```
    pub fn vec<T: Readable>(&mut self, count: usize) -> Vec<T> {
        let mut values = Vec::new();
        for _ in 0..count {
            values.push(self.read());
        }
        values
    }

    /// The next `count` indices, which the input counts from 1, counted from 0.
    pub fn one_based(&mut self, count: usize) -> Vec<usize> {
        self.vec(count).into_iter().map(|OneBased(index)| index).collect()
    }

    /// The next `N` values.
    pub fn array<T: Readable, const N: usize>(&mut self) -> [T; N] {
        std::array::from_fn(|_| self.read())
    }

    /// The next word, as bytes.
    pub fn bytes(&mut self) -> Vec<u8> {
        self.read::<String>().into_bytes()
    }

    /// A grid of values separated by white space, row by row.
    pub fn grid<T: Readable>(&mut self, (rows, columns): (usize, usize)) -> Grid<T> {
        Grid::from_vec((rows, columns), self.vec(rows.saturating_mul(columns)))
    }

    /// A grid of one-byte cells such as `#` and `.`, with each row written as one word.
    pub fn byte_grid(&mut self, (rows, columns): (usize, usize)) -> Grid<u8> {
        let mut cells = Vec::new();
        pages::reserve(&mut cells, rows.saturating_mul(columns));
        for _ in 0..if columns == 0 { 0 } else { rows } {
            self.skip_spaces();
            // A row of plain text that lies wholly in the buffer is checked at once, with no early exit.
            if let Some([row @ .., after]) = self.buffer[self.start..].get(..=columns) {
                if row.iter().fold(after.is_ascii_whitespace(), |all, byte| all & byte.is_ascii_graphic()) {
                    cells.extend_from_slice(self.take(columns));
                    continue;
                }
            }
            let row = self.bytes();
            if row.len() != columns {
                Error::unexpected(self.line_number(), format!("a row of {columns} cells"), &row).exit();
            }
            cells.extend(row);
        }
        Grid::from_vec((rows, columns), cells)
    }
}
