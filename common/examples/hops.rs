//! `n m`, then `m` two-way edges `a b`: each node's distance from node 1, or -1.

use common::{Edges, Or, Output, Scanner};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Output::stdout());
    let (n, m) = input.read();
    let graph = Edges::read(&mut input, 1..=n, m).two_way();
    out.print_all(graph.bfs_from([0]).distances().map(|steps| Or(steps, -1)), " ");
}
