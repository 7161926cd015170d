//! A search across a grid of one byte a cell, which says what it costs to enter and by which step it was reached.
//!
//! The bytes lie in one array inside a border of walls, so a step is an addition and needs no test of the edge.
//! The border is as thick as the longest step. One row's right border is the left border of the row below.
//!
//! ```text
//! # # # # #
//!   . . . #      With rows of 4 bytes, the four straight steps are -4, +4, -1 and +1.
//!   . # . #
//!   # # # #
//! ```
//!
//! Whether a neighbour is new cannot be predicted, so nothing branches on it: every neighbour is written to the
//! end of a list, and the list grows only if it was new.

use crate::graph::heap::{assert_exact, extended, RadixHeap};
use crate::simd::{pages, prefetch};
use crate::{Cell, Grid};

/// A byte's low bits say that its cell costs 0, 1 or more to enter.
const FREE: u8 = 0;
pub const UNIT: u8 = 1;
pub const DEAR: u8 = 2;

/// The other bits are 0 until the cell is reached. Then they hold `STEP` times the number of the step that
/// reached it, counted from 1.
const STEP: u8 = 4;
const START: u8 = 9 * STEP;
pub const WALL: u8 = 10 * STEP;

/// An index in the border.
const NO_CELL: u32 = 0;

/// The cells that are expanded together, so that their waits for memory overlap.
const BATCH: usize = 32;

#[derive(Clone, Debug)]
pub struct Marks {
    pub size: (usize, usize),
    pub bytes: Vec<u8>,
    /// The index of the top-left cell, and the bytes from one row to the next.
    first: usize,
    stride: usize,
    /// What each step adds to an index. A step backward wraps around.
    steps: Vec<u32>,
    /// The step that reached each cell, if a byte cannot tell. It is empty for four or eight steps.
    arrivals: Vec<u32>,
}

impl Marks {
    pub fn new<T>(grid: &Grid<T>, steps: &[(isize, isize)], mut mark: impl FnMut(&T) -> u8) -> Self {
        let (rows, columns) = grid.size();
        // A step that is longer than the grid leads nowhere, and must not make the border thicker.
        let steps =
            steps.iter().filter(|step| step.0.unsigned_abs() <= rows && step.1.unsigned_abs() <= columns);
        let (above, beside) = steps.clone().fold((1, 1), |(above, beside), (down, right)| {
            (down.unsigned_abs().max(above), right.unsigned_abs().max(beside))
        });
        let stride = columns + beside;
        let (first, length) = (above * stride + beside, (rows + 2 * above) * stride + beside);
        assert!(u32::try_from(length).is_ok(), "a grid and its border have fewer than 2^32 cells");
        let mut bytes = pages::filled(WALL, length);
        for (row, bytes) in bytes[first..].chunks_mut(stride).take(rows).enumerate() {
            bytes.iter_mut().zip(&grid[row]).for_each(|(byte, value)| *byte = mark(value));
        }
        let steps: Vec<_> = steps.map(|(down, right)| (down * stride as isize + right) as u32).collect();
        let arrivals = vec![0; if matches!(steps.len(), 4 | 8) { 0 } else { length }];
        Self { size: (rows, columns), bytes, first, stride, steps, arrivals }
    }

    #[inline]
    pub fn row_start(&self, row: usize) -> usize {
        self.first + row * self.stride
    }

    #[inline]
    pub fn index(&self, (row, column): Cell) -> usize {
        assert!(row < self.size.0 && column < self.size.1, "({row}, {column}) is outside the grid");
        self.row_start(row) + column
    }

    #[inline]
    fn cell(&self, index: u32) -> Cell {
        let (offset, stride) = (index - self.first as u32, self.stride as u32);
        ((offset / stride) as usize, (offset % stride) as usize)
    }

    /// The cell from which the search entered `cell`, or `None` for a start. `cell` must have been reached.
    pub fn parent(&self, cell: Cell) -> Option<Cell> {
        let index = self.index(cell);
        let number = Some(self.bytes[index]).filter(|&byte| byte != START)? / STEP;
        let step = self.arrivals.get(index).unwrap_or_else(|| &self.steps[usize::from(number - 1)]);
        Some(self.cell((index as u32).wrapping_sub(*step)))
    }

    /// Marks `starts` as reached, and lists each once.
    pub fn start(&mut self, starts: impl IntoIterator<Item = Cell>) -> Vec<u32> {
        let begin = |cell| {
            let index = self.index(cell);
            (std::mem::replace(&mut self.bytes[index], START) != START).then_some(index as u32)
        };
        starts.into_iter().filter_map(begin).collect()
    }

