//! Wrong: it takes the walk to go only down and to the right.

use common::{Bfs, Grid, Moves, Output, Scanner};

fn main() {
    let blocked: Grid<u32> = Scanner::stdin().square_grid(20_000);
    let is_safe = |cell: &(usize, usize)| blocked[*cell] == 0;
    let onward = |cell: (usize, usize)| {
        blocked
            .neighbours(cell, Moves::Eight)
            .filter(move |next| next.0 >= cell.0 && next.1 >= cell.1)
            .filter(is_safe)
    };
    let steps = Bfs::new(blocked.size(), Some((0, 0)).filter(is_safe), onward).distance(blocked.last_cell());
    Output::stdout().println(steps.map_or(-1, |steps| steps as i64 + 1));
}
