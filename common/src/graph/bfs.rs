//! Breadth-first search over any graph.

use super::places::{Places, Seen};
use crate::simd::pages;
use crate::Space;

/// A breadth-first search that goes only as far as its questions need, and resumes for the next one.
///
/// All its questions together cost O(nodes + edges) of what it reaches, however large the space is. It can reach
/// up to 2³¹ nodes. For a whole graph or grid, [`Graph::bfs_from`](crate::Graph::bfs_from) and
/// [`Grid::bfs_from`](crate::Grid::bfs_from) are faster and smaller.
///
/// ```
/// use common::{Bfs, Hashed};
///
/// let edges = [vec![1], vec![2], vec![], vec![2], vec![0]];
/// let mut search = Bfs::new(edges.len(), [0, 3], |node| edges[node].iter().copied());
/// assert_eq!((search.distance(1), search.distance(4)), (Some(1), None));
/// assert_eq!(search.path(2), Some(vec![3, 2]));
/// assert_eq!(search.reached().collect::<Vec<_>>(), [(0, 0), (3, 0), (1, 1), (2, 1)]);
///
/// let mut endless = Bfs::new(Hashed::default(), [1u64], |n| [n + 1, 3 * n]);
/// assert_eq!(endless.nearest(|n| n % 10 == 0), Some((10, 3)));
/// ```
pub struct Bfs<S: Space, F> {
    space: S,
    successors: F,
    /// The nodes that have been reached, nearest first. The first `expanded` have had their successors asked for.
    visits: Vec<Visit>,
    expanded: usize,
    /// For each distance from 1 on, the index of its first visit.
    level_starts: Vec<u32>,
    /// The nodes that `Space` cannot rebuild from their number, such as hashed states.
    stored: Vec<S::Node>,
    seen: Seen,
    /// The indices of the first `placed` visits. Only a question about a node that was reached earlier needs them.
    places: Places,
    placed: usize,
}

struct Visit {
    /// The node's number, or [`STORED`] plus the node's index in `stored`.
    key: u32,
    parent: u32,
}

const STORED: usize = 1 << 31;

/// A node with at most this many successors is expanded in a faster way.
const FEW: usize = 8;

/// How many nodes are expanded at a time when all are wanted.
const BATCH: usize = 256;

impl<S: Space, F: FnMut(S::Node) -> I, I: IntoIterator<Item = S::Node>> Bfs<S, F> {
    /// A search from all of `starts` at once. Any method panics on meeting a node outside `space`.
    pub fn new(space: S, starts: impl IntoIterator<Item = S::Node>, successors: F) -> Self {
        let (visits, level_starts, stored, seen, places) = Default::default();
        let mut search =
            Self { space, successors, visits, expanded: 0, level_starts, stored, seen, places, placed: 0 };
        for node in starts {
            let number = search.space.number(&node);
            search.reach(number, || node);
        }
        search
    }

    /// The fewest steps from a start to `goal`. It also costs the logarithm of the search's depth.
    pub fn distance(&mut self, goal: S::Node) -> Option<usize> {
        self.locate(&goal).map(|index| self.distance_at(index))
    }

    /// A shortest path from a start to `goal`, both included. It also costs the path's length.
    pub fn path(&mut self, goal: S::Node) -> Option<Vec<S::Node>> {
        let mut index = self.locate(&goal)?;
        let mut path = pages::collected((0..self.distance_at(index) + 1).map(|_| {
            let visit = &self.visits[index];
            index = visit.parent as usize;
            self.node(visit)
        }));
        path.reverse();
        Some(path)
    }

    /// The nearest node that `is_goal`, with its distance. Each call looks from the starts again.
    pub fn nearest(&mut self, mut is_goal: impl FnMut(&S::Node) -> bool) -> Option<(S::Node, usize)> {
        self.reached().find(|(node, _)| is_goal(node))
    }

