//! A map: for each cell, the fewest jumps of a knight from the top left over floor, or -1.

use common::{Moves, Or, Output, Scanner};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Output::stdout());
    let (rows, columns) = input.read();
    let map = input.byte_grid((rows, columns));
    let paths = map.bfs_from([(0, 0)], Moves::KNIGHT, |&cell| cell != b'#');
    for row in 0..rows {
        out.print_all(paths.row(row).map(|jumps| Or(jumps, -1)), " ");
    }
}
