//! A list of edges, and the graphs that it makes.

use std::ops::{Bound, RangeBounds};

use crate::simd::{pages, prefetch};
use crate::{Error, Graph, Readable, Scanner};

/// How many edges ahead a place in the graph is fetched.
const LOOK_AHEAD: usize = 16;

/// A list of edges between the nodes `0..n`, to make a [`Graph`] from. `W` is an edge's weight.
///
/// Loops and repeated edges are kept. There may be up to 2³¹ − 1 nodes, and as many edges.
///
/// ```
/// use common::{Edges, Scanner};
///
/// let mut input = Scanner::new(&b"1 2 7\n3 2 5\n"[..]);
/// let mut edges = Edges::<u64>::read_weighted(&mut input, 1..=4, 2);
/// edges.add_weighted(0, 2, 20);
/// assert_eq!(edges.one_way().dijkstra_from([0]).distance(2), Some(20));
/// assert_eq!(edges.two_way().dijkstra_from([0]).distance(2), Some(12));
/// assert_eq!(edges.backwards().edges(1).collect::<Vec<_>>(), [(0, 7), (2, 5)]);
/// assert_eq!(edges.two_way().components().sizes(), [3, 1]);
/// ```
#[derive(Clone, Debug)]
pub struct Edges<W = ()> {
    pub(crate) node_count: usize,
    pub(crate) list: Vec<(u32, u32, W)>,
}

impl Edges {
    /// Reads `count` edges `a b`. `nodes` is how the input numbers them, such as `1..=n` or `0..n`,
    /// and the first of them becomes node 0. Any other number is bad input. O(`count`).
    pub fn read(input: &mut Scanner, nodes: impl RangeBounds<usize>, count: usize) -> Self {
        Self::read_with(input, nodes, count, |_| ())
    }

    /// Adds an edge. Panics unless both ends are nodes. Amortised O(1).
    pub fn add(&mut self, from: usize, to: usize) {
        self.add_weighted(from, to, ());
    }
}

impl<W: Copy> Edges<W> {
    /// No edges yet, between the nodes `0..node_count`. O(1).
    pub fn new(node_count: usize) -> Self {
        assert!(node_count < 1 << 31, "a graph has fewer than 2^31 nodes");
        Self { node_count, list: Vec::new() }
    }

    /// As [`read`](Edges::read), for edges `a b weight`.
    pub fn read_weighted(input: &mut Scanner, nodes: impl RangeBounds<usize>, count: usize) -> Self
    where
        W: Readable,
    {
        Self::read_with(input, nodes, count, |input| input.read())
    }

    /// As [`add`](Edges::add), with a weight.
    pub fn add_weighted(&mut self, from: usize, to: usize, weight: W) {
        assert!(from.max(to) < self.node_count, "{} is outside 0..{}", from.max(to), self.node_count);
        self.list.push((from as u32, to as u32, weight));
    }

    /// Each edge's ends and weight, in the order that they were added. O(1) each.
    pub fn iter(&self) -> impl Iterator<Item = (usize, usize, W)> + '_ {
        self.list.iter().map(|&(from, to, weight)| (from as usize, to as usize, weight))
    }

    /// The graph in which each edge leads from its first node to its second. O(nodes + edges).
    pub fn one_way(&self) -> Graph<W> {
        self.graph(|from, to| [(from, to)])
    }

    /// The graph in which each edge leads both ways, so that a loop is there twice. O(nodes + edges).
    pub fn two_way(&self) -> Graph<W> {
        self.graph(|from, to| [(from, to), (to, from)])
    }

    /// The graph in which each edge leads from its second node to its first. O(nodes + edges).
    pub fn backwards(&self) -> Graph<W> {
        self.graph(|from, to| [(to, from)])
    }

    fn read_with(
        input: &mut Scanner,
        nodes: impl RangeBounds<usize>,
        count: usize,
        read_weight: impl Fn(&mut Scanner) -> W,
    ) -> Self {
        let (first, end) = match (nodes.start_bound(), nodes.end_bound()) {
            (Bound::Included(&first), Bound::Included(&last)) => (first, last.saturating_add(1)),
            (Bound::Included(&first), Bound::Excluded(&end)) => (first, end),
            _ => panic!("the nodes are a range with two ends, such as 1..=n or 0..n"),
        };
        let mut edges = Self::new(end.saturating_sub(first));
        pages::reserve(&mut edges.list, count);
        for _ in 0..count {
            let (from, to) = (read_node(input, first, end), read_node(input, first, end));
            edges.list.push((from, to, read_weight(input)));
        }
        edges
    }

    /// Groups the edges by the node that they leave, with a counting sort. `ways` gives the one-way edges of each edge.
    fn graph<const N: usize>(&self, ways: impl Fn(u32, u32) -> [(u32, u32); N]) -> Graph<W> {
        assert!(self.list.len() < 1 << 31, "a graph has fewer than 2^31 edges");
        let mut starts = pages::filled(0u32, self.node_count + 1);
        for &(first, second, _) in &self.list {
            ways(first, second).into_iter().for_each(|(from, _)| starts[from as usize] += 1);
        }
        for node in 0..self.node_count {
            starts[node + 1] += starts[node];
        }
        let Some(&(_, _, any_weight)) = self.list.first() else {
            return Graph { starts, edges: Vec::new(), is_two_way: N == 2 };
        };
        let mut edges = pages::filled((0, any_weight), N * self.list.len());
        // `starts` now holds where each group ends. A group is filled backwards, so `starts` ends up at its start.
        for (index, &(first, second, weight)) in self.list.iter().enumerate().rev() {
            let (later_first, later_second, _) = self.list[index.saturating_sub(2 * LOOK_AHEAD)];
            ways(later_first, later_second)
                .into_iter()
                .for_each(|(later, _)| prefetch(&starts, later as usize));
            let (soon_first, soon_second, _) = self.list[index.saturating_sub(LOOK_AHEAD)];
            for ((from, to), (soon, _)) in ways(first, second).into_iter().zip(ways(soon_first, soon_second))
            {
                prefetch(&edges, (starts[soon as usize] as usize).wrapping_sub(1));
                starts[from as usize] -= 1;
                edges[starts[from as usize] as usize] = (to, weight);
            }
        }
        Graph { starts, edges, is_two_way: N == 2 }
    }
}

#[inline(always)]
fn read_node(input: &mut Scanner, first: usize, end: usize) -> u32 {
    let node: usize = input.read();
    if !(first..end).contains(&node) {
        let expected = format!("a node from {first} to {}", end as i64 - 1);
        Error::unexpected(input.line_number(), expected, node.to_string().as_bytes()).exit();
    }
    (node - first) as u32
}
