//! Shortest paths to every cell of a grid.

use super::marks::{is_reached, Marks, DEAR, UNIT, WALL};
use crate::graph::heap::extended;
use crate::simd::pages;
use crate::{Cell, Grid};

/// The shortest paths from some starts to every cell of a [`Grid`]. `D` is a distance.
/// Any method panics outside the grid.
///
/// ```
/// use common::{Moves, Scanner};
///
/// let map = Scanner::new(&b"M#.\n.#M\n"[..]).byte_grid((2, 3));
/// let paths = map.bfs_from(map.cells_with(&b'M'), Moves::Four, |&cell| cell != b'#');
/// assert_eq!(paths.row(0).collect::<Vec<_>>(), [Some(0), None, Some(1)]);
/// assert_eq!(paths.path((0, 2)), Some(vec![(1, 2), (0, 2)]));
///
/// let walls = |&cell: &u8| Some(cell == b'#');
/// assert_eq!(map.dijkstra_from([(0, 0)], Moves::Four, walls).distance((0, 2)), Some(1));
/// assert_eq!(map.dijkstra_between((0, 0), (1, 0), Moves::Four, walls), Some(0));
/// ```
#[derive(Clone, Debug)]
pub struct GridPaths<D> {
    marks: Marks,
    /// By a cell's index in `marks`.
    distances: Vec<D>,
}

impl<D: Copy> GridPaths<D> {
    /// How far `cell` is from the nearest start, or `None` if there is no way. O(1).
    pub fn distance(&self, cell: Cell) -> Option<D> {
        let index = self.marks.index(cell);
        is_reached(self.marks.bytes[index]).then_some(self.distances[index])
    }

    /// The [`distance`](Self::distance) of each cell in a row. O(1) each.
    pub fn row(&self, row: usize) -> impl Iterator<Item = Option<D>> + '_ {
        let ((rows, columns), first) = (self.marks.size, self.marks.row_start(row));
        assert!(row < rows, "row {row} is outside the grid");
        let cells = self.marks.bytes[first..][..columns].iter().zip(&self.distances[first..]);
        cells.map(|(&byte, &distance)| is_reached(byte).then_some(distance))
    }

    /// A shortest path from a start to `cell`, both included. Linear in its length.
    pub fn path(&self, cell: Cell) -> Option<Vec<Cell>> {
        self.distance(cell)?;
        let mut path: Vec<_> = std::iter::successors(Some(cell), |&cell| self.marks.parent(cell)).collect();
        path.reverse();
        Some(path)
    }
}

impl<T> Grid<T> {
    /// The paths of fewest steps from `starts`, through the cells whose values are `is_open`.
    /// `moves` is a [`Moves`](crate::Moves) or any list of steps.
    ///
    /// **The search walks out of a start that is not open**, and that start has distance 0. If a blocked start
    /// should mean that there is no way, as it does for [`BitGrid::distance`](crate::BitGrid::distance), leave it out.
    ///
    /// O(cells × steps). Panics if a start is outside the grid.
    pub fn bfs_from(
        &self,
        starts: impl IntoIterator<Item = Cell>,
        moves: impl AsRef<[(isize, isize)]>,
        mut is_open: impl FnMut(&T) -> bool,
    ) -> GridPaths<u32> {
        let mut marks = Marks::new(self, moves.as_ref(), |value| if is_open(value) { UNIT } else { WALL });
        let (starts, mut distances) = (marks.start(starts), pages::filled(0, marks.bytes.len()));
        marks.bfs(starts, &mut distances);
        GridPaths { marks, distances }
    }

    /// The paths of least cost from `starts`. To enter a cell takes the `cost` of its value: an integer or
    /// a `bool`, or `None` for a wall. A start costs nothing, even on a wall.
    ///
    /// O(cells × (steps + log of the largest cost)). With costs of 0 and 1 it is a 0-1 BFS, and linear. Panics on a start
    /// outside the grid, a negative cost, or a distance of 2⁶⁴ − 2 or more.
    pub fn dijkstra_from<W: TryInto<u64>>(
        &self,
        starts: impl IntoIterator<Item = Cell>,
        moves: impl AsRef<[(isize, isize)]>,
        cost: impl Fn(&T) -> Option<W>,
    ) -> GridPaths<u64> {
        let mut marks = self.costs(moves.as_ref(), &cost);
        let mut distances = pages::filled(0, marks.bytes.len());
        self.settle(&mut marks, starts, cost, |index, distance| {
            distances[index] = distance;
            false
        });
        GridPaths { marks, distances }
    }

    /// One distance of [`dijkstra_from`](Self::dijkstra_from). It stops at `to`, and takes one byte a cell, not nine.
    pub fn dijkstra_between<W: TryInto<u64>>(
        &self,
        from: Cell,
        to: Cell,
        moves: impl AsRef<[(isize, isize)]>,
        cost: impl Fn(&T) -> Option<W>,
    ) -> Option<u64> {
        let mut marks = self.costs(moves.as_ref(), &cost);
        let goal = marks.index(to);
        self.settle(&mut marks, [from], cost, |index, _| index == goal)
    }

    fn costs<W: TryInto<u64>>(&self, steps: &[(isize, isize)], cost: impl Fn(&T) -> Option<W>) -> Marks {
        Marks::new(self, steps, |value| {
            cost(value).map_or(WALL, |cost| extended(0, cost).min(DEAR.into()) as u8)
        })
    }

    fn settle<W: TryInto<u64>>(
        &self,
        marks: &mut Marks,
        starts: impl IntoIterator<Item = Cell>,
        cost: impl Fn(&T) -> Option<W>,
        settle: impl FnMut(usize, u64) -> bool,
    ) -> Option<u64> {
        let cost = |cell| extended(0, cost(&self[cell]).expect("a value's cost does not change"));
        let starts = marks.start(starts);
        marks.dijkstra(starts, cost, settle)
    }
}
