//! Searches between two cells of a grid.

use crate::{Bfs, BitGrid, Cell, Direction, Grid, Moves, Route};

impl BitGrid {
    /// The fewest steps from `from` to `to` through open cells.
    pub fn distance(&self, from: Cell, to: Cell, moves: Moves) -> Option<usize> {
        self.path(from, to, moves).map(|path| path.len() - 1)
    }

    /// A shortest walk from `from` to `to` through open cells, in four directions.
    pub fn route(&self, from: Cell, to: Cell) -> Option<Route> {
        let path = self.path(from, to, Moves::Four)?;
        let legs = path.windows(2).map(|step| (Direction::between(step[0], step[1]), 1)).collect();
        Some(Route { start: from, legs })
    }

    fn path(&self, from: Cell, to: Cell, moves: Moves) -> Option<Vec<Cell>> {
        let open = |cell| moves.neighbours(cell, self.size()).filter(|&next| self.is_open(next));
        Bfs::new(self.size(), self.is_open(from).then_some(from), open).path(to)
    }
}

impl Grid<u32> {
    /// The least possible highest value on a walk from `from` to `to` in four directions, both included.
    pub fn bottleneck(&self, from: Cell, to: Cell) -> u32 {
        let mut levels = self.values().to_vec();
        levels.sort_unstable();
        let flooded = |level| BitGrid::from_fn(self.size(), |cell| self[cell] <= level);
        levels[levels.partition_point(|&level| flooded(level).distance(from, to, Moves::Four).is_none())]
    }
}
