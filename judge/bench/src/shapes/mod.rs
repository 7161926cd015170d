//! The problems, and the shapes of grid that each is measured on.

mod heights;
mod walls;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

use crate::measure::cached_file;
use crate::random::Random;
use heights::{ranked, ridge, terrain, uniform};
use walls::{burrow, comb, diagonal, noise, perfect, rooms, serpentine, spiral, transposed, walled};

pub struct Problem {
    pub name: &'static str,
    /// The side of the large grids, of those with a tenth of their cells, and of the judge's own.
    pub side: usize,
    pub tenth_side: usize,
    pub judge_side: usize,
    /// The shapes that the headline figure is the mean of.
    pub shapes: &'static [Shape],
    pub other_shapes: &'static [Shape],
}

/// A name, and how to make a grid with a given side.
pub enum Shape {
    Fixed(&'static str, fn(usize) -> Vec<u32>),
    Seeded(&'static str, fn(usize, &mut Random) -> Vec<u32>),
}
use Shape::{Fixed, Seeded};

const OPEN: Shape = Fixed("open", |side| vec![0; side * side]);
const SERPENTINE: Shape = Fixed("serpentine", |side| serpentine(side, 1));
const COLUMNS: Shape = Fixed("columns", |side| transposed(&serpentine(side, 1), side));
const WIDE_COLUMNS: Shape = Fixed("wide-columns", |side| transposed(&serpentine(side, 2), side));
const SPIRAL: Shape = Fixed("spiral", spiral);
const DIAGONAL: Shape = Fixed("diagonal", diagonal);
const COMB: Shape = Fixed("comb", comb);
const PERFECT: Shape = Seeded("perfect", perfect);

pub const PROBLEMS: [Problem; 3] = [
    Problem {
        name: "safe-tiles",
        side: 4000,
        tenth_side: 1265,
        judge_side: 100,
        shapes: &[
            OPEN,
            Seeded("random30", |side, random| noise(side, 30, true, random)),
            Seeded("critical", |side, random| noise(side, 57, true, random)),
            Seeded("walled", |side, random| walled(noise(side, 30, true, random), side)),
            SERPENTINE,
            COLUMNS,
        ],
        other_shapes: &[SPIRAL, DIAGONAL, WIDE_COLUMNS, COMB, PERFECT],
    },
    Problem {
        name: "maze",
        side: 4001,
        tenth_side: 1265,
        judge_side: 19,
        shapes: &[PERFECT, Seeded("rooms", rooms), SERPENTINE, COLUMNS],
        other_shapes: &[
            OPEN,
            SPIRAL,
            DIAGONAL,
            WIDE_COLUMNS,
            COMB,
            Seeded("burrow", burrow),
            Seeded("critical", |side, random| noise(side, 39, false, random)),
            Seeded("walled", |side, random| walled(rooms(side, random), side)),
        ],
    },
    Problem {
        name: "swim",
        side: 2000,
        tenth_side: 632,
        judge_side: 50,
        shapes: &[
            Seeded("permutation", |side, random| ranked(&vec![0; side * side], random)),
            Seeded("wide", |side, random| uniform(side, 1_000_000_000, random)),
            Seeded("terrain", terrain),
            Seeded("spiral", |side, random| ranked(&spiral(side), random)),
        ],
        other_shapes: &[
            Fixed("equal", |side| vec![7; side * side]),
            Fixed("ramp", |side| from_fn(side, |row, column| (row + column) as u32)),
            Fixed("ridge", ridge),
            Fixed("doubling", |side| {
                let height = |(cell, wall)| {
                    if wall == 1 {
                        1 << 30
                    } else {
                        (cell < 44) as u32 * 1.6_f64.powi(cell) as u32
                    }
                };
                (0..).zip(serpentine(side, 1)).map(height).collect()
            }),
            Seeded("digits", |side, random| uniform(side, 9, random)),
            Seeded("diagonal", |side, random| ranked(&diagonal(side), random)),
            Seeded("perfect", |side, random| ranked(&perfect(side | 1, random), random)),
        ],
    },
];

impl Shape {
    pub fn name(&self) -> &'static str {
        let (Fixed(name, _) | Seeded(name, _)) = self;
        name
    }
}

impl Problem {
    /// An input file for each seed, or just one if the shape is fixed.
    pub fn inputs(&self, shape: &Shape, side: usize, seeds: &[u64]) -> Result<Vec<PathBuf>> {
        let input = |&seed: &u64| {
            cached_file(&format!("{}-{}-{side}-{seed}", self.name, shape.name()), |out| match shape {
                Fixed(_, make) => self.write(&make(side), out),
                Seeded(_, make) => self.write(&make(side, &mut Random(seed)), out),
            })
        };
        if matches!(shape, Fixed(..)) { &[0] } else { seeds }.iter().map(input).collect()
    }

    fn write(&self, grid: &[u32], out: &mut dyn Write) -> io::Result<()> {
        let (side, is_maze) = (grid.len().isqrt(), self.name == "maze");
        if !is_maze {
            writeln!(out, "{side}")?;
        }
        for row in grid.chunks(side) {
            let text = |&cell: &u32| if is_maze && cell == 0 { String::new() } else { cell.to_string() };
            writeln!(
                out,
                "{}",
                row.iter().map(text).collect::<Vec<_>>().join(if is_maze { "\t" } else { " " })
            )?;
        }
        Ok(())
    }
}

fn from_fn(side: usize, mut value: impl FnMut(usize, usize) -> u32) -> Vec<u32> {
    (0..side * side).map(|cell| value(cell / side, cell % side)).collect()
}

/// The cells around one, in reading order.
fn neighbours(cell: usize, side: usize, has_diagonals: bool) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / side, cell % side);
    let around = move |index: usize| index.saturating_sub(1)..side.min(index + 2);
    around(row)
        .flat_map(move |y| around(column).map(move |x| (y, x)))
        .filter(move |&(y, x)| (y, x) != (row, column) && (has_diagonals || y == row || x == column))
        .map(move |(y, x)| y * side + x)
}
