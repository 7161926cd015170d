//! The searches of a whole grid, against plain methods on its list of edges.

use crate::testing::{plain_components, plain_distances, sweep, weight_of, Random};
use crate::{Cell, Direction, Grid, Moves};

/// Each cell's cost, or `None` for a wall.
fn any_costs(random: &mut Random, size: (usize, usize)) -> Grid<Option<u64>> {
    let (percent, dearest) = (random.pick(&[0, 20, 45, 60]), random.pick(&[0, 1, 1, 3, 9, 1 << 50]));
    Grid::from_fn(size, |_| (random.below(100) >= percent).then(|| random.bits() % (dearest + 1)))
}

fn number<T>(grid: &Grid<T>, (row, column): Cell) -> usize {
    row * grid.size().1 + column
}

/// The usual moves, or any number of steps. Those may repeat, stand still, or be far longer than the grid.
fn any_steps(random: &mut Random) -> Vec<(isize, isize)> {
    let any_length = |random: &mut Random| random.pick(&[-7, -2, -1, -1, 0, 0, 1, 1, 2, 5, 39, isize::MIN]);
    match random.below(6) {
        0 | 1 => Moves::Four.as_ref().to_vec(),
        2 => Moves::Eight.as_ref().to_vec(),
        3 => Moves::KNIGHT.to_vec(),
        _ => (0..random.pick(&[0, 2, 4, 5, 8, 9, 100]))
            .map(|_| (any_length(random), any_length(random)))
            .collect(),
    }
}

fn edges(costs: &Grid<Option<u64>>, steps: &[(isize, isize)]) -> Vec<(usize, usize, u64)> {
    let edge = |from: Cell, &(down, right): &(isize, isize)| {
        let to = (from.0.checked_add_signed(down)?, from.1.checked_add_signed(right)?);
        let cost = (*costs.get(to)?)?;
        Some((number(costs, from), number(costs, to), cost))
    };
    costs.cells().flat_map(|from| steps.iter().filter_map(move |step| edge(from, step))).collect()
}

fn paths_to_every_cell(random: &mut Random) {
    let size = random.pick(&[(1, 1), (1, 40), (40, 1), (2, 9), (7, 5), (14, 15)]);
    let (costs, moves) = (any_costs(random, size), &any_steps(random));
    let cells: Vec<Cell> = costs.cells().collect();
    let starts: Vec<Cell> = (0..random.pick(&[0, 1, 1, 1, 3, 50])).map(|_| random.pick(&cells)).collect();
    let numbers = |cells: &[Cell]| cells.iter().map(|&cell| number(&costs, cell)).collect::<Vec<_>>();
    let (list, hops) = (edges(&costs, moves), edges(&costs.map(|cost| cost.and(Some(1))), moves));
    let [steps, totals] = [&hops, &list].map(|edges| plain_distances(cells.len(), edges, &numbers(&starts)));

    let by_steps = costs.bfs_from(starts.clone(), moves, Option::is_some);
    let by_cost = costs.dijkstra_from(starts.clone(), moves, |&cost| cost);
    let rows = (0..size.0).flat_map(|row| by_steps.row(row));
    assert_eq!(rows.map(|steps| steps.map(u64::from)).collect::<Vec<_>>(), steps);
    assert_eq!(cells.iter().map(|&cell| by_cost.distance(cell)).collect::<Vec<_>>(), totals);
    for goal in [random.pick(&cells), costs.last_cell()] {
        let index = number(&costs, goal);
        let weigh = |path: Vec<Cell>, edges| weight_of(&numbers(&path), edges, &numbers(&starts), index);
        assert_eq!(by_steps.path(goal).map(|path| weigh(path, &hops)), steps[index]);
        assert_eq!(by_cost.path(goal).map(|path| weigh(path, &list)), totals[index]);
        if let [start] = starts[..] {
            assert_eq!(costs.dijkstra_between(start, goal, moves, |&cost| cost), totals[index]);
        }
    }
}
sweep!(paths_to_every_cell, 50, 5000);

