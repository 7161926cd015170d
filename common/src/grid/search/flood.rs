//! The lowest water level that joins two cells: a search on the answer, in which little work is done twice.
//!
//! A *trial* at some level floods from both cells in turn, a *tile* of 8×8 cells (one `u64`) at a time. If the
//! floods meet, the level is an upper bound, and the trial is undone. If one is *stranded*, the answer is higher,
//! so its water can stay for the next trial. Its *shore*, the dry cells beside it, gives a lower bound too:
//!
//! ```text
//!   heights      at level 3     ~ is wet. The shore of the flood from the top left is 7, 9 and 6.
//!   1 2 7 2      ~ ~ 7 ~        No way out of it is lower than 6, so the next trial is at 6 or more,
//!   9 3 6 1      9 ~ 6 ~        and starts from the shore.
//! ```
//!
//! Only the work of an undone trial is wasted. So the trials stay at the lower bound for as long as each one floods
//! many new tiles. When they stop doing so, they *gallop*: each trial goes twice as far above the bound as the last.
//! Such a trial is a guess, and has a budget of visits. If the budget runs out, the trial is undone, and later guesses
//! stay below its level until the lower bound has passed that level.

use std::ops::Range;

use crate::simd::{Cpu, Tile};
use crate::{Cell, Grid};

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;

/// How many trials may flood only a few tiles before galloping starts.
const PATIENCE: u32 = 12;

pub fn bottleneck(cpu: Cpu, heights: &Grid<u32>, from: Cell, to: Cell) -> u32 {
    let (mut low, mut high) = (heights[from].max(heights[to]), u32::MAX);
    if heights.size().0 == 1 || heights.size().1 == 1 {
        let (from, to) = (from.0 + from.1, to.0 + to.1);
        return heights.values()[from.min(to)..from.max(to)].iter().fold(low, |most, &it| most.max(it));
    }
    let mut floods = [Flood::new(heights, from, to), Flood::new(heights, to, from)];
    let tiles = floods[0].touched.len();
    let mut soundings = vec![Sounding::default(); tiles];
    let (mut slow_trials, mut kept_visits, mut wasted_visits, mut ceiling) = (0, 0, 0, high);
    while low < high {
        let stride = 2u32.saturating_pow(u32::saturating_sub(slow_trials, PATIENCE)) - 1;
        let level = low + stride.min((ceiling - low) / 4);
        let allowed = (tiles + kept_visits).saturating_sub(wasted_visits).max(tiles / 16);
        let budget = if level == low { usize::MAX } else { allowed };
        floods.iter_mut().for_each(|flood| flood.begin(level));
        let (ending, visits) = cpu.run(
            #[inline(always)]
            |cpu| trial(cpu, &mut floods, &mut soundings, level, budget),
        );
        if ending == Ending::Stranded {
            low = floods[0].keep(level, high).max(floods[1].keep(level, high));
            slow_trials += u32::from(visits <= kept_visits / 4 + 8);
            kept_visits += visits;
            ceiling = if low > ceiling { high } else { ceiling };
        } else {
            floods.iter_mut().for_each(Flood::undo);
            (ceiling, wasted_visits) = (level, wasted_visits + visits);
            high = if ending == Ending::Met { level } else { high };
        }
    }
    high
}

#[derive(PartialEq)]
enum Ending {
    Met,
    Stranded,
    OverBudget,
}

/// Advances the floods in turn, and counts their visits to tiles.
#[inline(always)]
fn trial(
    cpu: Cpu,
    [first, second]: &mut [Flood; 2],
    soundings: &mut [Sounding],
    level: u32,
    budget: usize,
) -> (Ending, usize) {
    let (mut flood, mut other) = (first, second);
    for visits in 0..budget {
        let Some(tile) = flood.pending.pop() else { return (Ending::Stranded, visits) };
        let tile = tile as usize;
        if flood.visit(cpu, tile, &mut soundings[tile], level) & other.touched[tile] != 0 {
            return (Ending::Met, visits);
        }
        std::mem::swap(&mut flood, &mut other);
    }
    (Ending::OverBudget, budget)
}

/// The cells of a tile that are under water at any level in `levels`. With it, a later visit does not need
/// the heights, which are slow to fetch.
#[derive(Clone, Default)]
struct Sounding {
    levels: Range<u32>,
    under: u64,
}

/// The water from one end. Tiles are numbered row by row, inside a border of tiles that count as touched.
struct Flood<'a> {
    heights: &'a Grid<u32>,
    tiles_across: usize,
    is_heading_down: bool,
    /// For each tile, the cells that are wet or beside a wet one.
    touched: Vec<u64>,
    /// Tiles to visit at this level. It is a stack, so that open water is crossed in a line.
    pending: Vec<u32>,
    /// The tiles that hold part of the shore, as (a lower bound on the heights of that part, tile).
    shore: Vec<(u32, u32)>,
    /// What undoes a trial: the shore's length before it, and the earlier `touched` of each tile it changed.
    kept_shore: usize,
    changes: Vec<(u32, u64)>,
    is_changed: Vec<bool>,
}

