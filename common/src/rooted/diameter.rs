//! A longest path. At its highest node it joins the two longest ways down, so one pass from the leaves finds it.

use super::Tree;
use crate::simd::pages;

impl Tree {
    /// A path with the most edges: their number, and its nodes with both ends included. O(nodes).
    pub fn diameter(&self) -> (usize, Vec<usize>) {
        let (length, path) = self.longest_path(|()| 1);
        (length as usize, path)
    }
}

impl<W: Copy> Tree<W> {
    /// A path of the greatest total weight: that weight, and its nodes with both ends included. O(nodes).
    ///
    /// Weights are integers or `bool`s. Panics on a negative weight, or a total that does not fit in 64 bits.
    pub fn diameter_weighted(&self) -> (u64, Vec<usize>)
    where
        W: TryInto<u64>,
    {
        self.longest_path(|weight| {
            weight.try_into().ok().expect("a weight is negative, or does not fit in 64 bits")
        })
    }

    fn longest_path(&self, length_of: impl Fn(W) -> u64) -> (u64, Vec<usize>) {
        let sum = |first: u64, second| first.checked_add(second).expect("a distance does not fit in 64 bits");
        // For each node, the longest way down that is known so far: its length, and the node where it ends.
        let mut downs = pages::collected((0..self.nodes.len()).map(|node| (0, node)));
        let (mut longest, mut top, mut ends) = (0, self.root, (self.root, self.root));
        for &node in &self.upwards {
            let (node, parent) = (node as usize, self.nodes[node as usize].parent as usize);
            let (known, offer) =
                (downs[parent], (sum(downs[node].0, length_of(self.weights[node])), downs[node].1));
            if sum(known.0, offer.0) > longest {
                (longest, top, ends) = (known.0 + offer.0, parent, (known.1, offer.1));
            }
            downs[parent] = if offer.0 > known.0 { offer } else { known };
        }
        (longest, self.path_over(top, ends.0, ends.1))
    }
}
