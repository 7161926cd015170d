//! Bit-parallel breadth-first search, eight steps a round.
//!
//! With a bit for each cell, one step of the search is a few shifts: `(seen | its four shifts) & open`. Doing that
//! to a whole grid wastes nearly all the work, so it is done only in *windows* of 32×32 cells around the frontier.
//! Windows overlap, and their *centres* of 16×16 cells tile the grid:
//!
//! ```text
//!   ┌───────────────────┐
//!   │    ┊  window ┊    │    No cell in the centre can leave the window in eight steps. So a round takes
//!   │┄┄┄┄┌─────────┐┄┄┄┄│    eight steps inside each window whose centre holds part of the frontier, and
//!   │    │ centre  │ 8  │    merges the results. All start from the same snapshot, which keeps distances exact.
//!   │┄┄┄┄└─────────┘┄┄┄┄│
//!   │    ┊         ┊    │    The cells that the eighth step adds are the window's *rim*. Each of its nine parts
//!   └───────────────────┘    lies in some window's centre, and those with a cell of the rim make the next round.
//! ```

use super::corridor;
use crate::grid::block::{place_in_window, Plane, Rows, Window};
use crate::simd::Cpu;
use crate::{BitGrid, Cell, Moves, Route};

/// A corridor is looked for once in this many rounds in which the frontier is one window.
const CORRIDOR_PERIOD: usize = 4;

/// The parts of a window's rim, as [`Cpu::spread`] reports it, that lie in each row and column of centres.
const RIM_ROWS: [u32; 3] = [0x0000_00FF, 0x00FF_FF00, 0xFF00_0000];
const RIM_COLUMNS: [u32; 3] = [0x1111_1111, 0x6666_6666, 0x8888_8888];

pub fn distance(cpu: Cpu, grid: &BitGrid, from: Cell, to: Cell, moves: Moves) -> Option<usize> {
    let mut wave = Wave::<1>::between(grid, from, to)?;
    let merge = merge_layer::<1, 0>;
    cpu.run(
        #[inline(always)]
        // Each arm gets its own copy of the search, with no test of `moves` inside.
        |cpu| match moves {
            Moves::Four => wave.reach_goal(cpu, Moves::Four, merge),
            Moves::Eight => wave.reach_goal(cpu, Moves::Eight, merge),
        },
    )
}

/// Adds one layer of each of `spreads` to `seen`.
#[inline(always)]
pub fn merge_layer<const LAYERS: usize, const LAYER: usize>(seen: &mut Plane, spreads: &[Spread<LAYERS>]) {
    for spread in spreads {
        seen.merge(spread.window, &spread.layers[LAYER]);
    }
}

/// A search in which each window yields what it has reached after every `8 / LAYERS` steps.
pub struct Wave<'a, const LAYERS: usize> {
    open: &'a Plane,
    goal: Cell,
    /// Exactly the cells within `radius` steps of the start.
    pub seen: Plane,
    radius: usize,
    /// The corridors that were followed, as (the radius at its end, the walk along it).
    pub corridors: Vec<(usize, Route)>,
    /// The windows whose centres hold every cell at `radius`, and a flag for each window that is among them.
    frontier: Vec<usize>,
    is_in_frontier: Vec<bool>,
    /// What each window of the last frontier yielded. The entries after those are left from earlier rounds.
    spreads: Vec<Spread<LAYERS>>,
}

#[derive(Clone)]
pub struct Spread<const LAYERS: usize> {
    pub window: usize,
    rim: u32,
    pub layers: [Window; LAYERS],
}

impl<'a, const LAYERS: usize> Wave<'a, LAYERS> {
    /// `None` unless both cells are open.
    pub fn between(grid: &'a BitGrid, start: Cell, goal: Cell) -> Option<Self> {
        if !grid.is_open(start) || !grid.is_open(goal) {
            return None;
        }
        let mut seen = grid.open.blank();
        seen.mark(start);
        Some(Self {
            open: &grid.open,
            goal,
            radius: 0,
            corridors: Vec::new(),
            frontier: vec![seen.window_around(start)],
            is_in_frontier: vec![false; seen.blocks.len()],
            spreads: Vec::new(),
            seen,
        })
    }

