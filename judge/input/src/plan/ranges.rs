//! Finds the range of each value from all the rules together.
//!
//! `1 <= l < r <= n` says that `n` is at least 2, although `n` is read first. Each check therefore narrows
//! each of its values, until nothing changes.

use super::{CheckId, Condition, Guess, Kind, Origin, Place, Plan, Range, Role, Term, Text, ValueId};
use crate::notation::Operator;
use crate::Error;

const MAX_ROUNDS: usize = 12;
/// A value that lacks a bound is generated at most this far from its other bound.
const OPEN_RANGE: i128 = 100;

impl Plan {
    pub(super) fn find_ranges(&mut self) -> Result<(), Error> {
        for id in 0..self.values.len() {
            self.values[id].range = self.range_of_kind(id);
        }
        (0..self.sums.len()).for_each(|sum| self.sum_definition(sum));
        self.narrow_all()?;
        let has_stated_low = Vec::from_iter(self.values.iter().map(|value| value.range.has_low()));
        self.mark_sizes();
        self.has_lengths =
            (0..self.values.len()).any(|id| self.values[id].is_size && self.count_of_tests() != Some(id));
        let stated = self.checks.len();
        (0..stated).for_each(|check| self.file(check));
        self.imply_from_lists()?;
        (stated..self.checks.len()).for_each(|check| self.file(check));
        (0..self.values.len()).for_each(|id| self.inherit_limit(id));
        self.narrow_all()?;
        for (id, is_stated) in has_stated_low.into_iter().enumerate() {
            // No length is negative, but only a rule can say that it may be 0.
            let range = self.values[id].range;
            let has_low = is_stated || range.low > 0;
            self.values[id].is_open = !has_low || !range.has_high();
            self.missing.extend(self.what_is_missing(id, has_low));
        }
        for id in 0..self.values.len() {
            if self.close_range(id) {
                self.narrow_all()?;
            }
        }
        (0..self.values.len()).rev().for_each(|id| self.inherit_bounds(id));
        Ok(())
    }

    fn range_of_kind(&self, id: ValueId) -> Range {
        match &self.values[id].kind {
            Kind::Boolean => Range::new(0, 1),
            Kind::Text(Text::Words(words)) => {
                let lengths = || words.iter().map(|word| word.chars().count() as i128);
                Range::new(lengths().min().unwrap_or(0), lengths().max().unwrap_or(0))
            }
            // An empty string cannot be told from no string, unless it is an argument.
            Kind::Text(text) if self.arguments.is_empty() || *text == Text::Bignum => {
                Range { low: 1, ..Range::ALL }
            }
            _ => Range::ALL,
        }
    }

    /// The values that a check has a say about. A sum has a say about the lengths of its lists too.
    pub(super) fn concerned(&self, check: CheckId) -> Vec<ValueId> {
        let check = &self.checks[check];
        let lists = check.sum.iter().flat_map(|&sum| &self.sums[sum].lists);
        let mut values: Vec<_> = lists.flat_map(|&list| self.lists[list].count.values()).collect();
        values.extend(&check.values);
        values.sort_unstable();
        values.dedup();
        values.retain(|&id| self.values[id].role != Role::Index);
        values
    }

    /// Whether the check is made whenever this value is read. `1 <= u < v <= n` does not rule out `n = 1` if
    /// the list of edges may be empty.
    pub(super) fn always_follows(&self, check: CheckId, id: ValueId) -> bool {
        let check = &self.checks[check];
        let (own, last) = (&self.values[id].place, &self.values[check.values[check.values.len() - 1]].place);
        let is_never_empty = |&list: &usize| self.lists[list].count.range(&Guess::before_any(self)).low > 0;
        check.sum.is_some()
            || own.option == last.option && last.lists.iter().skip(own.lists.len()).all(is_never_empty)
    }

    fn narrow_all(&mut self) -> Result<(), Error> {
        for _ in 0..MAX_ROUNDS {
            let before: Vec<Range> = self.values.iter().map(|value| value.range).collect();
            self.range_indices();
            for check in 0..self.checks.len() {
                self.concerned(check).into_iter().try_for_each(|id| self.narrow(id, check))?;
            }
            if self.values.iter().map(|value| value.range).eq(before) {
                break;
            }
        }
        Ok(())
    }

    fn range_indices(&mut self) {
        for list in 0..self.lists.len() {
            let Some((index, first)) = &self.lists[list].index else { continue };
            let anywhere = Guess::before_any(self);
            let (index, first, count) =
                (*index, first.range(&anywhere), self.lists[list].count.range(&anywhere));
            self.values[index].range = Range::new(first.low, first.high + (count.high - 1).max(0));
        }
    }

