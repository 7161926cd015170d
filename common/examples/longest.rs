//! `n m`, then `m` one-way edges `a b`: for each node, the most edges on a path that ends there; or CYCLE.

use common::{Edges, Output, Scanner};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Output::stdout());
    let (n, m) = input.read();
    let graph = Edges::read(&mut input, 1..=n, m).one_way();
    let Some(order) = graph.topological_order() else {
        return out.println("CYCLE");
    };
    let mut longest = vec![0u32; n];
    for (from, to, ()) in graph.edges_from(&order) {
        longest[to] = longest[to].max(longest[from] + 1);
    }
    out.print_all(longest, " ");
}
