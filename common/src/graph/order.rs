//! A topological order, by Kahn's method: a node is listed as soon as every node with an edge to it is listed.

use crate::simd::{pages, prefetch};
use crate::Graph;

impl<W: Copy> Graph<W> {
    /// All the nodes, in an order in which every edge leads forward. It is `None` if there is no such order,
    /// and [`cycle`](Self::cycle) then shows why. A two-way edge leads backward in any order. O(nodes + edges).
    ///
    /// ```
    /// let mut edges = common::Edges::new(3);
    /// edges.add(2, 0);
    /// edges.add(0, 1);
    /// assert_eq!(edges.one_way().topological_order(), Some(vec![2, 0, 1]));
    /// edges.add(1, 2);
    /// assert_eq!(edges.one_way().topological_order(), None);
    /// ```
    pub fn topological_order(&self) -> Option<Vec<usize>> {
        let count = self.node_count();
        // For each node, how many edges lead to it from nodes that have not been expanded yet.
        let mut waiting = pages::filled(0u32, count);
        for &(to, _) in &self.edges {
            waiting[to as usize] += 1;
        }
        // A node is always written at `end`, and `end` moves on only if the node is ready. That saves a branch.
        let (mut order, mut end) = (pages::filled(0, count + 1), 0);
        for (node, &edges) in waiting.iter().enumerate() {
            order[end] = node;
            end += usize::from(edges == 0);
        }
        let mut next = 0;
        while next < end {
            self.fetch_ahead(&order[next..end]);
            // A short queue gives no warning of what comes next, so then every node that is met is fetched.
            let is_short = end - next <= 16;
            if !is_short {
                self.neighbours(order[next + 4]).for_each(|to| prefetch(&waiting, to));
            }
            for to in self.neighbours(order[next]) {
                waiting[to] -= 1;
                order[end] = to;
                end += usize::from(waiting[to] == 0);
                if is_short {
                    prefetch(&self.edges, self.starts[to] as usize);
                }
            }
            next += 1;
        }
        order.truncate(end);
        (end == count).then_some(order)
    }
}
