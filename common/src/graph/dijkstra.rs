//! Dijkstra's search over any graph.

use super::heap::{assert_exact, extended, RadixHeap};
use super::places::Places;
use crate::simd::pages;
use crate::Space;

/// As [`Bfs`](crate::Bfs), where each successor comes with the weight of the edge to it: an integer or a `bool`.
///
/// All its questions together cost O(nodes + edges) of what it reaches in pushes to a radix heap, each
/// O(log of the largest weight). With weights of 0 and 1 it is a 0-1 BFS, and linear.
/// It panics on meeting a negative weight, or a distance of 2⁶⁴ − 2 or more.
///
/// ```
/// use common::{Dijkstra, Hashed};
///
/// let mut search = Dijkstra::new(Hashed::default(), [1u64], |n| [(n + 1, 2), (3 * n, 5)]);
/// assert_eq!(search.distance(10), Some(11));
/// assert_eq!(search.path(10), Some(vec![1, 2, 3, 9, 10]));
/// assert_eq!(search.nearest(|&n| n > 5), Some((6, 7)));
/// ```
pub struct Dijkstra<S: Space, F> {
    space: S,
    successors: F,
    /// In the order that they were first met.
    visits: Vec<Visit<S::Node>>,
    places: Places,
    heap: RadixHeap,
    /// The visits whose distance is final, nearest first. All but the last have been expanded.
    settled: Vec<u32>,
    is_last_expanded: bool,
}

struct Visit<N> {
    node: N,
    distance: u64,
    /// `None` for a start.
    parent: Option<u32>,
}

impl<S, F, I, W> Dijkstra<S, F>
where
    S: Space,
    F: FnMut(S::Node) -> I,
    I: IntoIterator<Item = (S::Node, W)>,
    W: TryInto<u64>,
{
    /// A search from all of `starts` at once. Any method panics on meeting a node outside `space`.
    pub fn new(space: S, starts: impl IntoIterator<Item = S::Node>, successors: F) -> Self {
        let (visits, places, heap, settled) = Default::default();
        let mut search = Self { space, successors, visits, places, heap, settled, is_last_expanded: true };
        for node in starts {
            search.offer(Visit { node, distance: 0, parent: None });
        }
        search
    }

    /// The least total weight from a start to `goal`.
    pub fn distance(&mut self, goal: S::Node) -> Option<u64> {
        self.locate(&goal).map(|index| self.visits[index].distance)
    }

    /// A path of least weight from a start to `goal`, both included. It also costs the path's length.
    pub fn path(&mut self, goal: S::Node) -> Option<Vec<S::Node>> {
        let last = self.locate(&goal)?;
        let backwards = std::iter::successors(Some(last), |&index| Some(self.visits[index].parent? as usize));
        let mut path: Vec<_> = backwards.map(|index| self.visits[index].node.clone()).collect();
        path.reverse();
        Some(path)
    }

    /// The nearest node that `is_goal`, with its distance. Each call looks from the starts again.
    pub fn nearest(&mut self, mut is_goal: impl FnMut(&S::Node) -> bool) -> Option<(S::Node, u64)> {
        self.reached().find(|(node, _)| is_goal(node))
    }

    /// Every node that can be reached, with its distance, nearest first.
    pub fn reached(&mut self) -> impl Iterator<Item = (S::Node, u64)> + '_ {
        (0..).map_while(|rank| {
            if rank == self.settled.len() {
                self.settle_next()?;
            }
            let visit = &self.visits[self.settled[rank] as usize];
            Some((visit.node.clone(), visit.distance))
        })
    }

    /// The index of the goal's visit. Its distance is final as soon as the search has settled a node that is as far away.
    fn locate(&mut self, goal: &S::Node) -> Option<usize> {
        let number = self.space.number(goal);
        loop {
            let radius = self.settled.last().map_or(0, |&index| self.visits[index as usize].distance);
            match self.places.get(number) {
                Some(index) if self.visits[index].distance <= radius => return Some(index),
                _ => self.settle_next()?,
            }
        }
    }

    fn settle_next(&mut self) -> Option<()> {
        if !std::mem::replace(&mut self.is_last_expanded, true) {
            let parent = self.settled.last().copied();
            let Visit { ref node, distance, .. } = self.visits[parent? as usize];
            (self.successors)(node.clone()).into_iter().for_each(|(node, weight)| {
                self.offer(Visit { node, distance: extended(distance, weight), parent });
            });
        }
        let mut entries = std::iter::from_fn(|| self.heap.pop(|_| ()));
        let (distance, index) =
            entries.find(|&(distance, index)| self.visits[index as usize].distance == distance)?;
        assert_exact(distance);
        self.settled.push(index);
        self.is_last_expanded = false;
        Some(())
    }

    #[inline(always)]
    fn offer(&mut self, visit: Visit<S::Node>) {
        match self.places.get_or_insert(self.space.number(&visit.node), self.visits.len()) {
            None => {
                self.heap.push(visit.distance, self.visits.len() as u32);
                pages::push(&mut self.visits, visit);
            }
            Some(index) if visit.distance < self.visits[index].distance => {
                self.heap.push(visit.distance, index as u32);
                self.visits[index] = visit;
            }
            Some(_) => {}
        }
    }
}