impl<'a> Flood<'a> {
    fn new(heights: &'a Grid<u32>, (row, column): Cell, goal: Cell) -> Self {
        let (tiles_down, tiles_across) = (heights.size().0.div_ceil(8) + 2, heights.size().1.div_ceil(8) + 1);
        let mut touched = vec![u64::MAX; tiles_down * tiles_across];
        assert!(u32::try_from(touched.len()).is_ok(), "a grid has fewer than 2^32 tiles");
        touched.chunks_mut(tiles_across).take(tiles_down - 1).skip(1).for_each(|row| row[1..].fill(0));
        let tile = (row / 8 + 1) * tiles_across + column / 8 + 1;
        touched[tile] = 1 << (row % 8 * 8 + column % 8);
        Self {
            heights,
            tiles_across,
            is_heading_down: goal > (row, column),
            is_changed: vec![false; touched.len()],
            touched,
            pending: Vec::new(),
            shore: vec![(0, tile as u32)],
            kept_shore: 0,
            changes: Vec::new(),
        }
    }

    fn begin(&mut self, level: u32) {
        self.pending.extend(self.shore.iter().filter(|&&(height, _)| height <= level).map(|&(_, tile)| tile));
        self.kept_shore = self.shore.len();
    }

    /// Keeps the trial at `level`, and returns the lowest level that could take the flood further, up to `high`.
    fn keep(&mut self, level: u32, high: u32) -> u32 {
        self.changes.drain(..).for_each(|(tile, _)| self.is_changed[tile as usize] = false);
        self.shore.retain(|&(height, _)| level < height && height < high);
        self.shore.extend(self.pending.drain(..).map(|tile| (0, tile)));
        self.shore.iter().fold(high, |lowest, &(height, _)| lowest.min(height))
    }

    fn undo(&mut self) {
        self.pending.clear();
        self.shore.truncate(self.kept_shore);
        for (tile, touched) in self.changes.drain(..) {
            (self.touched[tile as usize], self.is_changed[tile as usize]) = (touched, false);
        }
    }

    /// Floods one tile, touches the tiles around it, and returns its wet cells.
    #[inline(always)]
    fn visit(&mut self, cpu: Cpu, tile: usize, sounding: &mut Sounding, level: u32) -> u64 {
        let mut padded = None;
        let mut heights = None;
        if !sounding.levels.contains(&level) {
            let corner = (8 * (tile / self.tiles_across - 1), 8 * (tile % self.tiles_across - 1));
            let (under, lowest_dry) =
                cpu.split_at_level(*heights.insert(tile_at(self.heights, corner, &mut padded)), level);
            *sounding = Sounding { levels: level..lowest_dry, under };
        }
        let (mut touched, mut wet) = (self.touched[tile], 0);
        while touched & sounding.under != wet {
            wet = touched & sounding.under;
            touched |= wet << 8 | wet >> 8 | (wet & !RIGHT_COLUMN) << 1 | (wet & !LEFT_COLUMN) >> 1;
        }
        self.touch(tile, touched);
        if touched != wet {
            let lowest = match heights {
                Some(heights) => least_among(heights, touched & !wet),
                None => sounding.levels.end,
            };
            self.shore.push((lowest, tile as u32));
        }
        let mut spills = [
            (tile - self.tiles_across, wet << 56),
            (tile - 1, (wet & LEFT_COLUMN) << 7),
            (tile + 1, (wet & RIGHT_COLUMN) >> 7),
            (tile + self.tiles_across, wet >> 56),
        ];
        if !self.is_heading_down {
            spills.reverse();
        }
        for (neighbour, cells) in spills {
            if self.touch(neighbour, cells) {
                self.pending.push(neighbour as u32);
            }
        }
        wet
    }

    /// Whether any of `cells` is new.
    #[inline(always)]
    fn touch(&mut self, tile: usize, cells: u64) -> bool {
        let before = self.touched[tile];
        let is_new = cells & !before != 0;
        if is_new && !std::mem::replace(&mut self.is_changed[tile], true) {
            self.changes.push((tile as u32, before));
        }
        self.touched[tile] = before | cells;
        is_new
    }
}

/// The tile whose top-left cell is given. One that overhangs the grid is copied to `padded`,
/// with `u32::MAX` outside, which is above every trial level.
#[inline(always)]
fn tile_at<'a>(heights: &'a Grid<u32>, (top, left): Cell, padded: &'a mut Option<[u32; 64]>) -> Tile<'a> {
    let (rows, columns) = heights.size();
    let (values, stride) = if top + 8 <= rows && left + 8 <= columns {
        (&heights.values()[top * columns + left..], columns)
    } else {
        let padded = padded.insert([u32::MAX; 64]);
        for (row, copy) in (top..rows).zip(padded.chunks_mut(8)) {
            copy.iter_mut().zip(&heights[row][left..]).for_each(|(copy, &height)| *copy = height);
        }
        (&padded[..], 8)
    };
    let row = |row: usize| values[row * stride..][..8].try_into().expect("the slice has 8 values");
    [row(0), row(1), row(2), row(3), row(4), row(5), row(6), row(7)]
}

/// The least value among `cells` of `tile`.
#[inline(always)]
fn least_among(tile: Tile, mut cells: u64) -> u32 {
    let mut least = u32::MAX;
    while cells != 0 {
        let cell = cells.trailing_zeros() as usize;
        least = least.min(tile[cell / 8][cell % 8]);
        cells &= cells - 1;
    }
    least
}
