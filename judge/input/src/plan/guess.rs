//! What is known while one value is being chosen: the values before it, and the ranges of those after it.

use super::{Knowledge, ListId, Plan, Range, SumId, ValueId};
use crate::values::Values;

#[derive(Clone, Copy)]
pub struct Guess<'a> {
    pub plan: &'a Plan,
    /// The values so far. Without them, every other value may be anywhere in its range.
    pub earlier: Option<&'a Values<'a>>,
    /// The value that is being chosen, and the part of its range that is asked about.
    pub chosen: Option<(ValueId, Range)>,
    /// A later value, and the part of its range that is asked about.
    pub supposed: Option<(ValueId, Range)>,
    pub others: Others,
}

/// What to expect of the terms of a sum that are still to come.
#[derive(Clone, Copy, PartialEq)]
pub enum Others {
    Any,
    /// They equal the current term.
    Same,
    Largest,
}

impl<'a> Guess<'a> {
    pub fn before_any(plan: &'a Plan) -> Self {
        Self { plan, earlier: None, chosen: None, supposed: None, others: Others::Any }
    }

    pub fn choosing(self, id: ValueId, range: Range) -> Self {
        Self { chosen: Some((id, range)), ..self }
    }

    pub fn supposing(self, id: ValueId, range: Range) -> Self {
        Self { supposed: Some((id, range)), ..self }
    }

    /// The range that the chosen value leaves to another. With `n <= m`, the rule `n*m <= 100` keeps `n` below 11.
    fn left_to(&self, id: ValueId) -> Range {
        let value = &self.plan.values[id];
        let Some((chosen, part)) = self.chosen.filter(|&(chosen, _)| chosen < id) else { return value.range };
        let mut range = value.range;
        for bound in &value.bounds {
            match bound.term.as_shifted_value().filter(|&(other, _)| other == chosen) {
                Some((_, shift)) if bound.is_upper => range.high = range.high.min(part.high + shift),
                Some((_, shift)) => range.low = range.low.max(part.low + shift),
                None => {}
            }
        }
        if range.is_empty() {
            value.range
        } else {
            range
        }
    }

    /// The values so far, if the value that is being chosen is inside this list.
    fn inside(&self, list: ListId) -> Option<&Values<'a>> {
        let (id, _) = self.chosen?;
        self.earlier.filter(|_| self.plan.values[id].place.lists.contains(&list))
    }
}

impl Knowledge for Guess<'_> {
    fn value(&self, id: ValueId) -> Range {
        match (self.chosen, self.earlier) {
            (Some((chosen, range)), _) if id == chosen => range,
            (Some((chosen, _)), Some(earlier)) if id < chosen && earlier.is_current(id) => earlier.value(id),
            _ => {
                self.supposed.filter(|&(it, _)| it == id).map_or_else(|| self.left_to(id), |(_, range)| range)
            }
        }
    }

    fn sum(&self, id: SumId) -> Range {
        let (sum, anywhere) = (&self.plan.sums[id], Self::before_any(self.plan));
        let mut later = Range::only(0);
        for &list in &sum.lists {
            let count = &self.plan.lists[list].count;
            let left_here = match self.inside(list) {
                Some(values) => Range::only(values.passes_left(list) as i128),
                None => count.range(self).plus(Range::only(-1)),
            };
            let in_later_passes = later.times(count.range(&anywhere).within(Range::NATURAL));
            let all = in_later_passes.plus(left_here);
            later = Range::new(all.low.max(0), all.high.max(0));
        }
        let (current, any) = (sum.term.range(self), sum.term.range(&anywhere));
        let (current, each) = match self.others {
            Others::Any => (current, any),
            Others::Same => (current, current),
            Others::Largest => (Range::only(any.high), Range::only(any.high)),
        };
        let so_far = self.inside(sum.lists[0]).map_or(Range::only(0), |values| values.sum(id));
        so_far.plus(current).plus(later.times(each))
    }
}
