//! How a search numbers its nodes.

use std::collections::HashMap;
use std::hash::Hash;

/// The nodes that a [`Bfs`](crate::Bfs) can meet.
///
/// A count `n` stands for the nodes `0..n`, a grid's size for its cells, three sizes for triples such as
/// (row, column, keys), and [`Hashed`] for anything else.
///
/// ```
/// use common::{Hashed, Space};
///
/// assert_eq!((2, 3, 4).number(&(1, 2, 3)), 23);
/// let mut words = Hashed::default();
/// assert_eq!(["a", "b", "a"].map(|word| words.number(&word)), [0, 1, 0]);
/// ```
pub trait Space {
    /// A node.
    type Node: Clone;

    /// A small number that belongs to `node` alone. Panics if it is outside the space.
    fn number(&mut self, node: &Self::Node) -> usize;
}

impl Space for usize {
    type Node = usize;

    #[inline]
    fn number(&mut self, &node: &usize) -> usize {
        assert!(node < *self, "{node} is outside 0..{self}");
        node
    }
}

impl Space for (usize, usize) {
    type Node = Self;

    #[inline]
    fn number(&mut self, (first, second): &Self) -> usize {
        self.0.number(first) * self.1 + self.1.number(second)
    }
}

impl Space for (usize, usize, usize) {
    type Node = Self;

    #[inline]
    fn number(&mut self, &(first, second, third): &Self) -> usize {
        (self.0, self.1).number(&(first, second)) * self.2 + self.2.number(&third)
    }
}

/// The [`Space`] of any hashable nodes, such as a puzzle's states, at one hash look-up an edge.
pub struct Hashed<N>(HashMap<N, usize>);

impl<N> Default for Hashed<N> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<N: Clone + Eq + Hash> Space for Hashed<N> {
    type Node = N;

    fn number(&mut self, node: &N) -> usize {
        let next = self.0.len();
        *self.0.entry(node.clone()).or_insert(next)
    }
}
