//! Square grids, row by row, of 0 for open and 1 for a wall. The corners are open.

use std::collections::VecDeque;

use super::{from_fn, neighbours};
use crate::random::Random;

/// Random walls, and then the fewest of them cleared that join the corners, by a 0-1 BFS.
pub fn noise(side: usize, percent: usize, has_diagonals: bool, random: &mut Random) -> Vec<u32> {
    let mut grid = from_fn(side, |_, _| u32::from(random.below(100) < percent));
    let last = grid.len() - 1;
    let mut parents = vec![u32::MAX; grid.len()];
    parents[0] = 0;
    let mut queue = VecDeque::from([0]);
    while let Some(cell) = queue.pop_front().filter(|&cell| cell != last) {
        for next in neighbours(cell, side, has_diagonals) {
            if parents[next] == u32::MAX {
                parents[next] = cell as u32;
                if grid[next] == 0 {
                    queue.push_front(next);
                } else {
                    queue.push_back(next);
                }
            }
        }
    }
    for cell in std::iter::successors(Some(last), |&cell| (cell != 0).then(|| parents[cell] as usize)) {
        grid[cell] = 0;
    }
    grid
}

/// `grid` with a wall right across its middle.
pub fn walled(mut grid: Vec<u32>, side: usize) -> Vec<u32> {
    grid[side / 2 * side..][..side].fill(1);
    grid
}

pub fn transposed(grid: &[u32], side: usize) -> Vec<u32> {
    from_fn(side, |row, column| grid[column * side + row])
}

/// One corridor of `width` rows that runs to and fro.
pub fn serpentine(side: usize, width: usize) -> Vec<u32> {
    from_fn(side, |row, column| {
        let is_gap =
            if (row / (width + 1)).is_multiple_of(2) { column + width >= side } else { column < width };
        u32::from(row % (width + 1) == width && row + 1 < side && !is_gap)
    })
}

/// One corridor that runs to and fro along the diagonals, between walls two cells thick.
pub fn diagonal(side: usize) -> Vec<u32> {
    from_fn(side, |row, column| {
        let (band, offset) = ((row + column) / 4, (row + column) % 4);
        let is_gap =
            if band % 2 == 0 { row == 0 || column + 1 == side } else { column == 0 || row + 1 == side };
        u32::from(offset >= 2 && !is_gap)
    })
}

/// A corridor along the top with a dead end down every second column, and one that leads on.
pub fn comb(side: usize) -> Vec<u32> {
    from_fn(side, |row, column| u32::from(row > 0 && (side - column).is_multiple_of(2)))
}

/// Two interleaved arms, one from each corner, joined in the middle.
pub fn spiral(side: usize) -> Vec<u32> {
    let mut grid = vec![1; side * side];
    let (last, side) = (grid.len() - 1, side as isize);
    let index = |row, column| {
        ((0..side).contains(&row) && (0..side).contains(&column)).then(|| (row * side + column) as usize)
    };
    let (mut row, mut column, mut down, mut right, mut turns) = (0, 0, 0, 1, 0);
    while turns < 2 {
        let cell = (row * side + column) as usize;
        (grid[cell], grid[last - cell]) = (0, 0);
        let (y, x) = (row + down, column + right);
        let around = [(y, x), (y + down, x + right), (y + right, x - down), (y - right, x + down)];
        let touches = around.iter().any(|&(y, x)| index(y, x).is_some_and(|cell| grid[cell] == 0));
        if index(y, x).is_some() && !touches {
            (row, column, turns) = (y, x, 0);
        } else {
            (down, right, turns) = (right, -down, turns + 1);
        }
    }
    let (y, x) = (side - 1 - row, side - 1 - column);
    while (row, column) != (y, x) {
        if row != y {
            row += (y - row).signum();
        } else {
            column += (x - column).signum();
        }
        grid[(row * side + column) as usize] = 0;
    }
    grid
}

/// A maze with one path between any two cells, carved depth first. An even side leaves the exit a diagonal step away.
pub fn perfect(side: usize, random: &mut Random) -> Vec<u32> {
    let mut grid = vec![1; side * side];
    let mut stack = vec![0];
    grid[0] = 0;
    while let Some(&cell) = stack.last() {
        let (row, column) = (cell / side, cell % side);
        let around = [
            (row > 1).then(|| cell - 2 * side),
            (row + 2 < side).then(|| cell + 2 * side),
            (column > 1).then(|| cell - 2),
            (column + 2 < side).then(|| cell + 2),
        ];
        let choices: Vec<usize> = around.into_iter().flatten().filter(|&next| grid[next] == 1).collect();
        if choices.is_empty() {
            stack.pop();
        } else {
            let next = choices[random.below(choices.len())];
            (grid[next], grid[(cell + next) / 2]) = (0, 0);
            stack.push(next);
        }
    }
    grid[side * side - 1] = 0;
    grid
}

/// A perfect maze with a tenth of its wall cells knocked out.
pub fn rooms(side: usize, random: &mut Random) -> Vec<u32> {
    perfect(side, random).into_iter().map(|cell| u32::from(cell == 1 && random.below(10) != 0)).collect()
}

/// Corridors carved depth first one cell at a time, so that the walls form no lattice.
pub fn burrow(side: usize, random: &mut Random) -> Vec<u32> {
    let mut grid = vec![1; side * side];
    let mut stack = vec![grid.len() / 2];
    while let Some(&cell) = stack.last() {
        grid[cell] = 0;
        let open_around = |cell| neighbours(cell, side, false).filter(|&next| grid[next] == 0).count();
        let choices: Vec<usize> =
            neighbours(cell, side, false).filter(|&next| grid[next] == 1 && open_around(next) == 1).collect();
        if choices.is_empty() {
            stack.pop();
        } else {
            stack.push(choices[random.below(choices.len())]);
        }
    }
    let last = grid.len() - 1;
    for offset in (0..4).flat_map(|row| (0..4).map(move |column| row * side + column)) {
        (grid[offset], grid[last - offset]) = (0, 0);
    }
    grid
}
