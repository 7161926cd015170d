//! Arithmetic on ranges of integers.
//!
//! A value that is known is a range of one number, and a value that is still to come is the range that it may
//! have. One evaluation therefore tests a rule exactly, and also tells whether a rule can still be kept.

use crate::notation::Operator;

/// Stands for "no bound". Arithmetic stops here, so it never overflows.
const FAR: i128 = 1 << 125;
/// No value and no bound is as large as this.
pub const TOO_LARGE: i128 = 10_i128.pow(36);

/// The integers from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub low: i128,
    pub high: i128,
}

impl Range {
    pub const ALL: Self = Self { low: -FAR, high: FAR };
    pub const NATURAL: Self = Self { low: 0, high: FAR };

    pub fn new(low: i128, high: i128) -> Self {
        Self { low: low.clamp(-FAR, FAR), high: high.clamp(-FAR, FAR) }
    }

    pub fn only(number: i128) -> Self {
        Self { low: number, high: number }
    }

    pub fn single(self) -> Option<i128> {
        (self.low == self.high && self.has_low() && self.has_high()).then_some(self.low)
    }

    pub fn has_low(self) -> bool {
        self.low > -TOO_LARGE
    }

    pub fn has_high(self) -> bool {
        self.high < TOO_LARGE
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub fn within(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    pub fn split_after(self, number: i128) -> (Self, Self) {
        (Self { high: self.high.min(number), ..self }, Self { low: self.low.max(number + 1), ..self })
    }

    pub fn negative(self) -> Self {
        Self { low: -self.high, high: -self.low }
    }

    pub fn absolute(self) -> Self {
        Self { low: self.low.max(-self.high).max(0), high: self.high.max(-self.low) }
    }

    pub fn plus(self, other: Self) -> Self {
        Self::new(self.low + other.low, self.high + other.high)
    }

    pub fn times(self, other: Self) -> Self {
        // The usual case takes two quick multiplications in place of four slow ones.
        if (self.low | self.high | other.low | other.high) >> 62 == 0 && !self.is_empty() && !other.is_empty()
        {
            return Self { low: self.low * other.low, high: self.high * other.high };
        }
        self.at_corners(other, i128::saturating_mul)
    }

    /// A range that holds every result of the operator. Division rounds down.
    pub fn apply(self, operator: Operator, other: Self) -> Self {
        match operator {
            Operator::Add => self.plus(other),
            Operator::Subtract => self.plus(other.negative()),
            Operator::Multiply => self.times(other),
            Operator::Divide | Operator::Remainder if other.low.min(other.high) <= 0 => Self::ALL,
            Operator::Divide => self.at_corners(other, i128::div_euclid),
            Operator::Remainder => match (self.single(), other.single()) {
                (Some(dividend), Some(divisor)) => Self::only(dividend.rem_euclid(divisor)),
                _ => Self::new(0, other.high - 1),
            },
            Operator::Power => self.to_the(other.within(Self::NATURAL)),
            Operator::Min => Self { low: self.low.min(other.low), high: self.high.min(other.high) },
            Operator::Max => Self { low: self.low.max(other.low), high: self.high.max(other.high) },
        }
    }

    fn to_the(self, exponent: Self) -> Self {
        let power = |base: i128, exponent: i128| base.saturating_pow(exponent.try_into().unwrap_or(u32::MAX));
        match exponent.single() {
            _ if exponent.is_empty() => Self::ALL,
            Some(even) if even % 2 == 0 => self.absolute().at_corners(exponent, power),
            None if self.low < 0 => Self::ALL,
            _ => self.at_corners(exponent, power),
        }
    }

    fn at_corners(self, other: Self, operation: impl Fn(i128, i128) -> i128) -> Self {
        if self.low >= 0 && self.low == self.high && other.low == other.high {
            let result = operation(self.low, other.low);
            return Self::new(result, result);
        }
        let (a, b) = (operation(self.low, other.low), operation(self.low, other.high));
        let (c, d) = (operation(self.high, other.low), operation(self.high, other.high));
        Self::new(a.min(b).min(c).min(d), a.max(b).max(c).max(d))
    }

    /// Cuts off the numbers at both ends that `may_fit` rules out. It is asked about parts of the range.
    pub fn narrowed(self, may_fit: impl Fn(Self) -> bool) -> Option<Self> {
        let low = self.first_fit(&may_fit)?;
        let high = -Self { low, ..self }.negative().first_fit(|part| may_fit(part.negative()))?;
        Some(Self { low, high })
    }

    /// The lowest number that `may_fit` does not rule out, by a binary search.
    pub fn first_fit(self, may_fit: impl Fn(Self) -> bool) -> Option<i128> {
        if self.is_empty() || may_fit(Self::only(self.low)) {
            return (!self.is_empty()).then_some(self.low);
        }
        if self.low == self.high || !may_fit(Self { low: self.low + 1, ..self }) {
            return None;
        }
        let (mut low, mut high) = (self.low + 1, self.high);
        while low < high {
            let middle = low + (high - low) / 2;
            if may_fit(Self { low, high: middle }) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        Some(low)
    }
}