    /// Breadth-first search from the cells of `level`. It ignores the costs.
    pub fn bfs(&mut self, mut level: Vec<u32>, distances: &mut [u32]) {
        let (mut count, mut next_level, mut distance) = (level.len(), Vec::new(), 0);
        while count > 0 {
            count = level[..count].chunks(BATCH).fold(0, |count, batch| {
                batch.iter().for_each(|&index| prefetch(distances, index as usize));
                self.expand(batch, &mut next_level, count, |index| distances[index] = distance)
            });
            std::mem::swap(&mut level, &mut next_level);
            distance += 1;
        }
    }

    /// Dijkstra's search. It calls `settle` with each cell's index and distance, nearest first. If `settle` returns
    /// true, the search stops and returns that distance. `cost` is called only for the cells that are [`DEAR`].
    ///
    /// A cell costs the same from every side, so the first way to it is the best. As in a 0-1 BFS, cells at the current
    /// distance wait on one stack, and cells at the next distance on another. Only cells that are further need a heap.
    pub fn dijkstra(
        &mut self,
        mut now: Vec<u32>,
        cost: impl Fn(Cell) -> u64,
        mut settle: impl FnMut(usize, u64) -> bool,
    ) -> Option<u64> {
        let (mut soon, mut later, mut entered) = (Vec::new(), RadixHeap::default(), Vec::new());
        let (mut now_count, mut distance) = (now.len(), 0);
        loop {
            let mut soon_count = 0;
            while now_count > 0 {
                let (batch, mut is_done) = (now_count.saturating_sub(BATCH)..now_count, false);
                now_count = batch.start;
                let visit = |index| is_done |= settle(index, distance);
                let count = self.expand(&now[batch], &mut entered, 0, visit);
                if is_done {
                    return Some(distance);
                }
                let (now, soon) = (room(&mut now, now_count + count), room(&mut soon, soon_count + count));
                for &index in &entered[..count] {
                    let mark = self.bytes[index as usize] % STEP;
                    (now[now_count], soon[soon_count]) = (index, index);
                    now_count += usize::from(mark == FREE);
                    soon_count += usize::from(mark == UNIT);
                    if mark == DEAR {
                        later.push(extended(distance, cost(self.cell(index))), index);
                    }
                }
            }
            (now, soon, now_count) = (soon, now, soon_count);
            if now_count > 0 {
                // This entry keeps the heap from moving on past the next distance.
                later.push(distance + 1, NO_CELL);
            }
            let cells;
            (distance, cells) = later.pop_all()?;
            assert_exact(distance);
            for index in cells.filter(|&index| index != NO_CELL) {
                room(&mut now, now_count + 1)[now_count] = index;
                now_count += 1;
            }
        }
    }

    /// Calls `visit` for each of `cells`, and puts their new neighbours in `entered`, after the first `count` entries.
    /// It returns the new count.
    #[inline(always)]
    fn expand(
        &mut self,
        cells: &[u32],
        entered: &mut Vec<u32>,
        mut count: usize,
        mut visit: impl FnMut(usize),
    ) -> usize {
        // The rows at the end of the longest step are the least likely to be in the cache.
        for &index in cells {
            prefetch(&self.bytes, index as usize - self.first);
            prefetch(&self.bytes, index as usize + self.first);
        }
        let (bytes, entered) = (&mut self.bytes[..], room(entered, count + self.steps.len() * cells.len()));
        match self.steps[..] {
            [a, b, c, d] => expand_unrolled(bytes, [a, b, c, d], cells, entered, count, visit),
            [a, b, c, d, e, f, g, h] => {
                expand_unrolled(bytes, [a, b, c, d, e, f, g, h], cells, entered, count, visit)
            }
            _ => {
                for &index in cells {
                    visit(index as usize);
                    for &step in &self.steps {
                        let next = index.wrapping_add(step) as usize;
                        if bytes[next] < STEP {
                            bytes[next] |= STEP;
                            (self.arrivals[next], entered[count]) = (step, next as u32);
                            count += 1;
                        }
                    }
                }
                count
            }
        }
    }
}

/// As [`Marks::expand`], for the usual numbers of steps.
#[inline(always)]
fn expand_unrolled<const N: usize>(
    bytes: &mut [u8],
    steps: [u32; N],
    cells: &[u32],
    entered: &mut [u32],
    mut count: usize,
    mut visit: impl FnMut(usize),
) -> usize {
    for &index in cells {
        visit(index as usize);
        for (number, step) in steps.into_iter().enumerate() {
            let next = index.wrapping_add(step) as usize;
            let is_new = bytes[next] < STEP;
            bytes[next] |= u8::from(is_new) * (number as u8 + 1) * STEP;
            entered[count] = next as u32;
            count += usize::from(is_new);
        }
    }
    count
}

#[inline]
pub fn is_reached(byte: u8) -> bool {
    (STEP..WALL).contains(&byte)
}

/// Makes `list` at least `length` long, and returns it.
#[inline(always)]
fn room(list: &mut Vec<u32>, length: usize) -> &mut [u32] {
    if list.len() < length {
        list.resize(length, NO_CELL);
    }
    list
}
