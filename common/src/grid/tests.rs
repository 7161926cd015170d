//! The searches of a whole grid, against plain methods on its list of edges.

use crate::testing::{plain_components, plain_distances, sweep, weight_of, Random};
use crate::{Cell, Grid, Moves};

/// Each cell's cost, or `None` for a wall.
fn any_costs(random: &mut Random, size: (usize, usize)) -> Grid<Option<u64>> {
    let (percent, dearest) = (random.pick(&[0, 20, 45, 60]), random.pick(&[0, 1, 1, 3, 9, 1 << 50]));
    Grid::from_fn(size, |_| (random.below(100) >= percent).then(|| random.bits() % (dearest + 1)))
}

fn number<T>(grid: &Grid<T>, (row, column): Cell) -> usize {
    row * grid.size().1 + column
}

fn edges(costs: &Grid<Option<u64>>, moves: Moves) -> Vec<(usize, usize, u64)> {
    let edge = |from, to| Some((number(costs, from), number(costs, to), costs[to]?));
    costs
        .cells()
        .flat_map(|from| costs.neighbours(from, moves).filter_map(move |to| edge(from, to)))
        .collect()
}

fn paths_to_every_cell(random: &mut Random) {
    let size = random.pick(&[(1, 1), (1, 40), (40, 1), (2, 9), (7, 5), (14, 15)]);
    let (costs, moves) = (any_costs(random, size), random.pick(&[Moves::Four, Moves::Eight]));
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
    let (costs, moves) = (any_costs(random, size), random.pick(&[Moves::Four, Moves::Eight]));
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
