//! The one way to compare an output with the expected one.

mod pieces;

use pieces::{Piece, Pieces};
use std::io::{self, BufRead};

/// By default, tokens are compared byte for byte and the white space between them is not.
#[derive(Clone, Copy, Debug, Default)]
pub struct Comparison {
    pub absolute_tolerance: Option<f64>,
    pub relative_tolerance: Option<f64>,
    pub ignore_case: bool,
    pub exact_whitespace: bool,
}

/// The first place where two streams disagree.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pub expected: Place,
    pub actual: Place,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub offset: u64,
    /// The token there, or its part around the difference; empty at the end of the stream.
    pub token: Vec<u8>,
    /// Whether `token` is only a part.
    pub is_cut: bool,
}

impl Comparison {
    pub fn first_difference(
        &self,
        expected: impl BufRead,
        actual: impl BufRead,
    ) -> io::Result<Option<Difference>> {
        let mut expected = Pieces::new(expected, self.exact_whitespace);
        let mut actual = Pieces::new(actual, self.exact_whitespace);
        loop {
            expected.skip_shared(&mut actual)?;
            expected.advance()?;
            actual.advance()?;
            if !self.agree(&expected.current, &actual.current) {
                return Ok(Some(self.locate(&expected.current, &actual.current)));
            }
            if expected.current.bytes.is_empty() {
                return Ok(None);
            }
        }
    }

    /// Names the rule that would excuse a near miss, where the problem lacks it. Sources seldom state either.
    pub fn hint(&self, difference: &Difference) -> &'static str {
        let (expected, actual) = (&difference.expected.token, &difference.actual.token);
        let lenient =
            Self { absolute_tolerance: Some(NEAR_MISS), relative_tolerance: Some(NEAR_MISS), ..*self };
        let has_tolerance = self.absolute_tolerance.or(self.relative_tolerance).is_some();
        match difference.expected.is_cut || difference.actual.is_cut {
            false if expected.eq_ignore_ascii_case(actual) => {
                "; if case is free, `judge set --ignore-case` allows it"
            }
            false if !has_tolerance && lenient.are_close(expected, actual) => {
                "; if an error is allowed, `judge set --tolerance` gives it"
            }
            _ => "",
        }
    }

    fn agree(&self, expected: &Piece, actual: &Piece) -> bool {
        let alike = if self.ignore_case { <[u8]>::eq_ignore_ascii_case } else { <[u8]>::eq };
        let is_whole = !expected.continues && !expected.unfinished;
        expected.unfinished == actual.unfinished
            && (alike(&expected.bytes, &actual.bytes)
                || is_whole && self.are_close(&expected.bytes, &actual.bytes))
    }

    /// Two integers are never merely close: a count or an index that is one off is wrong.
    fn are_close(&self, expected: &[u8], actual: &[u8]) -> bool {
        let is_integer =
            |token: &[u8]| token.iter().all(|byte| byte.is_ascii_digit() || b"+-".contains(byte));
        let (Some(wanted), Some(given)) = (finite_number(expected), finite_number(actual)) else {
            return false;
        };
        let allowed = [self.absolute_tolerance, self.relative_tolerance.map(|share| share * wanted.abs())];
        let Some(allowed) = allowed.into_iter().flatten().reduce(f64::max) else { return false };
        if is_integer(expected) && is_integer(actual) {
            return wanted == 0.0 && given == 0.0;
        }
        (wanted - given).abs() <= allowed * (1.0 + ROUNDING_SLACK)
    }

    fn locate(&self, expected: &Piece, actual: &Piece) -> Difference {
        const SHOWN: usize = 40;
        let alike = |(a, b): &(&u8, &u8)| a == b || self.ignore_case && a.eq_ignore_ascii_case(b);
        let shared = expected.bytes.iter().zip(&actual.bytes).take_while(alike).count();
        let start = if shared < SHOWN { 0 } else { shared - SHOWN / 2 };
        let place = |piece: &Piece| {
            let token = piece.bytes[start..piece.bytes.len().min(start + SHOWN)].to_vec();
            let is_cut = token.len() < piece.bytes.len() || piece.continues || piece.unfinished;
            Place { offset: piece.offset + start as u64, token, is_cut }
        };
        Difference { expected: place(expected), actual: place(actual) }
    }
}

/// Lets an error of exactly the tolerance pass, though neither is exact in binary.
const ROUNDING_SLACK: f64 = 1e-9;
const NEAR_MISS: f64 = 1e-3;

fn finite_number(token: &[u8]) -> Option<f64> {
    std::str::from_utf8(token).ok()?.parse().ok().filter(|number: &f64| number.is_finite())
}

#[cfg(test)]
mod tests;
