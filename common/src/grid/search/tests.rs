//! The tuned searches, on both twins, against plain ones.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{flood, trace, wave};
use crate::simd::Cpu;
use crate::testing::{sweep, Random, SIDES};
use crate::{Bfs, BitGrid, Cell, Direction, Grid, Moves};

fn any_cell(random: &mut Random, (rows, columns): (usize, usize)) -> Cell {
    (random.below(rows), random.below(columns))
}

fn noise(random: &mut Random) -> Grid<bool> {
    let (size, percent) = ((random.pick(&SIDES), random.pick(&SIDES)), random.pick(&[0, 10, 30, 38, 45, 57]));
    Grid::from_fn(size, |_| random.below(100) >= percent)
}

/// Corridors that turn, cross and graze each other, with a few stray holes. Also their cells in order.
fn corridors(random: &mut Random) -> (Grid<bool>, Vec<Cell>) {
    let size = (random.pick(&[1, 3, 40, 150, 260]), random.pick(&[1, 3, 40, 150, 260]));
    let mut open = Grid::filled(size, false);
    let mut cells = vec![any_cell(random, size)];
    let (legs, longest) = random.pick(&[(12, 260), (12, 260), (200, 30), (600, 4)]);
    for _ in 0..=random.below(legs) {
        let (corner, direction) = (cells[cells.len() - 1], random.pick(&Direction::ALL));
        let leg = (1..=random.below(longest)).map(|steps| direction.advance(corner, steps));
        cells.extend(leg.take_while(|&cell| open.get(cell).is_some()));
    }
    for _ in 0..random.below(6) {
        let beside = Moves::Eight.neighbours(random.pick(&cells), size).nth(random.below(8));
        beside.into_iter().for_each(|cell| open[cell] = true);
    }
    cells.iter().for_each(|&cell| open[cell] = true);
    (open, cells)
}

fn check_wave(open: &Grid<bool>, from: Cell, to: Cell) {
    let grid = BitGrid::from_fn(open.size(), |cell| open[cell]);
    assert_eq!(BitGrid::from_grid(open, |&is_open| is_open), grid);
    let case = format!("{:?} from {from:?} to {to:?}", open.size());
    let plain = |moves| {
        let successors = |cell| open.neighbours(cell, moves).filter(|&next| open[next]);
        Bfs::new(open.size(), open[from].then_some(from), successors).distance(to)
    };
    let (four, eight) = (plain(Moves::Four), plain(Moves::Eight));
    for cpu in Cpu::all() {
        assert_eq!(wave::distance(cpu, &grid, from, to, Moves::Four), four, "{case}");
        assert_eq!(wave::distance(cpu, &grid, from, to, Moves::Eight), eight, "{case}");
    }
    let mut routes = Cpu::all().map(|cpu| trace::route(cpu, &grid, from, to));
    let route = routes.next().unwrap();
    routes.for_each(|twin| assert_eq!(twin, route, "{case}"));
    assert_eq!(route.as_ref().map(|route| route.directions().count()), four, "{case}");
    if let Some(route) = route {
        assert_eq!((route.cells().next(), route.cells().last()), (Some(from), Some(to)), "{case}");
        let mut backwards: Vec<Cell> = route.reversed().cells().collect();
        backwards.reverse();
        assert!(route.cells().eq(backwards) && route.reversed().reversed() == route, "{case}");
        assert!(route.cells().all(|cell| open[cell]), "{case}");
    }
}

/// One winding corridor that never touches itself, with a few stray holes.
fn zigzag(random: &mut Random) -> (Grid<bool>, Vec<Cell>) {
    let (size, longest) = (random.pick(&[(200, 200), (40, 300)]), random.pick(&[1, 3, 20, 70]));
    let mut cells = vec![(0, 0)];
    while cells[cells.len() - 1] != (size.0 - 1, size.1 - 1) {
        let (corner, direction) = (cells[cells.len() - 1], random.pick(&[Direction::Down, Direction::Right]));
        let leg = (1..=1 + random.below(longest)).map(|steps| direction.advance(corner, steps));
        cells.extend(leg.take_while(|cell| cell.0 < size.0 && cell.1 < size.1));
    }
    let mut open = Grid::filled(size, false);
    for _ in 0..random.below(9) {
        Moves::Eight
            .neighbours(random.pick(&cells), size)
            .nth(random.below(8))
            .into_iter()
            .for_each(|it| open[it] = true);
    }
    cells.iter().for_each(|&cell| open[cell] = true);
    (open, cells)
}

