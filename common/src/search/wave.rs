//! Breadth-first search, eight steps a round.
//!
//! No cell in the centre of a 32×32 window can leave the window in eight steps. So a round spreads the cells seen
//! so far inside each window whose centre holds part of the frontier, and merges the results. Every window starts
//! from the same snapshot, which keeps distances exact.
//!
//! A route needs only one more bit a cell. With four moves, the neighbours of a cell at distance `d` are at
//! `d - 1` or `d + 1`, and those differ in their [`phase`].

use super::corridor::{self, Jump};
use crate::block::{Plane, Rows, Window};
use crate::simd::Cpu;
use crate::Direction::{Down, Left, Right, Up};
use crate::{BitGrid, Cell, Direction, Moves, Route};

/// The layers that a round yields when only the distance is wanted, and when every second step must be told apart.
const DISTANCE_ONLY: usize = 1;
const WITH_PHASES: usize = 4;

/// Once in this many steps, a jump is tried if the frontier is one window that has come straight all the way.
const JUMP_PERIOD: usize = 32;

/// The parts of a window's rim, as [`Cpu::spread`] reports it, that lie in each row and column of centres.
const RIM_ROWS: [u32; 3] = [0x0000_00FF, 0x00FF_FF00, 0xFF00_0000];
const RIM_COLUMNS: [u32; 3] = [0x1111_1111, 0x6666_6666, 0x8888_8888];

pub(super) fn distance(cpu: Cpu, grid: &BitGrid, from: Cell, to: Cell, moves: Moves) -> Option<usize> {
    let mut wave = Wave::<DISTANCE_ONLY>::between(grid, from, to)?;
    cpu.run(
        #[inline(always)]
        // Each arm gets its own copy of the search, with no test of `moves` inside.
        |cpu| match moves {
            Moves::Four => wave.reach_goal(cpu, Moves::Four),
            Moves::Eight => wave.reach_goal(cpu, Moves::Eight),
        },
    )
}

/// The wave starts at `to`, so that walking back down it gives the steps in order.
pub(super) fn route(cpu: Cpu, grid: &BitGrid, from: Cell, to: Cell) -> Option<Route> {
    let mut wave = Wave::<WITH_PHASES>::between(grid, to, from)?;
    wave.phases = grid.open.blank();
    cpu.run(
        #[inline(always)]
        |cpu| {
            let distance = wave.reach_goal(cpu, Moves::Four)?;
            Some(wave.walk_back(distance))
        },
    )
}

/// True at distances 1 and 2, false at 3 and 4, and so on.
fn phase(distance: usize) -> bool {
    (distance + 1) & 2 != 0
}

struct Wave<'a, const LAYERS: usize> {
    open: &'a Plane,
    goal: Cell,
    /// Exactly the cells within `radius` steps of the start.
    seen: Plane,
    radius: usize,
    /// The [`phase`] of each seen cell that no jump passed over. Only a route has them.
    phases: Plane,
    jumps: Vec<(usize, Jump)>,
    /// The windows whose centres hold every cell at `radius`, and a flag for each window that is among them.
    frontier: Vec<usize>,
    is_in_frontier: Vec<bool>,
    /// What each window of the last frontier yielded, and spare entries after them.
    spreads: Vec<Spread<LAYERS>>,
}

#[derive(Clone)]
struct Spread<const LAYERS: usize> {
    window: usize,
    rim: u32,
    layers: [Window; LAYERS],
}

impl<'a, const LAYERS: usize> Wave<'a, LAYERS> {
    fn between(grid: &'a BitGrid, start: Cell, goal: Cell) -> Option<Self> {
        if !grid.is_open(start) || !grid.is_open(goal) {
            return None;
        }
        let mut seen = grid.open.blank();
        seen.mark(start);
        Some(Self {
            open: &grid.open,
            goal,
            radius: 0,
            phases: Plane::default(),
            jumps: Vec::new(),
            frontier: vec![seen.window_around(start)],
            is_in_frontier: vec![false; seen.blocks.len()],
            spreads: Vec::new(),
            seen,
        })
    }

    #[inline(always)]
    fn reach_goal(&mut self, cpu: Cpu, moves: Moves) -> Option<usize> {
        let around_goal = self.seen.window_around(self.goal);
        let mut earlier_window = 0;
        while !self.frontier.is_empty() {
            let before = self.seen.window(around_goal);
            self.advance(cpu, moves);
            if self.seen.has(self.goal) {
                return Some(self.radius + self.steps_to_goal(moves, &before));
            }
            self.radius += 8;
            if self.frontier.len() == 1 && self.radius % JUMP_PERIOD == 0 {
                let blocks = JUMP_PERIOD / 16;
                if [blocks, blocks * self.open.stride].contains(&self.frontier[0].abs_diff(earlier_window)) {
                    self.jump(moves);
                }
                earlier_window = self.frontier[0];
            }
        }
        None
    }

