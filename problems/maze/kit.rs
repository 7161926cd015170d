//! Mazes for `judge stress`, their paths by a plain queue, and a checker that takes any shortest path.

#[path = "src/layout.rs"]
mod layout;
#[path = "src/line.rs"]
mod line;
#[path = "src/read.rs"]
#[allow(dead_code)]
mod read;
#[path = "src/title.rs"]
mod title;

use kit::{require, Kit, Reader, Source, Verdict};
use std::collections::{HashMap, VecDeque};

/// A row and a column, counted from 1.
type Cell = (usize, usize);

/// At these widths an empty edge could be margin or corridor.
const AMBIGUOUS_WIDTHS: [usize; 3] = [1, 19, 20];

/// Scattered walls, or a few flaws in corridors along the rows, along the columns, or on a lattice.
fn generate(source: &mut Source) -> String {
    let (rows, columns) = (source.size(1..=1001), source.size(1..=1001));
    let (shape, percent) = (source.choice(&[0, 0, 1, 2, 3, 3]), source.choice(&[25, 0, 0, 2, 10, 38]));
    let draws = source.grid(rows, columns, |source| (source.chance(percent), source.chance(40)));
    let is_wall = |row: usize, column: usize| {
        let (flaw, is_closed) = draws[row][column];
        let planned = match shape {
            1 => row % 2 == 1 && column != if row % 4 == 1 { columns - 1 } else { 0 },
            2 => column % 2 == 1 && row != if column % 4 == 1 { rows - 1 } else { 0 },
            3 => row % 2 + column % 2 + usize::from(is_closed) >= 2,
            _ => false,
        };
        planned != flaw && ![(0, 0), (rows - 1, columns - 1)].contains(&(row, column))
    };
    let open = if AMBIGUOUS_WIDTHS.contains(&columns) { "0" } else { "" };
    let line =
        |row| (0..columns).map(|column| if is_wall(row, column) { "1" } else { open }).collect::<Vec<_>>();
    (0..rows).map(|row| line(row).join("\t") + "\n").collect()
}

fn brute(input: &mut Reader) -> String {
    let open = open_cells(input, None);
    let exit = (open.len(), open[0].len());
    assert!(is_open(&open, (1, 1)) && is_open(&open, exit), "a corner is a wall");
    let (mut toward_exit, mut queue) = (HashMap::from([(exit, exit)]), VecDeque::from([exit]));
    while let Some((row, column)) = queue.pop_front() {
        for next in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)] {
            if is_open(&open, next) && !toward_exit.contains_key(&next) {
                toward_exit.insert(next, (row, column));
                queue.push_back(next);
            }
        }
    }
    if !toward_exit.contains_key(&(1, 1)) {
        return "-1".to_owned();
    }
    let path = std::iter::successors(Some((1, 1)), |&cell| (cell != exit).then(|| toward_exit[&cell]));
    path.map(|(row, column)| format!("{row}|{column}\n")).collect()
}

fn check(input: &mut Reader, output: &mut Reader, answer: &mut Reader) -> Verdict {
    let (given, known): (Vec<String>, Vec<String>) = (output.rest(), answer.rest());
    if given == known {
        return Ok(());
    }
    require!(given != ["-1"], "it prints -1, but there is a path of {} cells", known.len());
    let open = open_cells(input, known.last().and_then(|exit| cell(exit)));
    let path = given.iter().map(|token| cell(token).ok_or(format!("`{token}` is not row|column")));
    let path = path.collect::<Result<Vec<Cell>, _>>()?;
    let exit = (open.len(), open[0].len());
    require!(path.first() == Some(&(1, 1)), "the path does not start at 1|1");
    require!(path.last() == Some(&exit), "the path does not end at {}|{}", exit.0, exit.1);
    for (step, to) in path.windows(2).zip(&given[1..]) {
        require!(is_open(&open, step[1]), "{to} is not an open cell");
        require!(
            step[0].0.abs_diff(step[1].0) + step[0].1.abs_diff(step[1].1) == 1,
            "{to} is not one step on"
        );
    }
    assert!(
        known != ["-1"] && known.len() <= path.len(),
        "the output is a shorter path than the expected answer"
    );
    require!(path.len() == known.len(), "the path has {} cells, but {} are enough", path.len(), known.len());
    Ok(())
}

fn cell(token: &str) -> Option<Cell> {
    let (row, column) = token.split_once('|')?;
    Some((row.parse().ok()?, column.parse().ok()?)).filter(|(row, column)| format!("{row}|{column}") == token)
}

/// A plain table is read here, so that stress tests the solver's reader too. Other forms are left to that
/// reader. A known `exit` stands in for the `--size` that the case's group may have.
fn open_cells(input: &mut Reader, exit: Option<Cell>) -> Vec<Vec<bool>> {
    let text = input.text();
    let rows: Vec<Vec<&str>> = text.lines().map(|line| line.split('\t').collect()).collect();
    let width = rows.first().expect("the input is empty").len();
    let is_plain =
        |cell: &&str| ["0", "1"].contains(cell) || cell.is_empty() && !AMBIGUOUS_WIDTHS.contains(&width);
    if rows.iter().all(|row| row.len() == width && row.iter().all(is_plain)) {
        return rows.iter().map(|row| row.iter().map(|&cell| cell != "1").collect()).collect();
    }
    let read = |size| read::maze(&mut common::Scanner::new(text.as_bytes()), size).map(|(maze, _)| maze);
    let maze = match read(None) {
        Ok(maze) if exit.is_none_or(|exit| exit == maze.size()) => maze,
        _ => read(exit).unwrap_or_else(|error| panic!("{error}")),
    };
    let (rows, columns) = maze.size();
    (0..rows).map(|row| (0..columns).map(|column| maze.is_open((row, column))).collect()).collect()
}

fn is_open(open: &[Vec<bool>], (row, column): Cell) -> bool {
    open.get(row.wrapping_sub(1)).and_then(|cells| cells.get(column.wrapping_sub(1))) == Some(&true)
}

fn main() {
    Kit::new().generator(generate).brute_up_to(200, brute).checker(check).run()
}