    /// The goal's distance. `merge` must add each round's last layers to the cells seen.
    #[inline(always)]
    pub fn reach_goal(
        &mut self,
        cpu: Cpu,
        moves: Moves,
        mut merge: impl FnMut(&mut Plane, &[Spread<LAYERS>]),
    ) -> Option<usize> {
        let around_goal = self.seen.window_around(self.goal);
        let mut narrow_rounds = 0;
        while !self.frontier.is_empty() {
            let before = self.seen.window(around_goal);
            // Each stage is a loop of its own, so that one window's work overlaps the next one's.
            let count = self.spread_frontier(cpu, moves);
            merge(&mut self.seen, &self.spreads[..count]);
            self.follow_rims(count);
            if self.seen.has(self.goal) {
                return Some(self.radius + self.steps_to_goal(moves, &before));
            }
            self.radius += 8;
            if let [window] = self.frontier[..] {
                narrow_rounds += 1;
                if narrow_rounds % CORRIDOR_PERIOD == 0 {
                    self.follow_corridor(window, moves);
                }
            }
        }
        None
    }

    /// Fills an entry of `spreads` for each window of the frontier, and returns their count.
    #[inline(always)]
    fn spread_frontier(&mut self, cpu: Cpu, moves: Moves) -> usize {
        let count = self.frontier.len();
        if self.spreads.len() < count {
            self.spreads.resize(count, Spread { window: 0, rim: 0, layers: [Window::default(); LAYERS] });
        }
        for (spread, &window) in self.spreads.iter_mut().zip(&self.frontier) {
            spread.window = window;
            spread.rim =
                cpu.spread(moves, &self.seen.window(window), &self.open.window(window), &mut spread.layers);
            self.is_in_frontier[window] = false;
        }
        count
    }

    /// Makes the next frontier: the windows whose centres hold part of the rim of one of the first `count` spreads.
    #[inline(always)]
    fn follow_rims(&mut self, count: usize) {
        self.frontier.clear();
        for &Spread { window, mut rim, .. } in &self.spreads[..count] {
            while rim != 0 {
                let part = rim.trailing_zeros() as usize;
                let (row, column) = ((part / 8).div_ceil(2), (part % 4).div_ceil(2));
                rim &= !(RIM_ROWS[row] & RIM_COLUMNS[column]);
                let next = window + row * self.open.stride + column - self.open.stride - 1;
                let is_known = std::mem::replace(&mut self.is_in_frontier[next], true);
                // A branch on `is_known` could not be predicted, so the window is pushed and then maybe taken back.
                self.frontier.push(next);
                self.frontier.truncate(self.frontier.len() - usize::from(is_known));
            }
        }
    }

    /// Replays the last round one step at a time, from what was `seen` in the goal's window before it.
    fn steps_to_goal(&self, moves: Moves, seen: &Window) -> usize {
        let open = Rows::of(&self.open.window(self.open.window_around(self.goal)));
        let (row, column) = place_in_window(self.goal);
        let spreading = std::iter::successors(Some(Rows::of(seen)), |rows| Some(rows.step(moves, &open)));
        spreading.take(8).take_while(|rows| rows.0[row] >> column & 1 == 0).count()
    }

    #[inline(always)]
    fn follow_corridor(&mut self, window: usize, moves: Moves) {
        if let Some(walk) = corridor::follow(self.open, &mut self.seen, window, moves, self.goal) {
            self.is_in_frontier[window] = false;
            self.frontier[0] = self.seen.window_around(walk.end);
            self.radius += walk.steps();
            // Only a search in several layers is retraced.
            self.corridors.extend((LAYERS > 1).then_some((self.radius, walk)));
        }
    }
}
