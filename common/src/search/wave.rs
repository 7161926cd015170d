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
use crate::{BitGrid, Cell, Direction, Moves, Route};

/// The layers that a round yields when only the distance is wanted, and when every second step must be told apart.
const DISTANCE_ONLY: usize = 1;
const WITH_PHASES: usize = 4;

/// A jump along a corridor is tried once in this many steps, so that a vain try costs little.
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
    /// Kept between rounds for their allocations: the windows being spread, and what each yielded.
    spreading: Vec<usize>,
    layers: Vec<[Window; LAYERS]>,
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
            spreading: Vec::new(),
            layers: Vec::new(),
            seen,
        })
    }

    #[inline(always)]
    fn reach_goal(&mut self, cpu: Cpu, moves: Moves) -> Option<usize> {
        let around_goal = self.seen.window_around(self.goal);
        while !self.frontier.is_empty() {
            let before = self.seen.window(around_goal);
            self.spread_frontier(cpu, moves);
            self.merge_layers();
            if self.seen.has(self.goal) {
                return Some(self.radius + self.steps_to_goal(moves, &before));
            }
            self.radius += 8;
            if self.frontier.len() == 1 && self.radius & (JUMP_PERIOD - 1) == 0 {
                self.jump(moves);
            }
        }
        None
    }

    /// Spreads each window of the frontier into `layers`, and finds the next frontier.
    #[inline(always)]
    fn spread_frontier(&mut self, cpu: Cpu, moves: Moves) {
        std::mem::swap(&mut self.frontier, &mut self.spreading);
        self.frontier.clear();
        self.spreading.iter().for_each(|&window| self.is_in_frontier[window] = false);
        if self.layers.len() < self.spreading.len() {
            self.layers.resize(self.spreading.len(), [Window::default(); LAYERS]);
        }
        for (&window, layers) in self.spreading.iter().zip(&mut self.layers) {
            let mut rim = cpu.spread(moves, &self.seen.window(window), &self.open.window(window), layers);
            while rim != 0 {
                let part = rim.trailing_zeros() as usize;
                let (row, column) = ((part / 8).div_ceil(2), (part % 4).div_ceil(2));
                rim &= !(RIM_ROWS[row] & RIM_COLUMNS[column]);
                let next = window + row * self.open.stride + column - self.open.stride - 1;
                if !std::mem::replace(&mut self.is_in_frontier[next], true) {
                    self.frontier.push(next);
                }
            }
        }
    }

    /// Layer by layer, so that a cell takes its phase from the window that reached it first.
    #[inline(always)]
    fn merge_layers(&mut self) {
        for layer in 0..LAYERS {
            for (&window, layers) in self.spreading.iter().zip(&self.layers) {
                let added = self.seen.merge(window, &layers[layer]);
                if LAYERS == WITH_PHASES && phase(2 * layer + 1) {
                    self.phases.merge(window, &added);
                }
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

    /// From the goal to the start. A jump's end was the only way on, so the walk retraces every jump.
    #[inline(always)]
    fn walk_back(&mut self, mut distance: usize) -> Route {
        let (mut route, mut cell) = (Route::starting_at(self.goal), self.goal);
        let mut direction = Direction::Down;
        while distance > 0 {
            let mut steps = 1;
            match self.jumps.last() {
                Some(&(radius, jump)) if radius == distance => {
                    (direction, steps) = (jump.direction.opposite(), jump.steps);
                    self.jumps.pop();
                }
                _ => {
                    let leads_back = |direction: &Direction| {
                        let next = direction.advance(cell, 1);
                        self.seen.has(next) & (self.phases.has(next) == phase(distance - 1))
                    };
                    if !leads_back(&direction) {
                        direction =
                            Direction::ALL.into_iter().find(leads_back).expect("a seen cell has a way back");
                    }
                }
            }
            route.go(direction, steps);
            cell = direction.advance(cell, steps);
            distance -= steps;
        }
        route
    }
}
