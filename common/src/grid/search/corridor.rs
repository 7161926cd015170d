//! A straight corridor one cell wide, crossed sixteen cells at a time while it is the search's only way on.

use crate::grid::block::{place, Block, Plane, Rows};
use crate::{Cell, Direction, Moves};

/// A straight move of the frontier. `steps` is a multiple of 16, so `end` is placed in its block as the start was.
#[derive(Clone, Copy)]
pub struct Jump {
    pub direction: Direction,
    pub steps: usize,
    pub end: Cell,
}

/// The corridor's floor or one of its walls: the block where it starts, and its cells in each block.
struct Lane {
    block: usize,
    cells: Block,
}

/// Marks as `seen` the corridor that the frontier, which lies wholly in `window`, is about to follow.
/// It stops short of the goal's block.
#[inline(always)]
pub fn jump(open: &Plane, seen: &mut Plane, window: usize, moves: Moves, goal: Cell) -> Option<Jump> {
    let next = only_next_cell(open, seen, window, moves)?;
    let direction =
        Direction::ALL.into_iter().find(|direction| seen.has(direction.opposite().advance(next, 1)))?;
    let start = direction.opposite().advance(next, 1);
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
    if blocks < 2 || seen.has(direction.advance(next, 1)) {
        return None;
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
    Some(Jump { direction, steps, end: direction.advance(start, steps) })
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
