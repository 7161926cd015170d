//! The patterns that the values of a list follow. Evenly spread values miss most bugs.

use kit::Source;

use super::look::any_of;
use super::Generator;
use crate::plan::Range;

/// A value that is near another is at most this far from it.
const NEAR: u64 = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Pattern {
    Even,
    Small,
    Lowest,
    Highest,
    NearHighest,
    Ends,
    Equal,
    FewDifferent,
    Rising,
    /// In steps of one if the range has room, which gives one long run of consecutive numbers.
    Falling,
    /// Each number of digits is as likely as another.
    AnyMagnitude,
    NearPowerOfTwo,
    /// The start of a span is low, and every other value is high.
    Widest,
}

impl Pattern {
    pub fn any(source: &mut Source) -> Self {
        use Pattern::*;
        let usual = [Even, Small, AnyMagnitude];
        let special = [
            Lowest,
            Highest,
            NearHighest,
            Ends,
            Equal,
            FewDifferent,
            Rising,
            Falling,
            NearPowerOfTwo,
            Widest,
        ];
        let is_usual = source.unrecorded(1) == 0;
        any_of(source, if is_usual { &usual } else { &special })
    }
}

#[derive(Clone, Copy)]
pub struct Style {
    pub pattern: Pattern,
    /// A random number that stays the same for all the values of one test.
    pub anchor: u64,
}

/// Where a value stands.
#[derive(Clone, Copy)]
pub struct Spot {
    pub position: usize,
    pub count: usize,
    /// Whether a later value must be at least as large, like the `r` of `l <= r`.
    pub starts_span: bool,
}

impl Style {
    pub fn wish(self, source: &mut Source, range: Range, spot: Spot) -> i128 {
        let Range { low, high } = range;
        let span = (high - low) as u64;
        let at_fraction =
            |fraction: u64| low + ((u128::from(fraction) * (u128::from(span) + 1)) >> 64) as i128;
        let mut random = |most: u64| i128::from(source.unrecorded(most));
        let progress = || i128::from(span) * spot.position as i128 / (spot.count as i128 - 1).max(1);
        let wish = match self.pattern {
            Pattern::Even => low + random(span),
            Pattern::Small => {
                let (reach, middle) = (2 + i128::from(self.anchor % 9), 0.clamp(low, high));
                let small = range.within(Range::new(middle - reach, middle + reach));
                small.low + random((small.high - small.low) as u64)
            }
            Pattern::Lowest => low,
            Pattern::Widest if spot.starts_span => low + random(NEAR.min(span / 2)),
            Pattern::Highest => high,
            Pattern::NearHighest | Pattern::Widest => high - random(NEAR.min(span / 2)),
            Pattern::Ends => [low, high][random(1) as usize],
            Pattern::Equal => at_fraction(self.anchor),
            Pattern::FewDifferent => at_fraction(self.anchor.rotate_left(21 * random(2) as u32)),
            Pattern::Rising => low + progress(),
            Pattern::Falling => high - progress().min(spot.position as i128),
            Pattern::AnyMagnitude | Pattern::NearPowerOfTwo => {
                let bits = random(u64::from(u64::BITS - span.leading_zeros()));
                let is_power = self.pattern == Pattern::NearPowerOfTwo;
                let size = if is_power {
                    (1 << bits) - 1 + random(2)
                } else {
                    random(((1_u128 << bits) - 1) as u64)
                };
                let is_negative = high <= 0 || low < 0 && random(1) == 0;
                let start = if is_power { 0 } else { 0.clamp(low, high) };
                start + if is_negative { -size } else { size }
            }
        };
        wish.clamp(low, high)
    }
}

impl Generator<'_> {
    pub(super) fn pick_styles(&mut self, source: &mut Source) {
        self.styles.clear();
        for _ in &self.plan.values {
            let pattern = self.look.pattern.unwrap_or_else(|| Pattern::any(source));
            self.styles.push(Style { pattern, anchor: source.unrecorded(u64::MAX) });
        }
    }

    /// A pattern may be what led to a dead end, so later attempts use other patterns.
    pub(super) fn style(&self, source: &mut Source, id: usize) -> Style {
        let pattern = match self.failures {
            0 => self.styles[id].pattern,
            _ => any_of(source, &[Pattern::Even, Pattern::Even, Pattern::AnyMagnitude]),
        };
        Style { pattern, ..self.styles[id] }
    }

    /// Leaves some places of a binary tree empty before its next node, and returns how many are then free.
    pub(super) fn skip_places(&mut self, source: &mut Source, free: i128) -> i128 {
        let wish = match self.look.tree {
            super::look::PATH => 1,
            super::look::STAR => 0,
            _ => any_of(source, &[0, 0, 1, 2]),
        };
        let skipped = source.steer(0..=(free - 1).min(2), wish);
        (0..skipped).for_each(|_| self.writer.word("null"));
        free - skipped
    }
}
