use kit::{lines, require, Kit, Reader, Source, Verdict};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn heights(source: &mut Source) -> String {
    let (n, top) = (source.size(1..=100), source.choice(&[9, 1, 1000]));
    format!("{n}\n{}", lines(source.grid(n, n, |source| source.int(0..=top))))
}

fn blocks(source: &mut Source) -> String {
    let (n, percent) = (source.size(1..=100), source.choice(&[30, 2, 10, 45]));
    format!("{n}\n{}", lines(source.grid(n, n, |source| u8::from(source.chance(percent)))))
}

/// Tab-separated, with open corners.
fn maze(source: &mut Source) -> String {
    let (rows, columns) = (source.size(1..=50), source.size(1..=50));
    let mut cells = source.grid(rows, columns, |source| if source.chance(20) { "1" } else { "0" });
    (cells[0][0], cells[rows - 1][columns - 1]) = ("0", "0");
    cells.iter().map(|row| row.join("\t") + "\n").collect()
}

/// The least cost from corner to corner, or -1. `reach` is how far a step goes, counted along both axes.
fn cheapest(grid: Vec<Vec<i64>>, reach: usize, enter: fn(i64, i64) -> Option<i64>) -> String {
    let last = (grid.len() - 1, grid[0].len() - 1);
    let mut seen = vec![vec![false; last.1 + 1]; last.0 + 1];
    let mut frontier =
        BinaryHeap::from_iter(enter(0, grid[0][0]).map(|cost| Reverse((cost, 0_usize, 0_usize))));
    while let Some(Reverse((cost, row, column))) = frontier.pop() {
        if (row, column) == last {
            return cost.to_string();
        }
        let around = |middle: usize, last: usize| middle.saturating_sub(1)..=last.min(middle + 1);
        for (y, x) in around(row, last.0).flat_map(|y| around(column, last.1).map(move |x| (y, x))) {
            if y.abs_diff(row) + x.abs_diff(column) <= reach && !std::mem::replace(&mut seen[y][x], true) {
                frontier.extend(enter(cost, grid[y][x]).map(|cost| Reverse((cost, y, x))));
            }
        }
    }
    "-1".to_owned()
}

fn one_more_cell(cells: i64, blocked: i64) -> Option<i64> {
    (blocked == 0).then_some(cells + 1)
}

fn fewest_cells(input: &mut Reader) -> String {
    let text = input.text();
    cheapest(text.lines().map(|line| Reader::new(line).rest()).collect(), 1, one_more_cell)
}

fn is_as_short(_: &mut Reader, output: &mut Reader, answer: &mut Reader) -> Verdict {
    let (path, fewest): (Vec<String>, i64) = (output.rest(), answer.read());
    require!(path == ["-1"] && fewest == -1 || path.len() as i64 == fewest, "{fewest} cells are enough");
    Ok(())
}

fn main() {
    let lowest_level = |input: &mut Reader| cheapest(input.square_grid(), 1, |level, it| Some(level.max(it)));
    let tiles = Kit::new().generator(blocks).brute(|input| cheapest(input.square_grid(), 2, one_more_cell));
    let maze = Kit::new().generator(maze).brute(fewest_cells).checker(is_as_short);
    Kit::new().generator(heights).brute(lowest_level).group("tiles", tiles).group("maze", maze).run()
}