fn components(random: &mut Random) {
    let size = (random.pick(&[0, 1, 2, 3, 9]), random.pick(&[0, 1, 2, 9, 63, 64, 65, 130]));
    let (costs, moves) = (any_costs(random, size), &any_steps(random));
    let is_open = |node: usize| costs.values()[node].is_some();
    let (labels, sizes) = plain_components(size.0 * size.1, &edges(&costs, moves), is_open);
    let components = costs.components_of(moves, Option::is_some);
    assert_eq!(costs.cells().map(|cell| components.of(cell)).collect::<Vec<_>>(), labels);
    assert_eq!(components.sizes(), sizes);
    assert_eq!(costs.count_components_of(moves, Option::is_some), sizes.len());
    assert!(costs.cells_with(&None).eq(costs.cells().filter(|&cell| costs[cell].is_none())));
}
sweep!(components, 50, 5000);

#[test]
fn neighbours_come_in_one_order_however_they_are_taken() {
    let around = [(0, 1), (1, 0), (1, 2), (0, 0), (0, 2)];
    for (moves, count) in [(Moves::Four, 3), (Moves::Eight, 5)] {
        let (mut neighbours, mut rest) = (moves.neighbours((1, 1), (2, 3)), Vec::new());
        assert_eq!(neighbours.next(), Some(around[0]));
        neighbours.for_each(|cell| rest.push(cell));
        assert_eq!(rest, around[1..count]);
        assert!(moves.neighbours((1, 1), (2, 3)).eq(around[..count].iter().copied()));
    }
}

#[test]
fn a_knight_has_eight_different_jumps() {
    let board = Grid::filled((5, 5), ());
    let jumps = board.cells().filter(|cell| cell.0.abs_diff(2) * cell.1.abs_diff(2) == 2);
    assert!(board.neighbours((2, 2), Moves::KNIGHT).eq(jumps));
}

fn letters_spell_a_walk(random: &mut Random) {
    let (mut path, mut letters) = (vec![(50, 50)], String::new());
    for _ in 0..random.below(50) {
        let (row, column) = path[path.len() - 1];
        let steps =
            [('U', row - 1, column), ('D', row + 1, column), ('L', row, column - 1), ('R', row, column + 1)];
        let (letter, row, column) = random.pick(&steps);
        path.push((row, column));
        letters.push(letter);
    }
    assert_eq!(Direction::letters(&path), letters);
    assert_eq!(Direction::letters(&path[..0]), "");
}
sweep!(letters_spell_a_walk, 20, 200);

#[test]
#[should_panic = "(0, 0) and (1, 1) do not share a side"]
fn a_diagonal_step_has_no_letter() {
    Direction::letters([(0, 0), (1, 1)]);
}

fn a_grid_is_made_from_its_rows(random: &mut Random) {
    let (height, width) = (random.below(4), random.below(4));
    let rows: Vec<Vec<u64>> = (0..height).map(|_| (0..width).map(|_| random.bits()).collect()).collect();
    let size = (height, if height == 0 { 0 } else { width });
    assert_eq!(Grid::from(rows.clone()), Grid::from_fn(size, |(row, column)| rows[row][column]));
}
sweep!(a_grid_is_made_from_its_rows, 30, 200);

#[test]
#[should_panic = "the rows differ in length"]
fn rows_of_unequal_length_are_refused() {
    let _ = Grid::from(vec![vec![1, 2], vec![3], vec![4, 5, 6]]);
}

#[test]
fn an_empty_grid_can_be_searched() {
    let paths = Grid::filled((2, 0), 0).bfs_from([], Moves::Eight, |_| true);
    assert_eq!(paths.row(1).count(), 0);
}

#[test]
#[should_panic = "(0, 2) is outside the grid"]
fn a_start_past_the_end_of_its_row_is_refused() {
    Grid::filled((2, 2), 0).bfs_from([(0, 2)], Moves::Four, |_| true);
}

#[test]
#[should_panic = "a distance does not fit"]
fn a_distance_past_64_bits_is_refused() {
    Grid::filled((1, 3), 1u64 << 63).dijkstra_from([(0, 0)], Moves::Four, |&cost| Some(cost));
}
