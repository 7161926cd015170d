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
//! The wave starts at the route's end, so walking back down the distances gives the steps in order. The cells of
//! a corridor get no phases, because its steps are recorded. Distances count from 0 again after each corridor.

use super::wave::{merge_layer, Spread, Wave};
use crate::grid::block::{place_in_window, Plane, Rows};
use crate::simd::Cpu;
use crate::{BitGrid, Cell, Moves, Route};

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

/// Walks from a cell at `distance` to the wave's start. Each corridor was the wave's only way on, so the walk goes
/// through every corridor.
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
        distance -= stop;
        while distance > 0 {
            distance = walk_in_window(&by_phase, &mut cell, distance, &mut route);
        }
        let Some((_, walk)) = corridor else {
            route.end = cell;
            return route;
        };
        (cell, distance) = (route.undo(&walk), stop - walk.steps());
        // The corridor's first cell has no phase, so it could be mistaken for the way back.
        walk.directions().take(1).for_each(|first| by_phase[0].unmark(first.advance(cell, 1)));
    }
}

/// Walks back from a cell at `distance` for up to 32 steps, or to the edge of its window, and gives the distance left.
#[inline(always)]
fn walk_in_window(by_phase: &[Plane; 2], cell: &mut Cell, mut distance: usize, route: &mut Route) -> usize {
    let (window, start) = (by_phase[0].window_around(*cell), place_in_window(*cell));
    let rows = [Rows::of(&by_phase[0].window(window)), Rows::of(&by_phase[1].window(window))];
    let ((mut row, mut column), mut steps, mut count) = (start, 0, 0);
    while (1..31).contains(&row) && (1..31).contains(&column) && distance > 0 && count < 32 {
        distance -= 1;
        // The way cannot be predicted, so it is chosen with no branch: down, right, up or else left.
        let rows = &rows[usize::from(phase(distance))].0;
        let down = rows[row + 1] as usize >> column & 1;
        let right = rows[row] as usize >> 1 >> column & !down & 1;
        let up = rows[row - 1] as usize >> column & !(down | right) & 1;
        let left = 1 ^ (down | right | up);
        (row, column) = (row + down - up, column + right - left);
        steps |= ((down + 2 * left + 3 * right) as u64) << (2 * count);
        count += 1;
    }
    route.extend(steps, count);
    *cell = (cell.0 + row - start.0, cell.1 + column - start.1);
    distance
}
