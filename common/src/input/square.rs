//! An input that is one square grid, as a judge writes it or as LeetCode does.

use std::fmt::Display;

use crate::simd::{pages, Cpu};
use crate::{BitGrid, BitRow, Error, Grid, Scanner};

/// A side is believed once this many values have followed it.
const BEFORE_RESERVING: usize = 1 << 14;

impl Scanner<'_> {
    /// Reads the rest of the input as a square grid of 1 to `max_side` cells a side.
    ///
    /// It is either `n` and then `n²` values, or a literal such as `[[0,1],[2,3]]`, with or without a name and
    /// `=` before it. Anything after it is an error. Memory follows the values that arrive, whatever `n` claims.
    ///
    /// ```
    /// use common::Scanner;
    ///
    /// let grid = Scanner::new(&b"2\n0 1\n2 3\n"[..]).square_grid(100);
    /// assert_eq!(grid, Scanner::new(&b"grid = [[0,1],[2,3]]"[..]).square_grid(100));
    /// assert!(Scanner::new(&b"1\n0\n"[..]).square_bit_grid(100).is_open((0, 0)));
    /// ```
    pub fn square_grid(&mut self, max_side: usize) -> Grid<u32> {
        self.try_square_grid(max_side).unwrap_or_else(|error| error.exit())
    }

    /// As [`square_grid`](Self::square_grid), for cells that are `0`, open, or `1`, blocked.
    pub fn square_bit_grid(&mut self, max_side: usize) -> BitGrid {
        self.try_square_bit_grid(Cpu::detect(), max_side).unwrap_or_else(|error| error.exit())
    }

    pub(super) fn try_square_grid(&mut self, max_side: usize) -> Result<Grid<u32>, Error> {
        let mut values = Vec::new();
        let side = if self.begins_literal()? {
            self.literal(max_side, u32::MAX, |row| values.extend_from_slice(row))?
        } else {
            let side = self.side(max_side)?;
            let count = side.saturating_mul(side);
            let rest = count.saturating_sub(BEFORE_RESERVING);
            let appended = self.append_integers(&mut values, count - rest).and_then(|()| {
                pages::reserve(&mut values, rest);
                self.append_integers(&mut values, rest)
            });
            appended.map_err(|error| or_too_few(error, side, values.len()))?;
            side
        };
        self.end_grid(side)?;
        Ok(Grid::from_vec((side, side), values))
    }

    pub(super) fn try_square_bit_grid(&mut self, cpu: Cpu, max_side: usize) -> Result<BitGrid, Error> {
        let (mut grid, mut row) = (BitGrid::with_columns(0), BitRow::default());
        let mut push_row = |row: &mut BitRow| {
            if grid.size().0 == 0 {
                grid = BitGrid::with_columns(row.len());
            }
            grid.push_row(row);
            row.clear();
        };
        let side = if self.begins_literal()? {
            self.literal(max_side, 1, |values| {
                values.iter().for_each(|&value| row.push(value == 0));
                push_row(&mut row);
            })?
        } else {
            let side = self.side(max_side)?;
            for rows in 0..side {
                let filled = self.fill_bit_row(cpu, &mut row, side);
                filled.map_err(|error| or_too_few(error, side, rows * side + row.len()))?;
                push_row(&mut row);
            }
            side
        };
        self.end_grid(side)?;
        Ok(grid)
    }

    fn side(&mut self, max_side: usize) -> Result<usize, Error> {
        self.bounded(format_args!("the grid's side n, from 1 to {max_side}"), 1, max_side)
    }

    fn fill_bit_row(&mut self, cpu: Cpu, row: &mut BitRow, side: usize) -> Result<(), Error> {
        while row.len() < side {
            self.skip_spaces();
            if let separator @ (b' ' | b'\t' | b'\n') = self.buffer[self.start + 1] {
                self.take_binary_cells(cpu, row, side, separator);
            }
            if row.len() < side {
                row.push(self.bounded("0 or 1", 0, 1)? == 0);
            }
        }
        Ok(())
    }

    fn bounded(&mut self, expected: impl Display, least: usize, most: usize) -> Result<usize, Error> {
        self.skip_spaces();
        let length = self.word_length();
        self.bounded_word(length, expected, least, most)
    }

    /// Takes the next `length` bytes as an integer from `least` to `most`.
    pub(super) fn bounded_word(
        &mut self,
        length: usize,
        expected: impl Display,
        least: usize,
        most: usize,
    ) -> Result<usize, Error> {
        let line = self.line_number();
        let word = self.take(length);
        let value = match *word {
            [digit @ b'0'..=b'9'] => Some(usize::from(digit - b'0')),
            _ => std::str::from_utf8(word).ok().and_then(|word| word.parse().ok()),
        };
        value
            .filter(|value| (least..=most).contains(value))
            .ok_or_else(|| Error::unexpected(line, expected, word))
    }

    fn end_grid(&mut self, side: usize) -> Result<(), Error> {
        self.skip_spaces();
        match self.peek(0) {
            None => Ok(()),
            Some(_) => Err(self.refusal(&format!("no more values after the {side}x{side} grid"))),
        }
    }

    /// Says that `expected` should be where the next word is.
    pub(super) fn refusal(&mut self, expected: &str) -> Error {
        let (line, length) = (self.line_number(), self.word_length());
        Error::unexpected(line, expected, self.take(length))
    }
}

/// `error`, unless it is the end of the input, which is better told by the `count` of values before it.
fn or_too_few(error: Error, side: usize, count: usize) -> Error {
    if !error.is_early_end() {
        return error;
    }
    let wanted = side.saturating_mul(side);
    Error::new(format!("too few values: a {side}x{side} grid has {wanted}, and the input ends after {count}"))
}
