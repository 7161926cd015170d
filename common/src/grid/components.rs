//! The connected areas of a grid, by union-find over runs: stretches of open cells within a row.
//!
//! Runs are numbered in reading order. If two runs in neighbouring rows touch, they touch in the column where the later
//! of them starts. So only the columns where a run starts have to be checked.
//!
//! ```text
//! above   0 0 0 # 1 1 # #
//! here    # 2 2 2 2 # 3 3
//!           ^     ^   ^      2 joins 0; 1 joins 2; with diagonal moves, 3 joins 1
//! ```

use super::bit_row::bits_where;
use crate::graph::components::{join, NONE};
use crate::simd::Cpu;
use crate::{Cell, Components, Grid, Moves};

impl<T> Grid<T> {
    /// The connected areas of the cells whose values are `is_open`. `moves` is a [`Moves`] or any list of steps,
    /// and a step joins its two cells in both directions.
    ///
    /// O(cells × steps × log cells) at worst, and close to linear in practice.
    pub fn components_of(
        &self,
        moves: impl AsRef<[(isize, isize)]>,
        mut is_open: impl FnMut(&T) -> bool,
    ) -> Components<Cell> {
        assert!(self.values.len() < NONE as usize, "a grid has fewer than 2^32 cells");
        let Some(moves) = as_moves(moves.as_ref()) else {
            return self.components_cell_by_cell(moves.as_ref(), is_open);
        };
        let (mut runs, mut members) = (Runs::new(self.size.1), Vec::with_capacity(self.values.len()));
        for row in 0..self.size.0 {
            runs.add_row(&self[row], moves, &mut is_open);
            let mut started = runs.first_here;
            members.extend((0..self.size.1).map(|column| {
                let (Word { open, starts, .. }, bit) = (runs.here[column / 64], column % 64);
                started += (starts >> bit & 1) as u32;
                if open >> bit & 1 == 1 {
                    started - 1
                } else {
                    NONE
                }
            }));
        }
        Components::of_members(self.size, members, runs.parents)
    }

    /// The count of [`components_of`](Self::components_of). With a [`Moves`] it is faster, and keeps only two rows in memory.
    pub fn count_components_of(
        &self,
        moves: impl AsRef<[(isize, isize)]>,
        mut is_open: impl FnMut(&T) -> bool,
    ) -> usize {
        let Some(moves) = as_moves(moves.as_ref()) else {
            return self.components_cell_by_cell(moves.as_ref(), is_open).count();
        };
        let mut runs = Runs::new(self.size.1);
        for row in 0..self.size.0 {
            runs.add_row(&self[row], moves, &mut is_open);
            runs.forget_earlier_rows();
        }
        runs.components
    }

    /// For steps that do not join the cells of a run.
    fn components_cell_by_cell(
        &self,
        steps: &[(isize, isize)],
        mut is_open: impl FnMut(&T) -> bool,
    ) -> Components<Cell> {
        let mut parents: Vec<u32> = (0..self.values.len() as u32).collect();
        let member = |(value, &number)| if is_open(value) { number } else { NONE };
        let members = Grid::from_vec(self.size, self.values.iter().zip(&parents).map(member).collect());
        for cell in self.cells().filter(|&cell| members[cell] != NONE) {
            for next in self.neighbours(cell, steps).filter(|&next| members[next] != NONE) {
                join(&mut parents, members[cell], members[next]);
            }
        }
        Components::of_members(self.size, members.values, parents)
    }
}

fn as_moves(steps: &[(isize, isize)]) -> Option<Moves> {
    [Moves::Four, Moves::Eight].into_iter().find(|moves| moves.as_ref() == steps)
}

struct Runs {
    /// The union-find. Its members from `first_here` on are the runs of the latest row.
    parents: Vec<u32>,
    first_here: u32,
    components: usize,
    above: Vec<Word>,
    here: Vec<Word>,
}

/// Up to 64 cells of a row.
#[derive(Clone, Copy, Default)]
struct Word {
    open: u64,
    /// The cells that start a run.
    starts: u64,
    /// A run in a neighbouring row that starts at one of these cells touches a run of this row.
    near: u64,
}

impl Runs {
    fn new(columns: usize) -> Self {
        assert!(columns < 1 << 31, "a row has fewer than 2^31 cells");
        let row = vec![Word::default(); columns.div_ceil(64)];
        Self { parents: Vec::new(), first_here: 0, components: 0, above: row.clone(), here: row }
    }

    #[inline(always)]
    fn add_row<T>(&mut self, values: &[T], moves: Moves, mut is_open: impl FnMut(&T) -> bool) {
        std::mem::swap(&mut self.above, &mut self.here);
        let mut carry = 0;
        for (word, values) in self.here.iter_mut().zip(values.chunks(64)) {
            let open = bits_where(values, &mut is_open);
            let after_open = open << 1 | carry;
            let near = if moves == Moves::Eight { open | after_open } else { open };
            (*word, carry) = (Word { open, starts: open & !after_open, near }, open >> 63);
        }
        Cpu::detect().run(
            #[inline(always)]
            |_| self.join_rows(),
        );
    }

    #[inline(always)]
    fn join_rows(&mut self) {
        // In each row, the number of the next run to start.
        let (mut upper, mut lower) = (self.first_here, self.parents.len() as u32);
        let runs: u32 = self.here.iter().map(|word| word.starts.count_ones()).sum();
        self.first_here = lower;
        self.parents.extend(lower..lower + runs);
        self.components += runs as usize;
        for (above, here) in self.above.iter().zip(&self.here) {
            let mut contacts = above.starts & here.near | here.starts & above.near;
            while contacts != 0 {
                let so_far = contacts ^ (contacts - 1);
                let last_run = |first: u32, word: &Word| first + (word.starts & so_far).count_ones() - 1;
                self.components -=
                    usize::from(join(&mut self.parents, last_run(upper, above), last_run(lower, here)));
                contacts &= contacts - 1;
            }
            (upper, lower) = (upper + above.starts.count_ones(), lower + here.starts.count_ones());
        }
    }

    /// A run's parent is never an earlier run, so the last row's runs do not need the rows above them.
    fn forget_earlier_rows(&mut self) {
        let count = std::mem::take(&mut self.first_here);
        self.parents.drain(..count as usize);
        self.parents.iter_mut().for_each(|parent| *parent -= count);
    }
}
