//! A search across a grid of one byte a cell, which says what it costs to enter and by which step it was reached.
//!
//! The bytes lie in one array inside a border of walls, so a step is an addition and needs no test of the edge.
//! One row's left border is the right border of the row above.
//!
//! ```text
//! # # # #
//! # . . .      With rows of 4 bytes, the steps are -4, +4, -1 and +1.
//! # . # .
//! # # # # #
//! ```
//!
//! Whether a neighbour is new cannot be predicted, so nothing branches on it: every neighbour is written to the
//! end of a list, and the list grows only if it was new.

use super::moves::OFFSETS;
use crate::graph::heap::{assert_exact, extended, RadixHeap};
use crate::simd::pages;
use crate::{Cell, Grid, Moves};

/// A byte's low bits say that its cell costs 0, 1 or more to enter.
const FREE: u8 = 0;
pub const UNIT: u8 = 1;
pub const DEAR: u8 = 2;

/// The rest count in these: 0 until the cell is reached, and then one more than its step's index in [`OFFSETS`].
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
}

impl Marks {
    pub fn new<T>(grid: &Grid<T>, mut mark: impl FnMut(&T) -> u8) -> Self {
        let (rows, columns) = grid.size();
        let length = (rows + 2) * (columns + 1) + 1;
        assert!(u32::try_from(length).is_ok(), "a grid and its border have fewer than 2^32 cells");
        let mut bytes = pages::filled(WALL, length);
        for (row, bytes) in bytes.chunks_mut(columns + 1).skip(1).take(rows).enumerate() {
            bytes[1..].iter_mut().zip(&grid[row]).for_each(|(byte, value)| *byte = mark(value));
        }
        Self { size: (rows, columns), bytes }
    }

    #[inline]
    pub fn index(&self, (row, column): Cell) -> usize {
        assert!(row < self.size.0 && column < self.size.1, "({row}, {column}) is outside the grid");
        (row + 1) * (self.size.1 + 1) + column + 1
    }

    /// The cell from which a reached one was entered, or `None` for a start.
    pub fn parent(&self, cell: Cell) -> Option<Cell> {
        let (down, right) = OFFSETS.get(usize::from(self.bytes[self.index(cell)] / STEP - 1))?;
        Some((cell.0.wrapping_add_signed(-down), cell.1.wrapping_add_signed(-right)))
    }

    /// Marks `starts` as reached, and lists each once.
    pub fn start(&mut self, starts: impl IntoIterator<Item = Cell>) -> Vec<u32> {
        let begin = |cell| {
            let index = self.index(cell);
            (std::mem::replace(&mut self.bytes[index], START) != START).then_some(index as u32)
        };
        starts.into_iter().filter_map(begin).collect()
    }

    /// Breadth-first search, whatever the costs.
    pub fn bfs(&mut self, moves: Moves, mut level: Vec<u32>, distances: &mut [u32]) {
        let (mut count, mut next_level, mut distance) = (level.len(), Vec::new(), 0);
        while count > 0 {
            count = level[..count].chunks(BATCH).fold(0, |count, batch| {
                self.expand(moves, batch, &mut next_level, count, |index| distances[index] = distance)
            });
            std::mem::swap(&mut level, &mut next_level);
            distance += 1;
        }
    }

    /// Dijkstra's search. It tells `settle` each cell's index and distance, nearest first, and ends with that
    /// distance once `settle` is true. `cost` is asked about the cells that are [`DEAR`].
    ///
    /// A cell costs the same from every side, so the first way to it is the best. As in a 0-1 BFS, cells at this
    /// distance wait on one stack and those at the next on another. Only those further on need a heap.
    pub fn dijkstra(
        &mut self,
        moves: Moves,
        mut now: Vec<u32>,
        cost: impl Fn(Cell) -> u64,
        mut settle: impl FnMut(usize, u64) -> bool,
    ) -> Option<u64> {
        let (mut soon, mut later, mut entered) = (Vec::new(), RadixHeap::default(), Vec::new());
        let (mut now_count, mut distance, stride) = (now.len(), 0, self.size.1 as u32 + 1);
        loop {
            let mut soon_count = 0;
            while now_count > 0 {
                let (batch, mut is_done) = (now_count.saturating_sub(BATCH)..now_count, false);
                now_count = batch.start;
                let visit = |index| is_done |= settle(index, distance);
                let count = self.expand(moves, &now[batch], &mut entered, 0, visit);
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
                        let cell = ((index / stride - 1) as usize, (index % stride - 1) as usize);
                        later.push(extended(distance, cost(cell)), index);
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

    /// Shows `visit` each of `cells`, and adds their new neighbours to the `count` in `entered`. Returns the new count.
    #[inline(always)]
    fn expand(
        &mut self,
        moves: Moves,
        cells: &[u32],
        entered: &mut Vec<u32>,
        mut count: usize,
        mut visit: impl FnMut(usize),
    ) -> usize {
        let (stride, bytes) = (self.size.1 as isize + 1, &mut self.bytes[..]);
        let entered = room(entered, count + 8 * cells.len());
        for &index in cells {
            visit(index as usize);
            let mut enter = |step: usize| {
                let next = (index as isize + OFFSETS[step].0 * stride + OFFSETS[step].1) as usize;
                let is_new = bytes[next] < STEP;
                bytes[next] |= u8::from(is_new) * (step as u8 + 1) * STEP;
                entered[count] = next as u32;
                count += usize::from(is_new);
            };
            (0..4).for_each(&mut enter);
            if moves == Moves::Eight {
                (4..8).for_each(enter);
            }
        }
        count
    }
}

#[inline]
pub fn is_reached(byte: u8) -> bool {
    (STEP..WALL).contains(&byte)
}

/// `list`, at least `length` long.
#[inline(always)]
fn room(list: &mut Vec<u32>, length: usize) -> &mut [u32] {
    if list.len() < length {
        list.resize(length, NO_CELL);
    }
    list
}