    fn narrow(&mut self, id: ValueId, check: CheckId) -> Result<(), Error> {
        if !self.always_follows(check, id) {
            return Ok(());
        }
        let (value, check) = (&self.values[id], &self.checks[check]);
        let may_fit = |part| check.condition.may_hold(&Guess::before_any(self).choosing(id, part));
        let Some(range) = value.range.narrowed(may_fit) else {
            let message = format!(
                "no value of `{}` fits both `{}` and the other rules",
                value.label(),
                check.origin.text
            );
            return Err(Error::at(check.origin.line, message));
        };
        self.values[id].range = range;
        Ok(())
    }

    fn what_is_missing(&self, id: ValueId, has_low: bool) -> Option<Error> {
        let value = &self.values[id];
        let message = match (has_low, value.range.has_high()) {
            _ if value.role == Role::Index => return None,
            _ if value.kind == Kind::Text(Text::Any) => format!("`{}` has no alphabet", value.name),
            (true, true) => return None,
            (false, false) => format!("`{}` has no bounds", value.label()),
            (false, true) => format!("`{}` has no lower bound", value.label()),
            (true, false) => format!("`{}` has no upper bound", value.label()),
        };
        Some(Error::at(value.line, message))
    }

    /// Marks the values that a size equals, such as the `n` of `|s| = n`.
    fn mark_sizes(&mut self) {
        for check in self.checks.iter().rev() {
            let is_equation = matches!(check.condition, Condition::Equal(..));
            if is_equation && check.values.last().is_some_and(|&last| self.values[last].is_size) {
                check.values.iter().for_each(|&id| self.values[id].is_size = true);
            }
        }
    }

    /// No list has a negative length, and distinct values need a range that has enough of them.
    fn imply_from_lists(&mut self) -> Result<(), Error> {
        let mut implied = Vec::new();
        for (list_id, list) in self.lists.iter().enumerate() {
            let origin = Origin { line: list.line, text: "a length is not negative".to_owned() };
            implied.push((Term::Constant(0), list.count.clone(), origin));
            let strict = self.values.iter().enumerate().filter_map(|(id, value)| {
                let (order, origin) = value.order.as_ref()?;
                let is_here = value.place.lists.last() == Some(&list_id);
                (order.is_strict && is_here).then(|| (vec![id], origin.clone()))
            });
            for (values, origin) in list.distinct.iter().cloned().chain(strict) {
                let choices = values.iter().map(|&id| self.choices(id, &list.place));
                let rows = choices.reduce(|all, one| Some(all?.with(Operator::Multiply, one?))).flatten();
                implied.extend(rows.map(|rows| (list.count.clone(), rows, origin)));
            }
        }
        for (left, right, origin) in implied.into_iter().filter(|(left, right, _)| left != right) {
            let (values, line) = ([left.values(), right.values()].concat(), origin.line);
            self.add_check(Condition::AtMost(left, right), values, origin)
                .map_err(|it| Error::at(line, it))?;
        }
        for value in self.values.iter_mut().filter(|value| value.is_text()) {
            value.range.low = value.range.low.max(0);
        }
        Ok(())
    }

    /// How many numbers a value can be at most, in terms of the values that are known at `place`.
    fn choices(&self, id: ValueId, place: &Place) -> Option<Term> {
        let value = Some(&self.values[id]).filter(|value| !value.is_text())?;
        let is_known = |other: ValueId| other < id && self.is_visible(other, place);
        let end = |is_upper, constant| {
            let mut bounds = value.bounds.iter().filter(|bound| bound.is_upper == is_upper);
            let known = bounds.find(|bound| bound.term.values().into_iter().all(is_known));
            known.map_or(Term::Constant(constant), |bound| bound.term.clone())
        };
        let choices = end(true, value.range.high).minus(end(false, value.range.low)).plus(1);
        Some(choices.with(Operator::Max, Term::Constant(0)))
    }

    /// Gives a value the bounds that a partial format lacks, and returns whether it lacked one.
    fn close_range(&mut self, id: ValueId) -> bool {
        let unit = 10_i128.pow(self.values[id].places());
        let Range { low, high } = self.values[id].range;
        let range = &mut self.values[id].range;
        if !range.has_low() {
            range.low = if high >= unit { unit } else { high - OPEN_RANGE * unit };
        }
        if !range.has_high() {
            range.high = range.low.max(0) + OPEN_RANGE * unit;
        }
        *range != Range { low, high }
    }
}
