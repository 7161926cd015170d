//! What the formulas come to for one maze. The file stores these beside the formulas, for the
//! viewers and importers that do not calculate.

use std::array;

/// The puzzle's mazes are this many cells a side.
pub const SIDE: usize = 19;

/// No shortest route has more cells. It never takes all four cells of a 2×2 block, which would
/// offer a shortcut, and the maze holds 9×9 such blocks that do not overlap.
pub const LONGEST_ROUTE: usize = SIDE * SIDE - (SIDE / 2) * (SIDE / 2);

/// A set of cells: a number for each row of the maze, with bit `c` set for the cell in column `c`.
pub type Masks = [u32; SIDE];

/// A row and a column of the maze, counted from 0.
pub type Cell = (usize, usize);

pub struct Values {
    pub open: Masks,
    /// The cells within 0, 1, 2, … steps of the exit.
    pub flood: Vec<Masks>,
    /// From the start to the exit, or empty.
    pub route: Vec<Cell>,
}

impl Values {
    /// `maze` is what copying the cells gives: tabs between them, and `1` for a wall.
    pub fn of(maze: &str) -> Self {
        let mut open = [(1 << SIDE) - 1; SIDE];
        for (mask, line) in open.iter_mut().zip(maze.lines()) {
            for (column, cell) in line.split('\t').enumerate() {
                *mask &= !(u32::from(cell == "1") << column);
            }
        }
        let mut exit = [0; SIDE];
        exit[SIDE - 1] = open[SIDE - 1] & 1 << (SIDE - 1);
        let flood = std::iter::successors(Some(exit), |wet| Some(spread(wet, &open)));
        let mut values = Self { open, flood: flood.take(LONGEST_ROUTE).collect(), route: Vec::new() };
        let start = Some((0, 0)).filter(|&start| values.distance(start) > 0);
        values.route = std::iter::successors(start, |&cell| values.next(cell)).collect();
        values
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        holds(&self.open, cell)
    }

    /// The cells on the way from `cell` to the exit, both counted, or 0 if there is no way.
    pub fn distance(&self, cell: Cell) -> usize {
        self.flood.iter().position(|wet| holds(wet, cell)).map_or(0, |steps| steps + 1)
    }

    /// The first neighbour nearer to the exit, in the formulas' order: down, up, right, left.
    fn next(&self, (row, column): Cell) -> Option<Cell> {
        let nearer = self.distance((row, column)) - 1;
        [(row + 1, column), (row.wrapping_sub(1), column), (row, column + 1), (row, column.wrapping_sub(1))]
            .into_iter()
            .find(|&cell| nearer > 0 && self.distance(cell) == nearer)
    }
}

pub fn cells() -> impl Iterator<Item = Cell> {
    (0..SIDE).flat_map(|row| (0..SIDE).map(move |column| (row, column)))
}

fn holds(masks: &Masks, (row, column): Cell) -> bool {
    row < SIDE && column < SIDE && masks[row] >> column & 1 == 1
}

fn spread(wet: &Masks, open: &Masks) -> Masks {
    let mask = |row: usize| wet.get(row).copied().unwrap_or(0);
    array::from_fn(|row| {
        open[row] & (wet[row] | wet[row] << 1 | wet[row] >> 1 | mask(row.wrapping_sub(1)) | mask(row + 1))
    })
}
