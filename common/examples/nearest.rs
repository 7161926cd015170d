//! A map with monsters `M`: for each cell, the steps to the nearest one, or -1.

use common::{Moves, Or, Output, Scanner};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Output::stdout());
    let (rows, columns) = input.read();
    let map = input.byte_grid((rows, columns));
    let paths = map.bfs_from(map.cells_with(&b'M'), Moves::Four, |&cell| cell != b'#');
    for row in 0..rows {
        out.print_all(paths.row(row).map(|steps| Or(steps, -1)), " ");
    }
}
