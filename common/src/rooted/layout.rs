//! Depths, a depth-first order, and the chains that find a lowest common ancestor.
//!
//! A child is *heavy* if its subtree holds more than half of its parent's. Heavy children continue their parent's
//! *chain*, and every other node is the *head* of a new one. The subtree at least doubles on each step up from
//! a head, so the way to the root crosses at most log₂ n chains.

use super::Node;
use crate::simd::pages;

#[derive(Clone, Debug)]
pub struct Layout {
    pub order: Vec<usize>,
    pub places: Vec<Place>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    pub depth: u32,
    pub position: u32,
    /// The position of the head of the node's chain, and the parent of that head.
    head_position: u32,
    above_head: u32,
}

impl Layout {
    pub fn new(root: usize, nodes: &[Node], upwards: &[u32]) -> Self {
        let (mut order, mut places) =
            (pages::filled(root, nodes.len()), pages::filled(Place::default(), nodes.len()));
        // For each node, how many positions of its subtree have been given out.
        let mut taken = pages::filled(1, nodes.len());
        for &node in upwards.iter().rev() {
            let Node { parent, subtree_size, .. } = nodes[node as usize];
            let above = places[parent as usize];
            let (depth, position) = (above.depth + 1, above.position + taken[parent as usize]);
            taken[parent as usize] += subtree_size;
            order[position as usize] = node as usize;
            places[node as usize] = if 2 * subtree_size > nodes[parent as usize].subtree_size {
                Place { depth, position, ..above }
            } else {
                Place { depth, position, head_position: position, above_head: parent }
            };
        }
        Self { order, places }
    }

    #[inline]
    pub fn lca(&self, mut first: usize, mut second: usize) -> usize {
        loop {
            let (one, other) = (&self.places[first], &self.places[second]);
            if one.head_position == other.head_position {
                return if one.depth < other.depth { first } else { second };
            }
            // The head that is later in the order cannot be an ancestor of both nodes, so its chain is left.
            if one.head_position > other.head_position {
                first = one.above_head as usize;
            } else {
                second = other.above_head as usize;
            }
        }
    }
}
