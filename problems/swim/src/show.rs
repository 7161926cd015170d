//! What `--show` draws.

use common::{BitGrid, Grid};

/// Draws the heights, with a shortest swim at `level` marked.
pub fn swim(heights: &Grid<u32>, level: u32) {
    let path = || {
        let flooded = BitGrid::from_fn(heights.size(), |cell| heights[cell] <= level);
        flooded.route((0, 0), heights.last_cell()).map(|route| route.cells().collect())
    };
    common::draw(heights.size(), |cell| heights[cell], path);
}
