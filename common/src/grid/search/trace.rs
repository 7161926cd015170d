//! A shortest route, from one more bit a cell where a plain search keeps a parent.
//!
//! With four moves, each neighbour of a cell at distance `d` is at `d - 1` or `d + 1`. One bit tells those two apart
//! if it changes every second step. That bit is the cell's *phase*:
//!
//! ```text
//!   distance   0  1  2  3  4  5  6  7  8       From a cell at distance 5, the way back is to a
//!   phase      .  #  #  .  .  #  #  .  .       neighbour with the phase of 4. One at 6 has the other.
//! ```
//!
//! The wave starts at the route's end, so that walking back down it gives the steps in order. A corridor that it
//! followed has its steps on record and no phases, and the distances count from 0 again at its end.

use super::wave::{merge_layer, Spread, Wave};
use crate::grid::block::Plane;
use crate::simd::Cpu;
use crate::Direction::{Down, Left, Right, Up};
use crate::{BitGrid, Cell, Direction, Moves, Route};

/// True at distances 1 and 2, false at 3 and 4, and so on.
fn phase(distance: usize) -> bool {
    (distance + 1) & 2 != 0
}

pub fn route(cpu: Cpu, grid: &BitGrid, from: Cell, to: Cell) -> Option<Route> {
    let mut wave = Wave::between(grid, to, from)?;
    let mut phases = grid.open.blank();
    cpu.run(
        #[inline(always)]
        |cpu| {
            let distance = wave.reach_goal(
                cpu,
                Moves::Four,
                #[inline(always)]
                |seen, spreads| {
                    mark_phases(&mut phases, seen, spreads, 0);
                    merge_layer::<4, 1>(seen, spreads);
                    mark_phases(&mut phases, seen, spreads, 2);
                    merge_layer::<4, 3>(seen, spreads);
                },
            )?;
            for (seen, &phases) in wave.seen.blocks.iter_mut().zip(&phases.blocks) {
                *seen = *seen - phases;
            }
            Some(walk_back(from, distance, [wave.seen, phases], wave.corridors))
        },
    )
}

/// Sets the phase of a layer's cells, unless some window reached them two steps sooner.
#[inline(always)]
fn mark_phases(phases: &mut Plane, seen: &Plane, spreads: &[Spread<4>], layer: usize) {
    for spread in spreads {
        let ([top, bottom], [above, below]) = (spread.layers[layer], seen.window(spread.window));
        let new = [[top[0] - above[0], top[1] - above[1]], [bottom[0] - below[0], bottom[1] - below[1]]];
        phases.merge(spread.window, &new);
    }
}

/// From a cell at `distance` to the wave's start. Each corridor was the only way on, so the walk takes them all.
#[inline(always)]
fn walk_back(
    mut cell: Cell,
    mut distance: usize,
    mut by_phase: [Plane; 2],
    mut corridors: Vec<(usize, Route)>,
) -> Route {
    let mut route = Route::starting_at(cell);
    loop {
        let corridor = corridors.pop();
        let stop = corridor.as_ref().map_or(0, |&(radius, _)| radius);
        for nearer in (0..distance - stop).rev() {
            let candidates = &by_phase[usize::from(phase(nearer))];
            let leads_back = |direction: &Direction| candidates.has(direction.advance(cell, 1));
            let direction = [Down, Right, Up].into_iter().find(leads_back).unwrap_or(Left);
            route.go(direction, 1);
            cell = direction.advance(cell, 1);
        }
        let Some((_, walk)) = corridor else { return route };
        (cell, distance) = (route.undo(&walk), stop - walk.steps());
        // With no phase, the corridor's first cell would pass for a way back.
        walk.directions().take(1).for_each(|first| by_phase[0].unmark(first.advance(cell, 1)));
    }
}
