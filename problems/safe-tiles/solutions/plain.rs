//! Every step costs the same, so a breadth-first search finds the shortest walk.

use common::{Bfs, Grid, Moves, Output, Scanner};

fn main() {
    let blocked: Grid<u32> = Scanner::stdin().square_grid(20_000);
    let is_safe = |cell: &(usize, usize)| blocked[*cell] == 0;

    let start = Some((0, 0)).filter(is_safe);
    let steps_from = |cell| blocked.neighbours(cell, Moves::Eight).filter(is_safe);
    let steps = Bfs::new(blocked.size(), start, steps_from).distance(blocked.last_cell());

    // A walk has one more tile than it has steps.
    Output::stdout().println(steps.map_or(-1, |steps| steps as i64 + 1));
}