fn wave_on_noise(random: &mut Random) {
    let open = noise(random);
    check_wave(&open, (0, 0), open.last_cell());
    check_wave(&open, any_cell(random, open.size()), any_cell(random, open.size()));
}
sweep!(wave_on_noise, 20, 400);

fn wave_in_corridors(random: &mut Random) {
    let (open, cells) = if random.below(2) == 0 { corridors(random) } else { zigzag(random) };
    check_wave(&open, cells[0], cells[cells.len() - 1]);
    check_wave(&open, cells[0], random.pick(&cells));
    check_wave(&open, random.pick(&cells), cells[0]);
}
sweep!(wave_in_corridors, 20, 500);

#[test]
fn a_cell_outside_the_grid_is_out_of_reach() {
    let grid = BitGrid::from_fn((2, 2), |_| true);
    assert_eq!(grid.distance((0, 0), (2, 0), Moves::Four), None);
    assert_eq!(grid.route((0, usize::MAX), (0, 0)), None);
    assert_eq!(BitGrid::with_columns(3).distance((0, 0), (0, 0), Moves::Eight), None);
}

fn dijkstra(heights: &Grid<u32>, from: Cell, to: Cell) -> u32 {
    let mut is_done = Grid::filled(heights.size(), false);
    let mut heap = BinaryHeap::from([Reverse((heights[from], from))]);
    loop {
        let Reverse((level, cell)) = heap.pop().unwrap();
        if cell == to {
            return level;
        } else if !std::mem::replace(&mut is_done[cell], true) {
            heap.extend(
                heights.neighbours(cell, Moves::Four).map(|next| Reverse((level.max(heights[next]), next))),
            );
        }
    }
}

fn check_flood(mut heights: Grid<u32>, from: Cell, to: Cell) {
    // High ends would settle the answer at once.
    heights[from] /= 8;
    heights[to] /= 8;
    let expected = dijkstra(&heights, from, to);
    for cpu in Cpu::all() {
        assert_eq!(
            flood::bottleneck(cpu, &heights, from, to),
            expected,
            "{:?} {from:?} {to:?}",
            heights.size()
        );
    }
}

fn flood_on_noise_and_ramps(random: &mut Random) {
    let size = (random.pick(&SIDES[..18]), random.pick(&SIDES[..18]));
    let (spread, slope) = (random.pick(&[1, 2, 5, 1000, 1 << 32]), random.pick(&[0, 0, 3, 1 << 20]));
    let flip = random.pick(&[0, u32::MAX]);
    let heights =
        Grid::from_fn(size, |(row, column)| (random.below(spread) + slope * (row + column)) as u32 ^ flip);
    check_flood(heights.clone(), (0, 0), heights.last_cell());
    check_flood(heights, any_cell(random, size), any_cell(random, size));
}
sweep!(flood_on_noise_and_ramps, 20, 300);

fn flood_in_corridors(random: &mut Random) {
    let (open, cells) = corridors(random);
    let heights = open.map(|&is_open| random.below(1000) as u32 + if is_open { 0 } else { 1000 });
    check_flood(heights, cells[0], random.pick(&cells));
}
sweep!(flood_in_corridors, 15, 60);

/// Heights that double send the trials galloping, and the long way after them takes each over its budget.
fn flood_past_doubling_heights(random: &mut Random) {
    let (side, peaks) = (4 * random.below(20) + 45, random.below(45));
    let heights = Grid::from_fn((side, side), |(row, column)| match (row % 4, row / 2) {
        (0, 0) if column < peaks => 1.6_f64.powi(column as i32) as u32,
        (0 | 2, _) => (random.below(500) == 0) as u32 * random.below(1 << 31) as u32,
        (1, _) if column == side - 1 => 0,
        (3, _) if column == 0 => 0,
        _ => u32::MAX - random.below(2) as u32,
    });
    check_flood(heights, (0, 0), (side - 1, side - 1));
}
sweep!(flood_past_doubling_heights, 15, 200);
