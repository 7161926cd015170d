//! Shortest paths with negative weights, by Bellman and Ford's method with a queue of the nodes that have improved.
//!
//! Each node remembers its parent, the node that last improved it. If the parents ever form a cycle, that cycle is
//! negative. If a negative cycle can be reached, the parents form a cycle for good after at most `n` passes
//! through the queue, and usually much sooner. So the search looks for one after every `n` improvements.

use std::collections::VecDeque;

use super::paths::NONE;
use crate::{Graph, Paths};

impl<W: Copy> Graph<W> {
    /// The paths of least total weight from `starts`, where weights may be negative.
    ///
    /// If the starts can reach a cycle of negative weight, the `Err` holds its nodes, as [`cycle`](Self::cycle)
    /// would. To find such a cycle anywhere in the graph, start from every node. A negative two-way edge is one.
    ///
    /// O(nodes × edges) at worst, and usually far less. Panics if a weight or a distance does not fit in an `i64`.
    ///
    /// ```
    /// let mut edges = common::Edges::new(3);
    /// edges.add_weighted(0, 1, 4);
    /// edges.add_weighted(1, 2, -7);
    /// assert_eq!(edges.one_way().bellman_ford_from([0]).unwrap().distance(2), Some(-3));
    /// edges.add_weighted(2, 1, 6);
    /// assert_eq!(edges.one_way().bellman_ford_from([0]).unwrap_err(), [2, 1]);
    /// ```
    pub fn bellman_ford_from(&self, starts: impl IntoIterator<Item = usize>) -> Result<Paths<i64>, Vec<usize>>
    where
        W: TryInto<i64>,
    {
        let count = self.node_count();
        // The sums are wide, because only a final distance has to fit in 64 bits.
        let (mut distances, mut parents) = (vec![None::<i128>; count], vec![None; count]);
        let (mut queue, mut is_queued, mut improvements) = (VecDeque::new(), vec![false; count], 0);
        for start in starts {
            distances[start] = Some(0);
            queue.extend((!std::mem::replace(&mut is_queued[start], true)).then_some(start));
        }
        while let Some(node) = queue.pop_front() {
            is_queued[node] = false;
            let distance = distances[node].expect("a node in the queue has been reached");
            for (to, weight) in self.edges(node) {
                let Ok(weight) = weight.try_into() else { panic!("a weight does not fit in an i64") };
                let offer = distance + i128::from(weight);
                if distances[to].map_or(true, |known| offer < known) {
                    (distances[to], parents[to]) = (Some(offer), Some(node as u32));
                    queue.extend((!std::mem::replace(&mut is_queued[to], true)).then_some(to));
                    improvements += 1;
                }
            }
            if improvements >= count {
                improvements = 0;
                cycle_among(&parents).map_or(Ok(()), Err)?;
            }
        }
        let entry = |node: usize| match distances[node].map(i64::try_from) {
            Some(Ok(distance)) => (distance, parents[node].unwrap_or(node as u32)),
            Some(Err(_)) => panic!("a distance does not fit in an i64"),
            None => (0, NONE),
        };
        Ok(Paths { nodes: (0..count).map(entry).collect() })
    }
}

/// A cycle of nodes in which each is the parent of the next. O(nodes).
fn cycle_among(parents: &[Option<u32>]) -> Option<Vec<usize>> {
    let ancestors = |node| std::iter::successors(Some(node), |&node: &usize| Some(parents[node]? as usize));
    // For each node, the first node from which a walk through the parents came to it.
    let mut walks = vec![None; parents.len()];
    for first in 0..parents.len() {
        for node in ancestors(first) {
            match walks[node] {
                None => walks[node] = Some(first),
                Some(walk) if walk == first => {
                    let mut cycle = vec![node];
                    cycle.extend(ancestors(node).skip(1).take_while(|&other| other != node));
                    cycle.reverse();
                    return Some(cycle);
                }
                Some(_) => break,
            }
        }
    }
    None
}
