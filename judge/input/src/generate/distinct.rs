//! Keeps the passes of a list from repeating a value, a row or an edge.

use kit::Source;

use super::number_set::{hash, NumberSet};
use super::{Generator, Outcome};
use crate::notation::Shape;
use crate::plan::{ListId, Range, ValueId};

/// A list draws its distinct values from a shuffled pool if it needs more than this share of their range.
const DENSE: i128 = 4;

/// What the passes of a list have taken so far. Numbers are kept by group, which stands for the earlier
/// values of a row: a pair is new if its second value is new in the group of its first.
#[derive(Default)]
pub struct Taken {
    numbers: NumberSet,
    /// The first values of the pairs that have no free second value left. Their group is their id.
    used_up: NumberSet,
    /// Offsets in the range that have not been wished for yet.
    pool: Vec<u32>,
}

impl Taken {
    pub fn insert_edge(&mut self, a: i128, b: i128) {
        self.numbers.insert(hash([a]), b);
        self.numbers.insert(hash([b]), a);
    }
}

impl Generator<'_> {
    /// The value's innermost list, if that list allows no repeats.
    fn list_of(&self, id: ValueId) -> Option<ListId> {
        self.plan.values[id].place.lists.last().copied().filter(|&list| self.plan.lists[list].keeps_apart())
    }

    /// The two values of the list's distinct pairs, or of its edges.
    fn pair_of(&self, list: ListId) -> Option<[ValueId; 2]> {
        let list = &self.plan.lists[list];
        let pair = list.distinct.iter().find_map(|(values, _)| values[..].try_into().ok());
        pair.or(list.graph.as_ref().map(|graph| graph.ends))
    }

    /// The groups that this value must be new in, one for each rule that it completes.
    fn groups(&self, id: ValueId) -> impl Iterator<Item = u64> + '_ {
        let rules = self.list_of(id).into_iter().flat_map(|list| &self.plan.lists[list].distinct);
        rules.zip(1..).filter_map(move |((values, _), rule)| {
            let (_, earlier) = values.split_last().filter(|(&last, _)| last == id)?;
            Some(hash(earlier.iter().map(|&it| self.values.identity(it)).chain([rule, rule])))
        })
    }

    /// The other end of the edge that this value completes, if the graph is simple.
    fn other_end(&self, id: ValueId) -> Option<i128> {
        let graph = self.plan.lists[self.list_of(id)?].graph.as_ref()?;
        let is_simple = matches!(graph.shape, Shape::Simple | Shape::ConnectedSimple);
        (is_simple && graph.ends[1] == id && self.planned_end(id).is_none())
            .then(|| self.values.identity(graph.ends[0]))
    }

    /// The group that the search for a free number goes by. A clash in any other group is a dead end.
    fn group_of(&self, id: ValueId) -> Option<u64> {
        self.other_end(id).map(|end| hash([end])).or_else(|| self.groups(id).next())
    }

    pub(super) fn is_distinct_alone(&self, id: ValueId) -> bool {
        self.list_of(id).is_some_and(|list| {
            self.plan.lists[list]
                .distinct
                .iter()
                .any(|(values, _)| matches!(values[..], [only] if only == id))
        })
    }

    /// A random wish that no earlier pass had, if the list needs much of the range, as a permutation does.
    pub(super) fn wish_from_pool(&mut self, source: &mut Source, id: ValueId, range: Range) -> Option<i128> {
        self.list_of(id)?;
        let (pass, size) = (*self.values.passes().last()?, range.high - range.low + 1);
        let has_one_rule = self.plan.lists[pass.list].distinct.len() == 1 && self.is_distinct_alone(id);
        let pool = &mut self.taken[pass.list].pool;
        if pass.position == 0 && has_one_rule && size <= DENSE * pass.count as i128 {
            *pool = (0..size as u32).collect();
        }
        let last = pool.len().checked_sub(1).filter(|_| has_one_rule)?;
        Some(range.low + i128::from(pool.swap_remove(source.unrecorded(last as u64) as usize)))
    }

    pub(super) fn first_free(&mut self, id: ValueId, from: i128) -> i128 {
        let Some(list) = self.list_of(id).filter(|_| !self.plan.values[id].is_text()) else { return from };
        let Some(group) = self.group_of(id) else {
            return self.taken[list].used_up.first_free(id as u64, from);
        };
        let free = self.taken[list].numbers.first_free(group, from);
        if self.other_end(id) == Some(free) {
            return self.taken[list].numbers.first_free(group, free + 1);
        }
        free
    }

    /// No number was left for this value. If it ends a pair, later passes avoid the start of that pair.
    pub(super) fn use_up(&mut self, id: ValueId) {
        let Some(list) = self.list_of(id) else { return };
        if let Some([first, _]) = self.pair_of(list).filter(|pair| pair[1] == id) {
            self.taken[list].used_up.insert(first as u64, self.values.identity(first));
        }
    }

    /// Notes the value that was just drawn as taken. It stays taken if the rest of its pass meets a dead end.
    pub(super) fn take(&mut self, id: ValueId) -> Outcome {
        let Some(list) = self.list_of(id) else { return Ok(()) };
        let (identity, mut numbers) =
            (self.values.identity(id), std::mem::take(&mut self.taken[list].numbers));
        let is_new = self.groups(id).all(|group| numbers.insert(group, identity));
        self.taken[list].numbers = numbers;
        if let Some(end) = self.other_end(id) {
            self.taken[list].insert_edge(end, identity);
        }
        is_new.then_some(()).ok_or_else(|| self.dead_end(id))
    }
}
