//! Compares lists in any order within a tolerance.
//!
//! Sorting both lists is not enough: `1.0000001 5` sorts after `1.0 7`, but the equal item `1.0 5` sorts
//! before it. So bipartite matching gives each expected item its own partner in the output.

use super::{Answer, Comparison, Order};
use std::collections::{BTreeSet, HashMap, VecDeque};
use std::hash::{BuildHasher, RandomState};

/// Pairs up the items of two answers.
pub(super) struct Pairing<'a> {
    comparison: &'a Comparison,
    is_deep: bool,
    /// The sorted numbers of both answers are split into runs, in which each number is within the tolerance
    /// of the next. This is the first number of each run.
    run_starts: Vec<f64>,
    hasher: RandomState,
}

impl<'a> Pairing<'a> {
    pub fn new(comparison: &'a Comparison, order: Order, answers: [&Answer; 2]) -> Self {
        let mut numbers = Vec::new();
        answers.iter().for_each(|answer| collect_numbers(answer, &mut numbers));
        numbers.sort_by(f64::total_cmp);
        let are_near = |a, b| comparison.is_within_tolerance(a, b) || comparison.is_within_tolerance(b, a);
        let run_starts = numbers.chunk_by(|&a, &b| are_near(a, b)).map(|run| run[0]).collect();
        Self { comparison, is_deep: order == Order::Deep, run_starts, hasher: RandomState::new() }
    }

    /// An item of `wanted` that is left without a partner in `given`. Both lists are sorted.
    pub fn lacking<'w>(&self, wanted: &'w [Answer], given: &[Answer]) -> Option<&'w Answer> {
        let mut groups = HashMap::<u64, (Vec<&Answer>, Vec<&Answer>)>::new();
        let keys: Vec<u64> = wanted.iter().map(|item| self.key(item)).collect();
        wanted.iter().zip(&keys).for_each(|(item, &key)| groups.entry(key).or_default().0.push(item));
        given.iter().for_each(|item| groups.entry(self.key(item)).or_default().1.push(item));
        keys.iter().find_map(|key| {
            let (wanted, given) = groups.remove(key)?;
            self.first_unpaired(&wanted, &given).map(|index| wanted[index])
        })
    }

    /// Items that agree have the same key, so only those with the same key need to be compared.
    fn key(&self, answer: &Answer) -> u64 {
        match (answer, number_in(answer)) {
            (_, Some(number)) => self.hasher.hash_one(self.run_starts.partition_point(|&it| it <= number)),
            (Answer::List(items), _) if self.is_deep => {
                self.hasher.hash_one(items.iter().map(|item| self.key(item)).fold(0, u64::wrapping_add))
            }
            (Answer::List(items) | Answer::Nodes(items), _) => {
                items.iter().fold(0, |key, item| self.hasher.hash_one((key, self.key(item))))
            }
            (word, _) => self.hasher.hash_one(word.to_string().to_ascii_lowercase()),
        }
    }

    fn agree(&self, wanted: &Answer, given: &Answer) -> bool {
        match (wanted, given) {
            (Answer::List(wanted), Answer::List(given)) if self.is_deep => {
                wanted.len() == given.len() && self.lacking(wanted, given).is_none()
            }
            _ => self.comparison.agree_in_order(wanted, given),
        }
    }

    /// Matches the items by augmenting paths, and returns the index of the first wanted item that gets no
    /// partner.
    ///
    /// Each wanted item takes a free partner that agrees with it. If there is no such partner, a
    /// breadth-first search looks for matched items that can move to other partners.
    fn first_unpaired(&self, wanted: &[&Answer], given: &[&Answer]) -> Option<usize> {
        let mut owners: Vec<Option<usize>> = vec![None; given.len()];
        let mut free = BTreeSet::from_iter(0..given.len());
        (0..wanted.len()).find(|&start| {
            // Each item that is asked to move, with its partner and the item that would take that partner.
            let mut displaced = HashMap::<usize, (usize, usize)>::new();
            // The partners that no item has asked for yet, each with its owner. Most searches never need them.
            let mut unasked: Option<Vec<(usize, usize)>> = None;
            let mut waiting = VecDeque::from([start]);
            while let Some(item) = waiting.pop_front() {
                let agrees = |&partner: &usize| self.agree(wanted[item], given[partner]);
                if let Some(partner) = free.iter().copied().find(agrees) {
                    free.remove(&partner);
                    let moves =
                        std::iter::successors(Some((partner, item)), |it| displaced.get(&it.1).copied());
                    moves.for_each(|(partner, item)| owners[partner] = Some(item));
                    return false;
                }
                let taken = || owners.iter().enumerate().filter_map(|(at, it)| Some((at, (*it)?))).collect();
                for (partner, owner) in unasked.get_or_insert_with(taken).extract_if(.., |it| agrees(&it.0)) {
                    displaced.insert(owner, (partner, item));
                    waiting.push_back(owner);
                }
            }
            true
        })
    }
}

fn number_in(answer: &Answer) -> Option<f64> {
    match answer {
        Answer::Word(word) => word.parse().ok().filter(|number: &f64| number.is_finite()),
        Answer::Float(number) => Some(*number).filter(|number| number.is_finite()),
        _ => None,
    }
}

fn collect_numbers(answer: &Answer, numbers: &mut Vec<f64>) {
    match answer {
        Answer::List(items) | Answer::Nodes(items) => {
            items.iter().for_each(|it| collect_numbers(it, numbers))
        }
        other => numbers.extend(number_in(other)),
    }
}
