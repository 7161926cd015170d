//! Compares numbers within a tolerance. As in testlib and Kattis, every number is read as an `f64`, even an
//! integer.

use super::Comparison;

impl Comparison {
    pub(super) fn are_close(&self, expected: &[u8], actual: &[u8]) -> bool {
        let numbers = finite_number(expected).zip(finite_number(actual));
        numbers.is_some_and(|(wanted, given)| self.is_within_tolerance(wanted, given))
    }

    pub(super) fn is_within_tolerance(&self, wanted: f64, given: f64) -> bool {
        let relative = self.relative_tolerance.map(|share| with_slack(share) * wanted.abs());
        let allowed = [self.absolute_tolerance.map(with_slack), relative];
        allowed.into_iter().flatten().any(|allowed| (wanted - given).abs() <= allowed)
    }
}

/// Widens a tolerance a little, so that an error of exactly the tolerance passes in spite of rounding. The
/// slack is testlib's 1e-15, but never more than a millionth of the tolerance.
fn with_slack(tolerance: f64) -> f64 {
    tolerance + (tolerance * 1e-6).min(1e-15)
}

pub(super) fn are_unequal_integers(first: &[u8], second: &[u8]) -> bool {
    integer(first).zip(integer(second)).is_some_and(|(first, second)| first != second)
}

/// Parses an integer of any length into whether it is negative, and its digits without leading zeros.
fn integer(token: &[u8]) -> Option<(bool, &[u8])> {
    let digits = token.strip_prefix(b"-").or(token.strip_prefix(b"+")).unwrap_or(token);
    let significant = &digits[digits.iter().take_while(|&&digit| digit == b'0').count()..];
    let is_negative = token.starts_with(b"-") && !significant.is_empty();
    digits.iter().all(u8::is_ascii_digit).then_some((is_negative, significant))
}

fn finite_number(token: &[u8]) -> Option<f64> {
    std::str::from_utf8(token).ok()?.parse().ok().filter(|number: &f64| number.is_finite())
}
