//! How a search numbers its nodes.

use std::collections::HashMap;
use std::hash::Hash;

/// The nodes that a [`Bfs`](crate::Bfs) or a [`Dijkstra`](crate::Dijkstra) can meet.
///
/// A count `n` stands for the nodes `0..n`, a grid's size for its cells, three sizes for triples such as
/// (row, column, keys), and [`Hashed`] for anything else.
pub trait Space {
    /// A node.
    type Node: Clone;

    /// A small number that belongs to `node` alone. Panics if it is outside the space.
    fn number(&mut self, node: &Self::Node) -> usize;

    /// The node that was given `number`, if the space can work it out. A search then need not store it.
    fn node_numbered(_space: &Self, _number: usize) -> Option<Self::Node>
    where
        Self: Sized,
    {
        None
    }
}

impl Space for usize {
    type Node = usize;

    #[inline]
    fn number(&mut self, &node: &usize) -> usize {
        // The braces copy the numbers, which otherwise would have to be in memory for the message.
        assert!(node < *self, "{} is outside 0..{}", { node }, { *self });
        node
    }

    #[inline]
    fn node_numbered(_: &Self, number: usize) -> Option<usize> {
        Some(number)
    }
}

impl Space for (usize, usize) {
    type Node = Self;

    #[inline]
    fn number(&mut self, (first, second): &Self) -> usize {
        self.0.number(first) * self.1 + self.1.number(second)
    }

    #[inline]
    fn node_numbered(space: &Self, number: usize) -> Option<Self> {
        Some((number / space.1, number % space.1))
    }
}

impl Space for (usize, usize, usize) {
    type Node = Self;

    #[inline]
    fn number(&mut self, &(first, second, third): &Self) -> usize {
        (self.0, self.1).number(&(first, second)) * self.2 + self.2.number(&third)
    }

    #[inline]
    fn node_numbered(space: &Self, number: usize) -> Option<Self> {
        Some((number / space.2 / space.1, number / space.2 % space.1, number % space.2))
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
