//! Depths, a depth-first order, and lowest common ancestors in constant time, by Schieber and Vishkin's method.
//!
//! Count the positions of the order from 1. A subtree is a range of positions, and a node's *label* is the number in
//! its range with the most trailing zeros. The nodes with one label form a *chain* down the tree. The lowest set bit
//! of a label is its *rank*, and on the way to the root each chain has a higher rank than the last.
//!
//! So one word can hold the ranks of all the chains above a node. A rank and the node's own label are enough to
//! rebuild that chain's label, because the two labels agree in all higher bits.

use super::Node;
use crate::simd::pages;

#[derive(Clone, Debug)]
pub struct Layout {
    pub order: Vec<usize>,
    pub places: Vec<Place>,
    /// For each label, the depth and the number of the node just above its chain.
    above_chains: Vec<(u32, u32)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub depth: u32,
    pub position: u32,
    label: u32,
    /// The ranks of the node's own chain and of all those above it.
    ranks: u32,
}

impl Place {
    fn new(depth: u32, position: u32, subtree_size: u32, ranks_above: u32) -> Self {
        let last = position + subtree_size;
        let rank = highest_bit(position ^ last);
        Self { depth, position, label: last & !(rank - 1), ranks: ranks_above | rank }
    }
}

impl Layout {
    pub fn new(root: usize, nodes: &[Node], upwards: &[u32]) -> Self {
        let count = nodes.len();
        let (mut order, mut above_chains) = (pages::filled(root, count), pages::filled((0, 0), count + 1));
        let mut places = pages::filled(Place::new(0, 0, count as u32, 0), count);
        // For each node, how many positions of its subtree have been given out.
        let mut taken = pages::filled(1, count);
        for &node in upwards.iter().rev() {
            let Node { parent, subtree_size, .. } = nodes[node as usize];
            let above = places[parent as usize];
            let position = above.position + taken[parent as usize];
            let place = Place::new(above.depth + 1, position, subtree_size, above.ranks);
            taken[parent as usize] += subtree_size;
            (order[position as usize], places[node as usize]) = (node as usize, place);
            if place.label != above.label {
                above_chains[place.label as usize] = (above.depth, parent);
            }
        }
        Self { order, places, above_chains }
    }

    #[inline]
    pub fn lca(&self, first: usize, second: usize) -> usize {
        let (one, other) = (self.places[first], self.places[second]);
        // The lowest chain above both nodes has a rank that they share, and their labels agree in all higher bits.
        let shared = one.ranks & other.ranks & !(highest_bit((one.label ^ other.label) | 1) - 1);
        let lower_ranks = !shared & (shared - 1);
        // The depth and the number of the node where the way to the root enters that chain.
        let entry = |node: usize, place: Place| match place.ranks & lower_ranks {
            0 => (place.depth, node as u32),
            ranks => {
                let rank = highest_bit(ranks);
                self.above_chains[(place.label & !(rank - 1) | rank) as usize]
            }
        };
        entry(first, one).min(entry(second, other)).1 as usize
    }
}

#[inline]
fn highest_bit(bits: u32) -> u32 {
    1 << bits.ilog2()
}
