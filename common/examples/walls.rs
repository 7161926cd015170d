//! A map: the fewest walls to break, from the top left to the bottom right. It is a 0-1 BFS.

use common::{Moves, Output, Scanner};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Output::stdout());
    let size = input.read();
    let map = input.byte_grid(size);
    let cost = |&cell: &u8| Some(if cell == b'#' { 1 } else { 0 });
    out.println(map.dijkstra_between((0, 0), map.last_cell(), Moves::Four, cost).unwrap());
}
