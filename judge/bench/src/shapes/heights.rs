//! Square grids of heights, row by row.

use super::from_fn;
use crate::random::Random;

/// A permutation: 0 and 1 in the corners, then the open cells of `walls` shuffled, then the rest shuffled.
pub fn ranked(walls: &[u32], random: &mut Random) -> Vec<u32> {
    let last = walls.len() - 1;
    let mut order = vec![0, last];
    for kind in [0, 1] {
        let start = order.len();
        order.extend((1..last).filter(|&cell| walls[cell] == kind));
        random.shuffle(&mut order[start..]);
    }
    let mut heights = vec![0; walls.len()];
    for (rank, cell) in (0..).zip(order) {
        heights[cell] = rank;
    }
    heights
}

/// Independent heights up to `highest`, with 0 in the corners.
pub fn uniform(side: usize, highest: usize, random: &mut Random) -> Vec<u32> {
    let mut heights = from_fn(side, |_, _| random.below(highest + 1) as u32);
    (heights[0], heights[side * side - 1]) = (0, 0);
    heights
}

/// Slopes that rise cell by cell from both corners to the middle row, with no height twice on either.
pub fn ridge(side: usize) -> Vec<u32> {
    let last = side * side - 1;
    (0..=last).map(|cell| cell.min(last - cell) as u32).collect()
}

/// Three octaves of value noise, below 1000, sloping down to 0 at the two corners.
pub fn terrain(side: usize, random: &mut Random) -> Vec<u32> {
    let mut sums = vec![0; side * side];
    for (hills, weight) in [(8, 4), (16, 2), (32, 1)] {
        let knots: Vec<usize> = (0..(hills + 1) * (hills + 1)).map(|_| random.below(1000)).collect();
        // The knot before a row or column, and the smoothed way to the next, in 1024ths.
        let place = |index: usize| {
            let position = index * hills * 1024 / side;
            let part = position % 1024;
            (position / 1024, (part * part * (3072 - 2 * part)) >> 20)
        };
        for (cell, sum) in sums.iter_mut().enumerate() {
            let ((y, down), (x, right)) = (place(cell / side), place(cell % side));
            let row = |y: usize| {
                knots[y * (hills + 1) + x] * (1024 - right) + knots[y * (hills + 1) + x + 1] * right
            };
            *sum += weight * (row(y) * (1024 - down) + row(y + 1) * down);
        }
    }
    let slope = side / 4 + 1;
    from_fn(side, |row, column| {
        let from_corner = (row + column).min(2 * side - 2 - row - column);
        ((sums[row * side + column] * from_corner.min(slope) / slope / 7) >> 20) as u32
    })
}
