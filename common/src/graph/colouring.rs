//! Two-colouring, by a union-find in which each node also knows whether its colour differs from its parent's.
//!
//! A node's *link* is twice its parent, plus 1 if their colours differ. A parent is never a higher node than
//! its child, so the root of a set is its lowest node.

use crate::simd::pages;
use crate::Edges;

impl<W: Copy> Edges<W> {
    /// A colour for each node, 0 or 1, such that every edge joins two different colours. It is `None` if the graph
    /// is not bipartite. The lowest node of each component gets colour 0, and directions do not matter.
    ///
    /// O(nodes + edges × log nodes) at worst, and close to linear in practice.
    ///
    /// ```
    /// let mut edges = common::Edges::new(4);
    /// edges.add(0, 1);
    /// edges.add(2, 1);
    /// assert_eq!(edges.two_colouring(), Some(vec![0, 1, 0, 0]));
    /// edges.add(0, 2);
    /// assert_eq!(edges.two_colouring(), None);
    /// ```
    pub fn two_colouring(&self) -> Option<Vec<usize>> {
        let mut links = pages::collected((0..self.node_count as u32).map(|node| 2 * node));
        for &(from, to, _) in &self.list {
            let (from, to) = (link_to_root(&mut links, from), link_to_root(&mut links, to));
            if from == to {
                return None;
            }
            if from / 2 != to / 2 {
                // The roots' colours differ exactly if both ends relate to their roots in the same way.
                links[from.max(to) as usize / 2] = from.min(to) & !1 | !(from ^ to) & 1;
            }
        }
        let mut colours = pages::filled(0, links.len());
        for (node, &link) in links.iter().enumerate() {
            colours[node] = colours[link as usize / 2] ^ (link as usize % 2);
        }
        Some(colours)
    }
}

/// The link that would lead from `node` straight to its root. It halves the path on its way.
#[inline]
fn link_to_root(links: &mut [u32], mut node: u32) -> u32 {
    let mut differs = 0;
    loop {
        let to_parent = links[node as usize];
        let to_grandparent = links[to_parent as usize / 2] ^ (to_parent % 2);
        if to_grandparent == to_parent {
            return to_parent ^ differs;
        }
        links[node as usize] = to_grandparent;
        (node, differs) = (to_grandparent / 2, differs ^ (to_grandparent % 2));
    }
}
