//! Wrong: it trusts the heights to be below n², as LeetCode's are, and searches no higher.

use common::{Args, Bfs, Grid, Moves, Output, Scanner};

fn main() {
    let heights: Grid<u32> = Scanner::stdin().square_grid(10_000);
    let steps_at = |level: u32| {
        let is_under = |cell: &(usize, usize)| heights[*cell] <= level;
        let swim = |cell| heights.neighbours(cell, Moves::Four).filter(is_under);
        Bfs::new(heights.size(), Some((0, 0)).filter(is_under), swim).distance(heights.last_cell())
    };
    if Args::from_env().flag("--blocked") {
        return Output::stdout().println(steps_at(0).map_or(-1, |steps| steps as i64));
    }
    let levels: Vec<u32> = (0..heights.values().len() as u32).collect();
    Output::stdout().println(levels.partition_point(|&level| steps_at(level).is_none()));
}
