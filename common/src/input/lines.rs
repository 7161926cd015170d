//! Whole lines, and the end of the input.

use super::bytes_at;
use crate::simd::Cpu;
use crate::{Error, Scanner};

impl Scanner<'_> {
    /// The next line, without its line break. After a value, it is the rest of that value's line
    /// if there is text in it, and the line below if not.
    ///
    /// ```
    /// let mut input = common::Scanner::new(&b"2\r\n  two words\n\n5 more text\n \n"[..]);
    /// assert_eq!(input.read::<u8>(), 2);
    /// assert_eq!(input.line(), "  two words");
    /// assert_eq!(input.line_bytes(80), Some(&b""[..]));
    /// assert_eq!((input.read::<u8>(), input.line()), (5, "more text".to_owned()));
    /// assert!(input.is_at_end());
    /// ```
    pub fn line(&mut self) -> String {
        let line = self.line_bytes(usize::MAX).map(|line| String::from_utf8(line.to_vec()));
        match line {
            Some(Ok(line)) if !line.ends_with('\0') => line,
            Some(_) => Error::unexpected(self.line_number(), "a line", b"\0").exit(),
            None => Error::unexpected(self.line_number(), "a line", b"").exit(),
        }
    }

    /// As [`line`](Self::line), but borrowed, unchecked, and `None` at the end of the input.
    /// So that endless input can be refused, a line also ends after `limit` bytes and after a NUL.
    pub fn line_bytes(&mut self, limit: usize) -> Option<&[u8]> {
        while !matches!(self.peek(0)?, b'\r' | b'\n') && self.space_at(0) > 0 {
            self.start += self.space_at(0);
        }
        for line_break in [b'\r', b'\n'] {
            if self.peek(0)? == line_break {
                self.step();
            }
        }
        // The only white space of three bytes is a byte order mark, which is no part of the line.
        if self.space_at(0) == 3 {
            self.start += 3;
        }
        self.peek(0)?;
        let mut length = 0;
        loop {
            length += line_length(&self.buffer[self.start + length..]);
            if length >= limit {
                return Some(self.take(limit));
            }
            match self.peek(length) {
                Some(0) => return Some(self.take(length + 1)),
                None | Some(b'\r' | b'\n') => return Some(self.take(length)),
                Some(_) => {}
            }
        }
    }

    /// Whether nothing but white space is left. It waits for the next word, and consumes nothing.
    pub fn is_at_end(&mut self) -> bool {
        let mut offset = 0;
        while let length @ 1.. = self.space_at(offset) {
            offset += length;
        }
        self.peek(offset).is_none()
    }
}

/// The number of bytes before the first line break or NUL. There always is a NUL, in the buffer's padding.
fn line_length(text: &[u8]) -> usize {
    Cpu::detect().run(
        #[inline(always)]
        |cpu| {
            let mut length = 0;
            loop {
                let text = bytes_at(text, length);
                let ends =
                    cpu.equal_mask(text, b'\n') | cpu.equal_mask(text, b'\r') | cpu.equal_mask(text, 0);
                if ends != 0 {
                    return length + ends.trailing_zeros() as usize;
                }
                length += 64;
            }
        },
    )
}
