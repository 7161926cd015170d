//! Breadth-first search over any graph.

use crate::Space;

/// A breadth-first search that goes only as far as its questions need, and resumes for the next one.
///
/// All its questions together cost O(nodes + edges). It can reach up to 2³² − 1 nodes.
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
    visits: Vec<Visit<S::Node>>,
    /// By a node's number: one more than its index in `visits`, or 0 until it is reached.
    places: Vec<u32>,
    expanded: usize,
}

struct Visit<N> {
    node: N,
    distance: u32,
    parent: u32,
}

impl<S: Space, F: FnMut(S::Node) -> I, I: IntoIterator<Item = S::Node>> Bfs<S, F> {
    /// A search from all of `starts` at once. Any method panics on meeting a node outside `space`.
    pub fn new(space: S, starts: impl IntoIterator<Item = S::Node>, successors: F) -> Self {
        let mut search = Self { space, successors, visits: Vec::new(), places: Vec::new(), expanded: 0 };
        for node in starts {
            search.reach(Visit { node, distance: 0, parent: 0 });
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
        let parent = |visit: &&Visit<_>| (visit.distance > 0).then(|| &self.visits[visit.parent as usize]);
        let backwards = std::iter::successors(Some(&self.visits[last]), parent);
        let mut path: Vec<_> = backwards.map(|visit| visit.node.clone()).collect();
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
            Some((self.visits[index].node.clone(), self.visits[index].distance as usize))
        })
    }

    fn locate(&mut self, goal: &S::Node) -> Option<usize> {
        let number = self.space.number(goal);
        loop {
            match self.places.get(number) {
                Some(&place @ 1..) => return Some(place as usize - 1),
                _ => self.expand_next()?,
            }
        }
    }

    fn expand_next(&mut self) -> Option<()> {
        let visit = self.visits.get(self.expanded)?;
        let (distance, parent) = (visit.distance + 1, self.expanded as u32);
        for node in (self.successors)(visit.node.clone()) {
            self.reach(Visit { node, distance, parent });
        }
        self.expanded += 1;
        Some(())
    }

    fn reach(&mut self, visit: Visit<S::Node>) {
        let number = self.space.number(&visit.node);
        if number >= self.places.len() {
            self.places.resize(number + 1, 0);
        }
        if self.places[number] == 0 {
            self.visits.push(visit);
            self.places[number] =
                u32::try_from(self.visits.len()).expect("fewer than 2^32 nodes are reached");
        }
    }
}
