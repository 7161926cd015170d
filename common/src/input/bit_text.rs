//! Text straight into bits, 64 bytes at a time.

use super::bytes_at;
use crate::simd::Cpu;
use crate::{BitGrid, BitRow, Error, Scanner};

impl BitRow {
    /// A row of one-byte cells, each `open` or `blocked`, or `None` if `text` holds anything else.
    ///
    /// With a `separator` between the cells, an empty cell is open too. The three bytes must differ.
    /// Linear in the text.
    pub fn parse(text: &[u8], separator: Option<u8>, open: u8, blocked: u8) -> Option<Self> {
        Cpu::detect().run(
            #[inline(always)]
            |cpu| Self::parse_on(cpu, text, separator, open, blocked),
        )
    }

    #[inline(always)]
    pub(super) fn parse_on(
        cpu: Cpu,
        text: &[u8],
        separator: Option<u8>,
        open: u8,
        blocked: u8,
    ) -> Option<Self> {
        let mut row = Self::with_capacity(text.len());
        let (whole, rest) = text.split_at(text.len() / 64 * 64);
        let mut padded = [0; 64];
        padded[..rest.len()].copy_from_slice(rest);
        let separated = if separator.is_some() { u64::MAX } else { 0 };
        let mut last_value = 0;
        let pieces = whole.chunks(64 * GROUP).map(|piece| (piece, u64::MAX));
        for (piece, inside) in pieces.chain([(&padded[..], (1 << rest.len()) - 1)]) {
            // A cell is known by its first byte: its value, or the separator that ends it if it is empty.
            let (mut walls, mut firsts, mut faults) = ([0; GROUP], [0; GROUP], 0);
            let words = piece.len() / 64;
            for word in 0..words {
                let bytes = bytes_at(piece, 64 * word);
                walls[word] = cpu.equal_mask(bytes, blocked);
                let values = walls[word] | cpu.equal_mask(bytes, open);
                let separators = cpu.equal_mask(bytes, separator.unwrap_or(open));
                let after_value = (values << 1 | last_value) & separated;
                faults |= !(values | separators) | values & after_value;
                (firsts[word], last_value) = (inside & !after_value, values >> 63);
            }
            if faults & inside != 0 {
                return None;
            }
            // A line's last few bytes come alone, and are not worth a whole group.
            if words == 1 {
                walls[0] = compress(walls[0], firsts[0]);
            } else {
                for word in 0..GROUP {
                    walls[word] = compress(walls[word], firsts[word]);
                }
            }
            for word in 0..words {
                row.push_bits(!walls[word], firsts[word].count_ones() as usize);
            }
        }
        if separator.is_some() && (text.is_empty() || text.last() == separator.as_ref()) {
            row.push(true);
        }
        Some(row)
    }
}

/// The words that are compressed together, so that the compiler can vectorise over them.
const GROUP: usize = 16;

/// The `chosen` bits of `bits`, moved together at the low end. It is BMI2's `pext`, which is slow on many AMD
/// processors. Round `k` moves a bit down by 2ᵏ if that power is in the count of unchosen bits below it.
#[inline(always)]
fn compress(mut bits: u64, chosen: u64) -> u64 {
    bits &= chosen;
    let mut gaps = !chosen << 1;
    for round in 0..6 {
        let mut is_odd = gaps;
        for power in 0..6 {
            is_odd ^= is_odd << (1 << power);
        }
        bits = bits & !is_odd | (bits & is_odd) >> (1 << round);
        gaps &= !is_odd;
    }
    bits
}

impl Scanner<'_> {
    /// A grid of the bytes `open` and `blocked`, such as `.` and `#`, with each row written as one word.
    ///
    /// ```
    /// let grid = common::Scanner::new(&b".#\n..\n"[..]).bit_grid((2, 2), b'.', b'#');
    /// assert_eq!(grid, common::BitGrid::from_fn((2, 2), |cell| cell != (0, 1)));
    /// ```
    pub fn bit_grid(&mut self, (rows, columns): (usize, usize), open: u8, blocked: u8) -> BitGrid {
        let mut grid = BitGrid::with_columns(columns);
        for _ in 0..rows {
            self.skip_spaces();
            let (line, length) = (self.line_number(), self.word_length());
            let word = self.take(length);
            match BitRow::parse(word, None, open, blocked) {
                Some(row) if row.len() == columns => grid.push_row(&row),
                _ => {
                    let expected =
                        format!("a row of {columns} `{}` or `{}`", char::from(open), char::from(blocked));
                    Error::unexpected(line, expected, word).exit()
                }
            }
        }
        grid
    }

    /// Extends `row` toward `columns` cells for as long as the buffer holds `0` or `1` and then `separator`,
    /// which must not be a carriage return. A `0` is a set bit.
    pub(super) fn take_binary_cells(&mut self, cpu: Cpu, row: &mut BitRow, columns: usize, separator: u8) {
        let before = row.len();
        cpu.run(
            #[inline(always)]
            |cpu| {
                // A local row stays in registers.
                let (mut text, mut cells) = (&self.buffer[self.start..], std::mem::take(row));
                loop {
                    let (zeros, valid) = cpu.binary_pairs(bytes_at(text, 0), separator);
                    if valid != u32::MAX || cells.len() + 32 > columns {
                        let count = (valid.trailing_ones() as usize).min(columns - cells.len());
                        cells.push_bits(zeros.into(), count);
                        *row = cells;
                        break;
                    }
                    cells.push_bits(zeros.into(), 32);
                    text = &text[64..];
                }
            },
        );
        let taken = row.len() - before;
        self.start += 2 * taken;
        self.line_feeds += if separator == b'\n' { taken } else { 0 };
    }
}
