//! What the property tests share.

use std::io::{self, Read};
use std::ops::Range;

/// Sizes on both sides of where a tile, a block, a window and a word end.
pub const SIDES: [usize; 20] = [1, 2, 3, 7, 8, 9, 15, 16, 17, 23, 24, 25, 31, 32, 33, 63, 64, 65, 97, 129];

/// Seeded xorshift, since the library has no dependencies.
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) | 1)
    }

    pub fn bits(&mut self) -> u64 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        self.0
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

/// A source that hands out at most `step` bytes a read, so that the buffer ends anywhere.
pub struct Trickle<'a> {
    pub text: &'a [u8],
    pub step: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let room = buffer.len().min(self.step);
        self.text.read(&mut buffer[..room])
    }
}

/// Two tests that run a `fn(&mut Random)` on many seeds: a quick one, and an ignored one that goes much further.
macro_rules! sweep {
    ($check:ident, $quick:literal, $long:literal) => {
        mod $check {
            #[test]
            fn quick() {
                $crate::testing::on_seeds(0..$quick, super::$check);
            }

            #[test]
            #[ignore = "slow"]
            fn long() {
                $crate::testing::on_seeds($quick..$long, super::$check);
            }
        }
    };
}
pub(crate) use sweep;

pub fn on_seeds(seeds: Range<u64>, check: fn(&mut Random)) {
    for seed in seeds {
        // The harness shows this only for a test that fails.
        println!("seed {seed}");
        check(&mut Random::new(seed));
    }
}

/// Each node's distance from `starts` over `edges`, by Bellman and Ford's method.
pub fn plain_distances(nodes: usize, edges: &[(usize, usize, u64)], starts: &[usize]) -> Vec<Option<u64>> {
    let mut distances = vec![None; nodes];
    starts.iter().for_each(|&start| distances[start] = Some(0));
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for &(from, to, weight) in edges.iter().chain(edges.iter().rev()) {
            let offer = distances[from].map(|distance: u64| distance + weight);
            if offer.is_some() && (distances[to].is_none() || offer < distances[to]) {
                (distances[to], has_changed) = (offer, true);
            }
        }
    }
    distances
}

/// The weight of `path` over `edges`. Panics unless it leads from one of `starts` to `goal`.
pub fn weight_of(path: &[usize], edges: &[(usize, usize, u64)], starts: &[usize], goal: usize) -> u64 {
    assert!(starts.contains(&path[0]) && path.last() == Some(&goal), "{path:?}");
    let lightest = |step: &[usize]| {
        let between = edges.iter().filter(|edge| [edge.0, edge.1] == step);
        between.map(|edge| edge.2).min().expect("each step is an edge")
    };
    path.windows(2).map(lightest).sum()
}

/// Each node's component over `edges`, numbered in the order of their first nodes, and their sizes.
/// A node that is not `is_member` has none.
pub fn plain_components(
    nodes: usize,
    edges: &[(usize, usize, u64)],
    is_member: impl Fn(usize) -> bool,
) -> (Vec<Option<usize>>, Vec<usize>) {
    let mut neighbours = vec![Vec::new(); nodes];
    for &(from, to, _) in edges {
        neighbours[from].push(to);
        neighbours[to].push(from);
    }
    let (mut labels, mut sizes) = (vec![None; nodes], Vec::new());
    for first in 0..nodes {
        let (mut stack, mut size) = (vec![first], 0);
        while let Some(node) = stack.pop() {
            if is_member(node) && labels[node].is_none() {
                (labels[node], size) = (Some(sizes.len()), size + 1);
                stack.extend(&neighbours[node]);
            }
        }
        sizes.extend((size > 0).then_some(size));
    }
    (labels, sizes)
}