    /// Every node that can be reached, with its distance, nearest first.
    pub fn reached(&mut self) -> impl Iterator<Item = (S::Node, usize)> + '_ {
        Reached { search: self, index: 0, distance: 0 }
    }

    /// The index of the goal's visit.
    fn locate(&mut self, goal: &S::Node) -> Option<usize> {
        let number = self.space.number(goal);
        if !self.seen.has(number) {
            self.expand_while(|search| !search.seen.has(number));
            // If the goal was found, the last expansion has added it.
            let end = if self.seen.has(number) { self.visits.len() } else { 0 };
            return (0..end).rfind(|&index| self.number_at(index) == number);
        }
        for index in std::mem::replace(&mut self.placed, self.visits.len())..self.visits.len() {
            let number = self.number_at(index);
            self.places.get_or_insert(number, index);
        }
        self.places.get(number)
    }

    fn distance_at(&self, index: usize) -> usize {
        self.level_starts.partition_point(|&start| start as usize <= index)
    }

    fn number_at(&mut self, index: usize) -> usize {
        let key = self.visits[index].key as usize;
        key.checked_sub(STORED).map_or(key, |stored| self.space.number(&self.stored[stored]))
    }

    /// Expands the visits in order, for as long as there are any left and `goes_on` is true.
    #[inline(always)]
    fn expand_while(&mut self, mut goes_on: impl FnMut(&Self) -> bool) {
        let (mut numbers, mut nodes): ([_; FEW], [_; FEW]) = Default::default();
        let mut level_end = self.level_starts.last().map_or(0, |&start| start as usize);
        let mut upcoming = None;
        while goes_on(self) && self.expanded < self.visits.len() {
            if self.expanded == level_end {
                level_end = self.visits.len();
                pages::push(&mut self.level_starts, level_end as u32);
            }
            // Rebuilding a cell takes a division. Doing that one turn early keeps it out of the wait for a branch.
            let node = upcoming.take().unwrap_or_else(|| self.node(&self.visits[self.expanded]));
            let next_key = self.visits.get(self.expanded + 1).map_or(STORED, |visit| visit.key as usize);
            upcoming = (next_key < STORED).then(|| S::node_numbered(&self.space, next_key)).flatten();
            let successors = (self.successors)(node).into_iter();
            if successors.size_hint().1.is_some_and(|most| most <= FEW) {
                // The new successors are noted first and added afterwards. A loop that makes no call and writes nothing
                // to the heap lets the compiler unroll it, and drop the checks that the closure repeats.
                let mut count = 0;
                successors.for_each(|next| {
                    let number = self.space.number(&next);
                    if !self.seen.surely_has(number) {
                        if self.must_store(number) {
                            nodes[count] = Some(next);
                        }
                        numbers[count] = number;
                        count += 1;
                    }
                });
                for (&number, node) in numbers[..count].iter().zip(&mut nodes) {
                    self.reach(number, || node.take().expect("the node was noted"));
                }
            } else {
                successors.for_each(|next| {
                    let number = self.space.number(&next);
                    self.reach(number, || next);
                });
            }
            self.expanded += 1;
        }
    }

    /// Adds a visit for the node with this number, unless it has one. Its parent is the visit that is being expanded.
    #[inline(always)]
    fn reach(&mut self, number: usize, node: impl FnOnce() -> S::Node) {
        if self.seen.insert(number, self.visits.len()) {
            let mut key = number;
            if self.must_store(number) {
                key = STORED + self.stored.len();
                pages::push(&mut self.stored, node());
            }
            assert!(self.visits.len() < STORED, "at most 2^31 nodes are reached");
            pages::push(&mut self.visits, Visit { key: key as u32, parent: self.expanded as u32 });
        }
    }

    #[inline(always)]
    fn must_store(&self, number: usize) -> bool {
        number >= STORED || S::node_numbered(&self.space, number).is_none()
    }

    #[inline(always)]
    fn node(&self, visit: &Visit) -> S::Node {
        match (visit.key as usize).checked_sub(STORED) {
            Some(index) => self.stored[index].clone(),
            None => {
                S::node_numbered(&self.space, visit.key as usize).expect("the space knew this node before")
            }
        }
    }
}

/// The nodes of a search, from the visit at `index` on.
struct Reached<'a, S: Space, F> {
    search: &'a mut Bfs<S, F>,
    index: usize,
    /// The distance of the visit before that one.
    distance: usize,
}

impl<S: Space, F: FnMut(S::Node) -> I, I: IntoIterator<Item = S::Node>> Reached<'_, S, F> {
    /// The next node, if the search has reached it already.
    #[inline(always)]
    fn next_known(&mut self) -> Option<(S::Node, usize)> {
        let visit = self.search.visits.get(self.index)?;
        if self.search.level_starts.get(self.distance) == Some(&(self.index as u32)) {
            self.distance += 1;
        }
        self.index += 1;
        Some((self.search.node(visit), self.distance))
    }
}

impl<S: Space, F: FnMut(S::Node) -> I, I: IntoIterator<Item = S::Node>> Iterator for Reached<'_, S, F> {
    type Item = (S::Node, usize);

    fn next(&mut self) -> Option<Self::Item> {
        self.search.expand_while(|search| search.visits.len() == self.index);
        self.next_known()
    }

    /// Every node is wanted here, so the search runs ahead by whole batches. Its waits for memory then overlap,
    /// and so do the caller's. As in `next`, a node is given out before it is expanded.
    fn fold<B, G: FnMut(B, Self::Item) -> B>(mut self, mut value: B, mut add: G) -> B {
        while self.index < self.search.visits.len() || self.search.expanded < self.index {
            while let Some(item) = self.next_known() {
                value = add(value, item);
            }
            let end = self.index.min(self.search.expanded + BATCH);
            self.search.expand_while(|search| search.expanded < end);
        }
        value
    }
}
