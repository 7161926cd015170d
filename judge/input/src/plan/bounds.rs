//! Finds what the generator must think of when it draws a value, so that the later values still have room.

use super::{Bound, CheckId, Condition, Plan, SumId, Term, ValueId};

const MAX_BOUNDS: usize = 16;

impl Plan {
    /// Tells each of a check's values about it: as a bound if the value stands alone on one side, which is
    /// quick to use, and otherwise as a concern.
    pub(super) fn file(&mut self, check: CheckId) {
        for id in self.concerned(check) {
            match self.as_bounds(check, id) {
                _ if !self.always_follows(check, id) => {}
                Some(bounds) => self.values[id].bounds.extend(bounds),
                None => self.values[id].concerns.push(check),
            }
        }
    }

    /// A bound by a constant is already in the value's range, so it is left out.
    fn as_bounds(&self, check: CheckId, id: ValueId) -> Option<Vec<Bound>> {
        let check = Some(&self.checks[check]).filter(|check| check.sum.is_none())?;
        let (left, right, is_equation) = match &check.condition {
            Condition::AtMost(left, right) => (left, right, false),
            Condition::Equal(left, right) => (left, right, true),
            _ => return None,
        };
        let solved = |own: &Term, other: &Term, is_upper: bool| {
            let (_, shift) =
                own.as_shifted_value().filter(|&(it, _)| it == id && !other.values().contains(&id))?;
            let sides = [is_upper, !is_upper].into_iter().take(1 + usize::from(is_equation));
            let bounds = sides.map(|is_upper| Bound { is_upper, term: other.clone().plus(-shift) });
            Some(bounds.filter(|_| !other.values().is_empty()).collect())
        };
        solved(left, right, true).or_else(|| solved(right, left, false))
    }

    /// With `|s| = n`, a bound on the sum of `|s|` must be thought of when `n` is drawn.
    pub(super) fn sum_definition(&mut self, sum: SumId) {
        let Term::Value(id) = self.sums[sum].term else { return };
        let value = &self.values[id];
        let definition = value.checks.iter().find_map(|&check| match &self.checks[check].condition {
            Condition::Equal(own, other) | Condition::Equal(other, own) if *own == Term::Value(id) => {
                Some(other)
            }
            _ => None,
        });
        let is_beside =
            |term: &&Term| term.values().iter().all(|&it| it < id && self.values[it].place == value.place);
        let Some(definition) = definition.filter(is_beside).cloned() else { return };
        let values = &mut self.checks[self.sums[sum].check].values;
        values.extend(definition.values());
        values.sort_unstable();
        values.dedup();
        self.sums[sum].term = definition;
    }

    /// With `k <= n*m` and `n*m <= 100`, the value `k` is at most 100 too, which no range of `n` or `m` shows.
    pub(super) fn inherit_limit(&mut self, id: ValueId) {
        let value = &mut self.values[id];
        for check in &self.checks {
            let Condition::AtMost(term, Term::Constant(limit)) = &check.condition else { continue };
            if value.bounds.iter().any(|bound| bound.is_upper && bound.term == *term) {
                value.range.high = value.range.high.min(*limit).max(value.range.low);
            }
        }
    }

    /// With `l < r` and `r <= n`, the value `l` is below `n` too.
    pub(super) fn inherit_bounds(&mut self, id: ValueId) {
        let mut inherited = Vec::new();
        for bound in &self.values[id].bounds {
            let Some((later, shift)) = bound.term.as_shifted_value().filter(|&(other, _)| other > id) else {
                continue;
            };
            let is_usable = |it: &&Bound| {
                it.is_upper == bound.is_upper && it.term.values().iter().all(|&other| other < id)
            };
            let usable = self.values[later].bounds.iter().filter(is_usable);
            inherited.extend(usable.map(|it| Bound { term: it.term.clone().plus(shift), ..*it }));
        }
        self.values[id].bounds.extend(inherited.into_iter().take(MAX_BOUNDS));
    }
}
