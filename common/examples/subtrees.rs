//! `n m`, then the `m = n - 1` edges `a b` of a tree: the size of each node's subtree, with node 1 as the root.

use common::{Edges, Output, Scanner};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Output::stdout());
    let (n, m) = input.read();
    let tree = Edges::read(&mut input, 1..=n, m).rooted_at(0);
    out.print_all((0..n).map(|node| tree.subtree_size(node)), " ");
}
