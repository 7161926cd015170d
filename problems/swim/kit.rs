//! Pools for `judge stress`, and their answers by always going on from the cheapest cell.

use kit::{lines, Kit, Reader, Source};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Noise, LeetCode's permutation, a slope, or a low channel that winds along the rows or the columns.
fn generate(source: &mut Source) -> String {
    let n = source.size(1..=1000);
    let (shape, top) = (source.choice(&[0, 0, 1, 2, 3, 4]), source.choice(&[9, 1, 1000, u32::MAX]));
    let noise = source.grid(n, n, |source| source.int(0..=top));
    let order = source.permutation(if shape == 1 { n * n } else { 0 });
    let height = |row: usize, column: usize| match (shape, noise[row][column]) {
        (1, _) => order[row * n + column] as u32 - 1,
        (2, noise) => noise % 10 + 3 * (row + column).min(2 * n - 2 - row - column) as u32,
        (3, noise) if !is_serpentine_wall(row, column, n) => noise / 2,
        (4, noise) if !is_serpentine_wall(column, row, n) => noise / 2,
        (3 | 4, noise) => top - noise / 2,
        (_, noise) => noise,
    };
    format!("{n}\n{}", lines((0..n).map(|row| (0..n).map(move |column| height(row, column)))))
}

fn generate_blocked(source: &mut Source) -> String {
    let n = source.size(1..=1000);
    let (shape, percent) = (source.choice(&[0, 0, 1, 2]), source.choice(&[25, 0, 1, 10, 38]));
    let noise = source.grid(n, n, |source| source.chance(percent));
    let is_blocked = |row: usize, column: usize| match shape {
        1 => noise[row][column] ^ is_serpentine_wall(row, column, n),
        2 => noise[row][column] ^ is_serpentine_wall(column, row, n),
        _ => noise[row][column],
    };
    format!("{n}\n{}", lines((0..n).map(|row| (0..n).map(move |column| u8::from(is_blocked(row, column))))))
}

fn is_serpentine_wall(row: usize, column: usize, n: usize) -> bool {
    row % 2 == 1 && column != if row % 4 == 1 { n - 1 } else { 0 }
}

fn brute(input: &mut Reader) -> String {
    cheapest(input, |level, height| Some(level.max(height))).unwrap().to_string()
}

fn brute_blocked(input: &mut Reader) -> String {
    let cells = cheapest(input, |cells, blocked| (blocked == 0).then_some(cells + 1));
    (cells.unwrap_or(0) - 1).to_string()
}

/// The least cost from corner to corner, where `enter` gives the cost after entering a cell.
fn cheapest(input: &mut Reader, enter: fn(i64, i64) -> Option<i64>) -> Option<i64> {
    let grid: Vec<Vec<i64>> = input.square_grid();
    let n = grid.len();
    let mut seen = vec![vec![false; n]; n];
    let mut frontier = BinaryHeap::from([Reverse((enter(0, grid[0][0])?, 0_usize, 0_usize))]);
    loop {
        let Reverse((cost, row, column)) = frontier.pop()?;
        if (row, column) == (n - 1, n - 1) {
            return Some(cost);
        }
        for (row, column) in [
            (row.wrapping_sub(1), column),
            (row + 1, column),
            (row, column.wrapping_sub(1)),
            (row, column + 1),
        ] {
            if row < n && column < n && !std::mem::replace(&mut seen[row][column], true) {
                frontier.extend(enter(cost, grid[row][column]).map(|cost| Reverse((cost, row, column))));
            }
        }
    }
}

fn main() {
    let blocked = Kit::new().generator(generate_blocked).brute_up_to(200, brute_blocked);
    Kit::new().generator(generate).brute_up_to(140, brute).group("blocked", blocked).run()
}
