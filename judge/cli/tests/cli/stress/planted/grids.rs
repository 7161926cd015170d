use std::collections::VecDeque;

type Cell = (usize, usize);

const FOUR: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const DIAGONALS: [(isize, isize); 4] = [(1, 1), (1, -1), (-1, -1), (-1, 1)];

/// A path from the first cell to `last`, or an empty one.
fn path(
    last: Cell,
    moves: &[(isize, isize)],
    is_open: impl Fn(Cell) -> bool,
    depth_first: bool,
) -> Vec<Cell> {
    let mut from = vec![vec![None; last.1 + 1]; last.0 + 1];
    let mut queue = VecDeque::from([((0, 0), (0, 0))]);
    while let Some((cell, parent)) = if depth_first { queue.pop_back() } else { queue.pop_front() } {
        if cell.0 <= last.0 && cell.1 <= last.1 && is_open(cell) && from[cell.0][cell.1].is_none() {
            from[cell.0][cell.1] = Some(parent);
            let step = |&(down, right)| (cell.0.wrapping_add_signed(down), cell.1.wrapping_add_signed(right));
            queue.extend(moves.iter().map(|direction| (step(direction), cell)));
        }
    }
    let back = |&cell: &Cell| from[cell.0][cell.1].filter(|_| cell != (0, 0));
    let mut path: Vec<Cell> = std::iter::successors(from[last.0][last.1].map(|_| last), back).collect();
    path.reverse();
    path
}

fn main() {
    let bug = std::env::args().nth(1).unwrap();
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    if bug == "depth-first" {
        let rows: Vec<Vec<&str>> = text.lines().map(|line| line.split('\t').collect()).collect();
        let route =
            path((rows.len() - 1, rows[0].len() - 1), &FOUR, |(row, column)| rows[row][column] != "1", true);
        route.iter().for_each(|(row, column)| println!("{}|{}", row + 1, column + 1));
        if route.is_empty() {
            println!("-1");
        }
        return;
    }
    let numbers: Vec<u32> = text.split_whitespace().map(|token| token.parse().unwrap()).collect();
    let n = numbers[0] as usize;
    let (last, at) = ((n - 1, n - 1), |(row, column): Cell| numbers[1 + row * n + column]);
    let lowest_level = |moves, ignores_start| {
        let mut levels = [&[0], &numbers[1..]].concat();
        levels.sort_unstable();
        let is_under = |cell, level| at(cell) <= level || (ignores_start && cell == (0, 0));
        levels[levels
            .partition_point(|&level| path(last, moves, |cell| is_under(cell, level), false).is_empty())]
    };
    let tiles = |moves: &[_], width| {
        let count = path(last, moves, |(row, column)| at((row, column % width)) == 0, false).len();
        if count == 0 {
            -1
        } else {
            count as i64
        }
    };
    match bug.as_str() {
        "ignores-start" => println!("{}", lowest_level(&FOUR, true)),
        "down-and-right" => println!("{}", lowest_level(&FOUR[..2], false)),
        "forgets-a-diagonal" => println!("{}", tiles(&[&FOUR, &DIAGONALS[..3]].concat(), n)),
        "rows-wrap-at-32" => println!("{}", tiles(&[FOUR, DIAGONALS].concat(), 32)),
        _ => unreachable!(),
    }
}
