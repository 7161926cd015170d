//! Finds each node's parent with no lists of neighbours, by peeling leaves off the tree.
//!
//! Each node keeps the count of its neighbours and their XOR. A leaf has one neighbour, so its XOR is its parent.
//! Taking the leaf away changes the count and the XOR of its parent, which may then be a leaf in its turn.

use super::{Node, Tree};
use crate::simd::{pages, prefetch};
use crate::Edges;

/// How many leaves ahead a parent is fetched.
const LOOK_AHEAD: usize = 16;

impl<W: Copy> Edges<W> {
    /// The tree that these edges make, with `root` as its root. Their directions do not matter.
    /// Panics unless they join all the nodes with no cycle. O(nodes).
    pub fn rooted_at(&self, root: usize) -> Tree<W> {
        let count = self.node_count;
        assert!(root < count, "the root, {root}, is outside 0..{count}");
        assert!(
            self.list.len() == count - 1,
            "a tree of {count} nodes cannot have {} edges",
            self.list.len()
        );
        let mut nodes = pages::filled(Node { parent: 0, subtree_size: 1, degree: 0 }, count);
        for &(first, second, _) in &self.list {
            for (node, neighbour) in [(first, second), (second, first)] {
                nodes[node as usize].parent ^= neighbour;
                nodes[node as usize].degree += 1;
            }
        }
        // With two more edges, the root never becomes a leaf.
        nodes[root].degree += 2;
        let upwards = peel(&mut nodes);
        assert!(upwards.len() == count - 1, "the edges are not a tree: they have a cycle");
        let weights = self.weights_to_parents(root, &nodes);
        Tree { root, nodes, upwards, weights, layout: Default::default() }
    }

    fn weights_to_parents(&self, root: usize, nodes: &[Node]) -> Vec<W> {
        let Some(&(_, _, any_weight)) = self.list.first() else { return Vec::new() };
        let mut weights = pages::filled(any_weight, nodes.len());
        if std::mem::size_of::<W>() > 0 {
            for &(first, second, weight) in &self.list {
                let is_first_the_child = first as usize != root && nodes[first as usize].parent == second;
                weights[if is_first_the_child { first } else { second } as usize] = weight;
            }
        }
        weights
    }
}

/// Takes leaves away for as long as there are any, and lists them in that order.
fn peel(nodes: &mut [Node]) -> Vec<u32> {
    // A node is always written at `end`, and `end` moves on only if the node is a leaf. That saves a branch.
    let (mut leaves, mut end) = (pages::filled(0, nodes.len() + 2 * LOOK_AHEAD), 0);
    for (number, node) in nodes.iter().enumerate() {
        leaves[end] = number as u32;
        end += usize::from(node.degree == 1);
    }
    let mut next = 0;
    while next < end {
        prefetch(nodes, leaves[next + 2 * LOOK_AHEAD] as usize);
        prefetch(nodes, nodes[leaves[next + LOOK_AHEAD] as usize].parent as usize);
        let number = leaves[next];
        let leaf = nodes[number as usize];
        if leaf.degree == 0 {
            // The leaf's only neighbour was a leaf too, so the root is not connected to them.
            return Vec::new();
        }
        let parent = &mut nodes[leaf.parent as usize];
        parent.parent ^= number;
        parent.subtree_size += leaf.subtree_size;
        parent.degree -= 1;
        leaves[end] = leaf.parent;
        end += usize::from(parent.degree == 1);
        next += 1;
    }
    leaves.truncate(end);
    leaves
}
