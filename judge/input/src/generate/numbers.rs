//! Draws one number: finds the range that the rules leave, draws from it, and moves to a number that fits.

use kit::Source;

use super::style::{Pattern, Spot};
use super::{Generator, Outcome, Stop};
use crate::plan::{Guess, Others, Range, ValueId};
use crate::Error;

/// The search for a number that fits passes over at most this many. No gap between primes is longer.
const MAX_STEPS: usize = 2000;

impl Generator<'_> {
    pub(super) fn number(&mut self, source: &mut Source, id: ValueId) -> Outcome<i128> {
        let value = &self.plan.values[id];
        if let Some(only) = self.fixed(id) {
            let is_possible = !value.range.within(Range::only(only)).is_empty();
            return is_possible.then_some(only).ok_or_else(|| self.dead_end(id));
        }
        let range = self.range(id, Others::Any).ok_or_else(|| self.dead_end(id))?;
        if u64::try_from(range.high - range.low).is_err() {
            let message = format!(
                "`{0}` has over 2^64 values, which is too many to draw from; write `{0} is bignum`",
                value.name
            );
            return Err(Stop::Refused(Error::at(value.line, message)));
        }
        let drawn = if self.counts_as_size(id, range) {
            self.size(source, id, range)
        } else {
            let is_random = self.styles[id].pattern == Pattern::Even && value.order.is_none();
            let pooled = if is_random { self.wish_from_pool(source, id, range) } else { None };
            let wish = pooled.unwrap_or_else(|| self.wish(source, id, range));
            source.steer(range.low..=range.high, wish)
        };
        self.nearest_fit(id, range, drawn).ok_or_else(|| self.dead_end(id))
    }

    /// The number that an equation gives a value. It takes no draw, so it does not hinder shrinking.
    fn fixed(&self, id: ValueId) -> Option<i128> {
        let value = &self.plan.values[id];
        let equation = value
            .bounds
            .windows(2)
            .filter(|two| two[0].is_upper != two[1].is_upper && two[0].term == two[1].term);
        let mut numbers = equation.map(|two| two[0].term.range(&self.guess(id, value.range)).single());
        value.range.single().or(numbers.find_map(|number| number))
    }

    pub(super) fn guess(&self, id: ValueId, range: Range) -> Guess<'_> {
        Guess { earlier: Some(&self.values), ..Guess::before_any(self.plan) }.choosing(id, range)
    }

    pub(super) fn range(&self, id: ValueId, others: Others) -> Option<Range> {
        let value = &self.plan.values[id];
        let mut range = value.range;
        for bound in &value.bounds {
            let limit = bound.term.range(&self.guess(id, range));
            range = range.within(if bound.is_upper {
                Range { low: range.low, ..limit }
            } else {
                Range { high: range.high, ..limit }
            });
        }
        if let Some((order, _)) = &value.order {
            let pass = self.values.passes().last()?;
            let (step, left) = (i128::from(order.is_strict), (pass.count - pass.position - 1) as i128);
            let previous = self.values.previous(id);
            range = range.within(match order.rises {
                true => Range::new(
                    previous.map_or(range.low, |it| it + step),
                    self.ceiling(id, range) - step * left,
                ),
                false => Range::new(range.low + step * left, previous.map_or(range.high, |it| it - step)),
            });
        }
        match value.concerns[..] {
            _ if range.is_empty() => None,
            [] => Some(range),
            _ => {
                let (estimate, has_fitting_ends) = self.estimate(id, range, others);
                has_fitting_ends
                    .then_some(estimate)
                    .or_else(|| estimate.narrowed(|part| self.may_fit(id, part, others)))
            }
        }
    }

    /// Saves most of a binary search. Most concerns are linear in a value, so two numbers show where they
    /// end. Also returns whether both ends of the range were seen to fit.
    fn estimate(&self, id: ValueId, mut range: Range, others: Others) -> (Range, bool) {
        let mut has_fitting_ends = true;
        for &check in &self.plan.values[id].concerns {
            let (condition, start) = (&self.plan.checks[check].condition, range.low);
            let guess = |part| Guess { others, ..self.guess(id, part) };
            let fits = |number| condition.may_hold(&guess(Range::only(number)));
            if fits(range.high) && (range.high == start || fits(start)) {
                continue;
            }
            has_fitting_ends = false;
            if range.low >= range.high {
                break;
            }
            let rooms = [start, start + 1].map(|number| condition.room(&guess(Range::only(number))));
            let [Some(here), Some(next)] = rooms else { continue };
            for (room, slope) in [0, 1].map(|side| (here[side], next[side] - here[side])) {
                let (kept, cut) = match (room >= 0, slope) {
                    (true, ..0) => range.split_after(start + room / -slope),
                    (false, 1..) => {
                        let (cut, kept) = range.split_after(start + (-room - 1) / slope);
                        (kept, cut)
                    }
                    _ => continue,
                };
                if !cut.is_empty() && !condition.may_hold(&guess(cut)) {
                    range = kept;
                }
            }
        }
        (range, has_fitting_ends)
    }

    /// The highest that a later item of a rising list can be. A bound on the index rises with the list.
    fn ceiling(&self, id: ValueId, range: Range) -> i128 {
        let value = &self.plan.values[id];
        let is_in_list = |other: &ValueId| {
            *other < id && self.plan.values[*other].place.lists.len() == value.place.lists.len()
        };
        let varies =
            value.bounds.iter().any(|bound| bound.is_upper && bound.term.values().iter().any(is_in_list));
        if varies {
            value.range.high
        } else {
            range.high
        }
    }

    pub(super) fn may_fit(&self, id: ValueId, part: Range, others: Others) -> bool {
        let guess = Guess { others, ..self.guess(id, part) };
        self.plan.values[id].concerns.iter().all(|&check| self.plan.checks[check].condition.may_hold(&guess))
    }

    pub(super) fn is_in_a_sum(&self, id: ValueId) -> bool {
        let sums = self.plan.values[id].concerns.iter().filter_map(|&check| self.plan.checks[check].sum);
        sums.into_iter().any(|sum| self.plan.values[id].place.lists.contains(&self.plan.sums[sum].lists[0]))
    }

    pub(super) fn wish(&self, source: &mut Source, id: ValueId, mut range: Range) -> i128 {
        let value = &self.plan.values[id];
        let style = self.style(source, id);
        let (position, count) =
            self.values.passes().last().map_or((0, 1), |pass| (pass.position, pass.count));
        let mut later =
            value.bounds.iter().filter(|it| it.is_upper).filter_map(|it| it.term.as_shifted_value());
        let spot = Spot { position, count, starts_span: later.any(|(other, _)| other > id) };
        // Half of the time, the terms of a sum get equal shares. Otherwise the first would take it all.
        if style.anchor.is_multiple_of(2) && self.is_in_a_sum(id) {
            range.high = self.range(id, Others::Same).map_or(range.high, |share| share.high);
        }
        // A sorted list takes steps of about the size that brings it to the end of its range.
        let left = (count - position) as i128;
        match (&value.order, style.pattern) {
            (None, Pattern::Highest | Pattern::NearHighest | Pattern::Widest)
                if self.is_distinct_alone(id) =>
            {
                (range.high - position as i128).max(range.low)
            }
            (None, _) | (_, Pattern::Lowest | Pattern::Highest | Pattern::Small | Pattern::Equal) => {
                style.wish(source, range, spot)
            }
            (Some((order, _)), _) => {
                let step =
                    i128::from(source.unrecorded(
                        ((range.high - range.low + 1) * 2 / (left + 1)).min(u64::MAX.into()) as u64,
                    ));
                if order.rises {
                    range.low + step
                } else {
                    range.high - step
                }
            }
        }
    }

    /// The first number from `drawn` on that keeps the rules and is not taken. After the end of the range,
    /// the search goes on at its start. Each failed attempt starts one further, so a replay gets on too.
    fn nearest_fit(&mut self, id: ValueId, range: Range, drawn: i128) -> Option<i128> {
        let start = match self.failures {
            0 => drawn,
            failures => range.low + (drawn - range.low + failures as i128) % (range.high - range.low + 1),
        };
        self.first_fit(id, Range { low: start, ..range }).or_else(|| self.last_or_first_fit(id, range, start))
    }

    /// A value stays near its wish if it can, such as at the largest even number.
    fn last_or_first_fit(&mut self, id: ValueId, range: Range, start: i128) -> Option<i128> {
        let mut below = (range.low..start).rev().take(MAX_STEPS);
        let is_free = self.first_free(id, start) == start;
        let near =
            is_free.then(|| below.find(|&it| self.may_fit(id, Range::only(it), Others::Any))).flatten();
        near.filter(|&it| self.first_free(id, it) == it)
            .or_else(|| self.first_fit(id, Range { high: start, ..range }))
    }

    fn first_fit(&mut self, id: ValueId, mut range: Range) -> Option<i128> {
        for _ in 0..MAX_STEPS {
            let free = self.first_free(id, range.low);
            let fit = Range { low: free, ..range }.first_fit(|part| self.may_fit(id, part, Others::Any))?;
            if fit == free {
                return Some(fit);
            }
            range.low = fit;
        }
        None
    }
}
