//! `t`, then `t` lines `a b`: every a + b.

use common::{Output, Scanner};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Output::stdout());
    for _ in 0..input.read::<usize>() {
        let (a, b): (u64, u64) = input.read();
        out.println(a + b);
    }
}
