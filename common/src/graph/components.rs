//! Connected components, by union-find.

use crate::{Cell, Space};

/// The label of a blocked cell.
pub const NONE: u32 = u32::MAX;

/// The connected components of a graph or of a grid, numbered from 0 in the order of their first nodes or cells.
#[derive(Clone, Debug)]
pub struct Components<S> {
    space: S,
    labels: Vec<u32>,
    sizes: Vec<usize>,
}

impl<S> Components<S> {
    /// `parents` is a union-find. For each node, `members` holds its member in that union-find, or [`NONE`].
    pub(crate) fn of_members(space: S, mut members: Vec<u32>, mut parents: Vec<u32>) -> Self {
        let (mut numbers, mut sizes) = (vec![NONE; parents.len()], Vec::new());
        for member in members.iter_mut().filter(|member| **member != NONE) {
            let number = &mut numbers[root(&mut parents, *member) as usize];
            if *number == NONE {
                *number = sizes.len() as u32;
                sizes.push(0);
            }
            sizes[*number as usize] += 1;
            *member = *number;
        }
        Self { space, labels: members, sizes }
    }

    /// How many components there are. O(1).
    pub fn count(&self) -> usize {
        self.sizes.len()
    }

    /// How many nodes or cells each component has. O(1).
    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }
}

impl Components<usize> {
    /// The components of the nodes `0..count`, in which each node is joined to its `successors`.
    /// O(nodes + edges × log nodes) at worst, and close to linear in practice.
    pub fn new<I: IntoIterator<Item = usize>>(
        mut count: usize,
        mut successors: impl FnMut(usize) -> I,
    ) -> Self {
        let nodes = 0..u32::try_from(count).expect("there are fewer than 2^32 nodes");
        let mut parents: Vec<u32> = nodes.clone().collect();
        for node in nodes.clone() {
            for next in successors(node as usize) {
                join(&mut parents, node, count.number(&next) as u32);
            }
        }
        Self::of_members(count, nodes.collect(), parents)
    }

    /// The number of the component that holds `node`. O(1).
    pub fn of(&self, node: usize) -> usize {
        self.labels[node] as usize
    }
}

impl Components<Cell> {
    /// The number of the component that holds `cell`, or `None` if it is blocked. Panics outside the grid. O(1).
    pub fn of(&self, cell: Cell) -> Option<usize> {
        let label = self.labels[{ self.space }.number(&cell)];
        (label != NONE).then_some(label as usize)
    }
}

/// Joins the sets of two members, and says whether they were apart. A set's root is its greatest member.
#[inline]
pub fn join(parents: &mut [u32], first: u32, second: u32) -> bool {
    let (first, second) = (root(parents, first), root(parents, second));
    parents[first.min(second) as usize] = first.max(second);
    first != second
}

/// The root of a member's set. It halves the path on its way.
#[inline]
fn root(parents: &mut [u32], mut member: u32) -> u32 {
    loop {
        let parent = parents[member as usize];
        let grandparent = parents[parent as usize];
        if parent == grandparent {
            return parent;
        }
        parents[member as usize] = grandparent;
        member = grandparent;
    }
}
