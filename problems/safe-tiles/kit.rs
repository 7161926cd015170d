//! Grids for `judge stress`, and their answers by a plain queue.

use kit::{lines, Kit, Reader, Source};
use std::collections::VecDeque;

/// Scattered blocks on an open field, or a few flaws in stripes, bands or diagonals.
fn generate(source: &mut Source) -> String {
    let n = source.size(1..=2000);
    let pattern = source.choice::<fn(usize, usize, usize) -> bool>(&[
        |_, _, _| false,
        |_, _, _| false,
        |row, column, n| row % 2 == 1 && column != if row % 4 == 1 { n - 1 } else { 0 },
        |row, column, n| column % 2 == 1 && row != if column % 4 == 1 { n - 1 } else { 0 },
        |row, column, _| row % 7 >= 5 && column % 23 != row % 23,
        |row, column, _| (row + column) % 4 >= 2 && row % 11 != 0,
    ]);
    let percent = source.choice(&[30, 0, 2, 10, 45, 57]);
    let mut grid = source.grid(n, n, |source| source.chance(percent));
    for (row, cells) in grid.iter_mut().enumerate() {
        cells.iter_mut().enumerate().for_each(|(column, cell)| *cell ^= pattern(row, column, n));
    }
    grid[0][0] = source.chance(3);
    grid[n - 1][n - 1] = source.chance(3);
    format!("{n}\n{}", lines(grid.into_iter().map(|row| row.into_iter().map(u8::from))))
}

fn brute(input: &mut Reader) -> String {
    let mut blocked: Vec<Vec<u8>> = input.square_grid();
    let n = blocked.len();
    let mut queue = VecDeque::from([(0_usize, 0_usize, 1)]);
    while let Some((row, column, tiles)) = queue.pop_front() {
        if std::mem::replace(&mut blocked[row][column], 1) == 1 {
            continue;
        }
        if (row, column) == (n - 1, n - 1) {
            return tiles.to_string();
        }
        let around = |middle: usize| middle.saturating_sub(1)..n.min(middle + 2);
        queue.extend(around(row).flat_map(|row| around(column).map(move |column| (row, column, tiles + 1))));
    }
    "-1".to_owned()
}

fn main() {
    Kit::new().generator(generate).brute_up_to(200, brute).run()
}
