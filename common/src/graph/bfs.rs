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
    /// In the order of their distance.
    visits: Vec<Visit>,
    /// The nodes that cannot be had back from a 31-bit number.
    stored: Vec<S::Node>,
    seen: Seen,
    /// Where the first `placed` visits are. Only a question about a node that was reached earlier needs them.
    places: Places,
    placed: usize,
    expanded: usize,
}

/// The bit of a key that makes the rest an index in `stored`, not a node's number.
const STORED: usize = 1 << 31;

struct Visit {
    key: u32,
    distance: u32,
    parent: u32,
}

impl<S: Space, F: FnMut(S::Node) -> I, I: IntoIterator<Item = S::Node>> Bfs<S, F> {
    /// A search from all of `starts` at once. Any method panics on meeting a node outside `space`.
    pub fn new(space: S, starts: impl IntoIterator<Item = S::Node>, successors: F) -> Self {
        let (visits, stored, seen, places) = Default::default();
        let mut search = Self { space, successors, visits, stored, seen, places, placed: 0, expanded: 0 };
        for node in starts {
            search.reach(node, 0, 0);
        }
        search
    }

    /// The fewest steps from a start to `goal`.
    pub fn distance(&mut self, goal: S::Node) -> Option<usize> {
        self.locate(&goal).map(|index| self.visits[index].distance as usize)
    }

    /// A shortest path from a start to `goal`, both included. It also costs the path's length.
    pub fn path(&mut self, goal: S::Node) -> Option<Vec<S::Node>> {
        let last = self.locate(&goal)?;
        let parent = |visit: &&Visit| (visit.distance > 0).then(|| &self.visits[visit.parent as usize]);
        let backwards = std::iter::successors(Some(&self.visits[last]), parent);
        let mut path: Vec<_> = backwards.map(|visit| self.node(visit)).collect();
        path.reverse();
        Some(path)
    }

    /// The nearest node that `is_goal`, with its distance. Each call looks from the starts again.
    pub fn nearest(&mut self, mut is_goal: impl FnMut(&S::Node) -> bool) -> Option<(S::Node, usize)> {
        self.reached().find(|(node, _)| is_goal(node))
    }

    /// Every node that can be reached, with its distance, nearest first.
    pub fn reached(&mut self) -> impl Iterator<Item = (S::Node, usize)> + '_ {
        (0..).map_while(|index| {
            while index >= self.visits.len() {
                self.expand_next()?;
            }
            Some((self.node(&self.visits[index]), self.visits[index].distance as usize))
        })
    }

    fn locate(&mut self, goal: &S::Node) -> Option<usize> {
        let number = self.space.number(goal);
        let mut newest = self.visits.len();
        while !self.seen.has(number) {
            newest = self.visits.len();
            self.expand_next()?;
        }
        (newest..self.visits.len()).find(|&index| self.number_at(index) == number).or_else(|| {
            for index in std::mem::replace(&mut self.placed, self.visits.len())..self.visits.len() {
                let number = self.number_at(index);
                self.places.get_or_insert(number, index);
            }
            self.places.get(number)
        })
    }

    fn number_at(&mut self, index: usize) -> usize {
        let key = self.visits[index].key as usize;
        key.checked_sub(STORED).map_or(key, |stored| self.space.number(&self.stored[stored]))
    }

    fn expand_next(&mut self) -> Option<()> {
        let visit = self.visits.get(self.expanded)?;
        let (distance, parent) = (visit.distance + 1, self.expanded as u32);
        let node = self.node(visit);
        (self.successors)(node).into_iter().for_each(|next| self.reach(next, distance, parent));
        self.expanded += 1;
        Some(())
    }

    #[inline(always)]
    fn reach(&mut self, node: S::Node, distance: u32, parent: u32) {
        let mut key = self.space.number(&node);
        if self.seen.insert(key, self.visits.len()) {
            if key >= STORED || S::node_numbered(&self.space, key).is_none() {
                key = STORED + self.stored.len();
                pages::push(&mut self.stored, node);
            }
            assert!(self.visits.len() < STORED, "at most 2^31 nodes are reached");
            pages::push(&mut self.visits, Visit { key: key as u32, distance, parent });
        }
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
