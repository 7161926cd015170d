//! The solvers as most contestants would write them: proconio, `VecDeque` and `BinaryHeap`.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::io::{self, BufWriter, Write};

use proconio::input;

type Cell = (usize, usize);

const MOVES: [(isize, isize); 8] = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
const UNSEEN: u32 = u32::MAX;

fn neighbours((row, column): Cell, side: usize, moves: usize) -> impl Iterator<Item = Cell> {
    let step = move |&(down, right)| (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
    MOVES[..moves].iter().map(step).filter(move |&(row, column)| row < side && column < side)
}

/// Distances from the bottom-right corner, until the top-left one is reached.
fn distances(walls: &[Vec<u8>], moves: usize) -> Vec<Vec<u32>> {
    let side = walls.len();
    let mut distance = vec![vec![UNSEEN; side]; side];
    let mut queue = VecDeque::new();
    if walls[side - 1][side - 1] == 0 {
        distance[side - 1][side - 1] = 0;
        queue.push_back((side - 1, side - 1));
    }
    while let Some(cell) = queue.pop_front().filter(|&cell| cell != (0, 0)) {
        for (row, column) in neighbours(cell, side, moves) {
            if walls[row][column] == 0 && distance[row][column] == UNSEEN {
                distance[row][column] = distance[cell.0][cell.1] + 1;
                queue.push_back((row, column));
            }
        }
    }
    distance
}

fn safe_tiles() {
    input! { side: usize, walls: [[u8; side]; side] }
    match distances(&walls, 8)[0][0] {
        UNSEEN => println!("-1"),
        steps => println!("{}", steps + 1),
    }
}

fn maze() -> io::Result<()> {
    // proconio splits at white space, which would lose the empty cells.
    let row = |line: &str| line.split('\t').map(|cell| u8::from(cell == "1")).collect();
    let walls: Vec<Vec<u8>> = io::read_to_string(io::stdin())?.lines().map(row).collect();
    let distance = distances(&walls, 4);
    let mut out = BufWriter::new(io::stdout().lock());
    if distance[0][0] == UNSEEN {
        return writeln!(out, "-1");
    }
    let mut next = Some((0, 0));
    while let Some((row, column)) = next {
        writeln!(out, "{}|{}", row + 1, column + 1)?;
        next =
            neighbours((row, column), walls.len(), 4).find(|&(y, x)| distance[y][x] < distance[row][column]);
    }
    Ok(())
}

fn swim() {
    input! { side: usize, heights: [[u32; side]; side] }
    let mut is_seen = vec![vec![false; side]; side];
    let mut heap = BinaryHeap::from([Reverse((heights[0][0], (0, 0)))]);
    while let Some(Reverse((level, cell))) = heap.pop() {
        if cell == (side - 1, side - 1) {
            return println!("{level}");
        }
        for (row, column) in neighbours(cell, side, 4) {
            if !std::mem::replace(&mut is_seen[row][column], true) {
                heap.push(Reverse((level.max(heights[row][column]), (row, column))));
            }
        }
    }
}

fn sum() {
    input! { count: usize, values: [u64; count] }
    println!("{}", values.iter().sum::<u64>());
}

fn main() -> io::Result<()> {
    match std::env::args().nth(1).as_deref() {
        Some("safe-tiles") => safe_tiles(),
        Some("maze") => maze()?,
        Some("swim") => swim(),
        Some("sum") => sum(),
        _ => return Err(io::Error::other("usage: bench-everyday safe-tiles|maze|swim|sum")),
    }
    Ok(())
}