    /// One round. Each stage is a loop of its own, so that one window's work overlaps the next one's.
    #[inline(always)]
    fn advance(&mut self, cpu: Cpu, moves: Moves) {
        let count = self.frontier.len();
        if self.spreads.len() < count {
            self.spreads.resize(count, Spread { window: 0, rim: 0, layers: [Window::default(); LAYERS] });
        }
        let spreads = &mut self.spreads[..count];
        for (spread, &window) in spreads.iter_mut().zip(&self.frontier) {
            spread.window = window;
            spread.rim =
                cpu.spread(moves, &self.seen.window(window), &self.open.window(window), &mut spread.layers);
            self.is_in_frontier[window] = false;
        }

        // Steps 1 and 2, then 5 and 6, set a cell's phase, unless some window reached the cell before them.
        for layer in (LAYERS / WITH_PHASES..LAYERS).step_by(2) {
            if LAYERS == WITH_PHASES {
                for spread in &*spreads {
                    self.phases.merge_except(spread.window, &spread.layers[layer - 1], &self.seen);
                }
            }
            for spread in &*spreads {
                self.seen.merge(spread.window, &spread.layers[layer]);
            }
        }

        self.frontier.clear();
        for &Spread { window, mut rim, .. } in &*spreads {
            while rim != 0 {
                let part = rim.trailing_zeros() as usize;
                let (row, column) = ((part / 8).div_ceil(2), (part % 4).div_ceil(2));
                rim &= !(RIM_ROWS[row] & RIM_COLUMNS[column]);
                let next = window + row * self.open.stride + column - self.open.stride - 1;
                let is_known = std::mem::replace(&mut self.is_in_frontier[next], true);
                // No branch, which could not be predicted.
                self.frontier.push(next);
                self.frontier.truncate(self.frontier.len() - usize::from(is_known));
            }
        }
    }

    /// Replays the last round one step at a time, from what was `seen` in the goal's window before it.
    fn steps_to_goal(&self, moves: Moves, seen: &Window) -> usize {
        let open = Rows::from(&self.open.window(self.open.window_around(self.goal)));
        let (row, column) = (8 + (self.goal.0 + 8) % 16, 8 + (self.goal.1 + 8) % 16);
        let spreading = std::iter::successors(Some(Rows::from(seen)), |rows| Some(rows.step(moves, &open)));
        spreading.take(8).take_while(|rows| rows.0[row] >> column & 1 == 0).count()
    }

    #[inline(always)]
    fn jump(&mut self, moves: Moves) {
        let window = self.frontier[0];
        if let Some(jump) = corridor::jump(self.open, &mut self.seen, window, moves, self.goal) {
            self.is_in_frontier[window] = false;
            self.frontier[0] = self.seen.window_around(jump.end);
            self.radius += jump.steps;
            self.jumps.push((self.radius, jump));
        }
    }

    /// From the goal to the start. A jump's end was the only way on, so the walk retraces every jump,
    /// and one step more, which takes it past the cells that have no phase.
    #[inline(always)]
    fn walk_back(mut self, mut distance: usize) -> Route {
        for (seen, &phases) in self.seen.blocks.iter_mut().zip(&self.phases.blocks) {
            *seen = *seen - phases;
        }
        let (mut route, mut cell) = (Route::starting_at(self.goal), self.goal);
        loop {
            let jump = self.jumps.pop();
            let stop = jump.map_or(0, |(radius, _)| radius);
            for nearer in (stop..distance).rev() {
                let candidates = if phase(nearer) { &self.phases } else { &self.seen };
                let leads_back = |direction: Direction| candidates.has(direction.advance(cell, 1));
                let direction =
                    [Down, Right, Up].into_iter().find(|&direction| leads_back(direction)).unwrap_or(Left);
                route.go(direction, 1);
                cell = direction.advance(cell, 1);
            }
            let Some((_, Jump { direction, steps, .. })) = jump else { return route };
            route.go(direction.opposite(), steps + 1);
            cell = direction.opposite().advance(cell, steps + 1);
            distance = stop - (steps + 1);
        }
    }
}
