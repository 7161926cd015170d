//! `n m`, then `m` one-way edges `a b cost`: each node's distance from node 1, or -1.

use common::{Edges, Or, Output, Scanner};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Output::stdout());
    let (n, m) = input.read();
    let graph = Edges::<u64>::read_weighted(&mut input, 1..=n, m).one_way();
    out.print_all(graph.dijkstra_from([0]).distances().map(|cost| Or(cost, -1)), " ");
}
