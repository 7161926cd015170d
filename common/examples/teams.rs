//! `n m`, then `m` two-way edges `a b`: team 1 or 2 for each node, so that every edge joins both; or IMPOSSIBLE.

use common::{Edges, OneBased, Output, Scanner};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Output::stdout());
    let (n, m) = input.read();
    match Edges::read(&mut input, 1..=n, m).two_colouring() {
        Some(colours) => out.print_all(colours.into_iter().map(OneBased), " "),
        None => out.println("IMPOSSIBLE"),
    }
}
