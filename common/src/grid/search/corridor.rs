//! A corridor one cell wide, followed without the wave while it is the search's only way on.

use crate::grid::block::{place, place_in_window, Block, Plane, Rows};
use crate::{Cell, Direction, Moves, Route};

/// The corridor's floor or one of its walls: the block where it starts, and its cells in each block.
struct Lane {
    block: usize,
    cells: Block,
}

/// Follows the corridor that the frontier is about to enter, and marks it as `seen`. The whole frontier must lie in
/// `window`. It stops before the goal, and with diagonal moves also before any turn.
#[inline(always)]
pub fn follow(open: &Plane, seen: &mut Plane, window: usize, moves: Moves, goal: Cell) -> Option<Route> {
    let next = only_next_cell(open, seen, window, moves)?;
    let first = Direction::ALL.into_iter().find(|way| seen.has(way.opposite().advance(next, 1)))?;
    let mut cell = first.opposite().advance(next, 1);
    let mut walk = Route::starting_at(cell);
    let mut straight_on = Some(first).filter(|way| !seen.has(way.advance(next, 1)));
    loop {
        if let Some(direction) = straight_on {
            let steps = dash(open, seen, cell, direction, goal);
            walk.go(direction, steps);
            cell = direction.advance(cell, steps);
        }
        let (before, is_near_goal) = (cell, cell.0.abs_diff(goal.0) < 32 && cell.1.abs_diff(goal.1) < 32);
        if moves == Moves::Eight || is_near_goal || !crawl(open, seen, &mut cell, &mut walk) {
            walk.end = cell;
            return (walk.steps() > 0).then_some(walk);
        }
        let distance = cell.0.abs_diff(before.0) + cell.1.abs_diff(before.1);
        straight_on = Direction::ALL.into_iter().find(|way| way.advance(before, distance) == cell);
    }
}

/// Takes single steps within the window around `cell`. It returns false at a fork or a dead end,
/// and true at the window's edge.
#[inline(always)]
fn crawl(open: &Plane, seen: &mut Plane, cell: &mut Cell, walk: &mut Route) -> bool {
    let (window, start) = (open.window_around(*cell), place_in_window(*cell));
    let (open, mut reached) = (Rows::of(&open.window(window)), Rows::of(&seen.window(window)));
    let (mut row, mut column) = start;
    let is_inside = |index: usize| (1..31).contains(&index);
    while is_inside(row) && is_inside(column) {
        let free = |row: usize| (open.0[row] & !reached.0[row]) >> (column - 1);
        let direction = match (free(row - 1) & 2, free(row + 1) & 2, free(row) & 5) {
            (2, 0, 0) => Direction::Up,
            (0, 2, 0) => Direction::Down,
            (0, 0, 1) => Direction::Left,
            (0, 0, 4) => Direction::Right,
            _ => break,
        };
        (row, column) = direction.advance((row, column), 1);
        reached.0[row] |= 1 << column;
        walk.go(direction, 1);
    }
    seen.merge(window, &reached.window());
    *cell = (cell.0 + row - start.0, cell.1 + column - start.1);
    !(is_inside(row) && is_inside(column))
}

/// Crosses a straight stretch a block at a time, up to the goal's block, and counts the steps.
#[inline(always)]
fn dash(open: &Plane, seen: &mut Plane, start: Cell, direction: Direction, goal: Cell) -> usize {
    let is_upright = matches!(direction, Direction::Up | Direction::Down);
    let sides =
        if is_upright { [Direction::Left, Direction::Right] } else { [Direction::Up, Direction::Down] };
    let [floor, left, right] = [start, sides[0].advance(start, 1), sides[1].advance(start, 1)]
        .map(|cell| Lane { block: open.block_at(cell), cells: lane_through(cell, is_upright) });
    let block_step = open.block_at(direction.advance(start, 16)).wrapping_sub(floor.block);
    let block = |lane: &Lane, ahead: usize| lane.block.wrapping_add(ahead.wrapping_mul(block_step));
    let open_cells = |lane: &Lane, ahead| open.blocks[block(lane, ahead)] & lane.cells;

    let mut blocks = 0;
    while open_cells(&floor, blocks) == floor.cells
        && (open_cells(&left, blocks) | open_cells(&right, blocks)) == Block::default()
        && block(&floor, blocks) != open.block_at(goal)
    {
        blocks += 1;
    }
    if blocks < 2 {
        return 0;
    }
    let steps = 16 * (blocks - 1);
    for step in 1..=16 {
        seen.mark(direction.advance(start, step));
        seen.mark(direction.advance(start, steps - 16 + step));
    }
    for ahead in 1..blocks - 1 {
        let passed = &mut seen.blocks[block(&floor, ahead)];
        *passed = *passed | floor.cells;
    }
    steps
}

/// The cell that the next step will reach, if there is exactly one.
#[inline(always)]
fn only_next_cell(open: &Plane, seen: &Plane, window: usize, moves: Moves) -> Option<Cell> {
    let before = Rows::of(&seen.window(window));
    let after = before.step(moves, &Rows::of(&open.window(window)));
    let mut rows = (0..32).map(|row| (row, before.0[row] ^ after.0[row])).filter(|&(_, added)| added != 0);
    match (rows.next(), rows.next()) {
        (Some((row, added)), None) if added.is_power_of_two() => {
            let column = added.trailing_zeros() as usize;
            Some((window / open.stride * 16 + row - 16, window % open.stride * 16 + column - 16))
        }
        _ => None,
    }
}

/// The column or the row of a block that passes through a cell.
fn lane_through((row, column): Cell, is_upright: bool) -> Block {
    if is_upright {
        return Block([0x0001_0001_0001_0001 << (column % 16); 4]);
    }
    let (mut lane, (word, shift)) = (Block::default(), place((row, 0)));
    lane.0[word] = 0xFFFF << shift;
    lane
}
