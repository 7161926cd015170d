//! Sums a count of integers with `common`'s scanner: `bulk`, or one at a time.

use common::{Output, Scanner};

const CHUNK: usize = 1 << 13;

fn main() {
    let mut input = Scanner::stdin();
    let count: usize = input.read();
    let mut sum = 0;
    if std::env::args().any(|arg| arg == "bulk") {
        let mut values = [0u64; CHUNK];
        for done in (0..count).step_by(CHUNK) {
            let values = &mut values[..CHUNK.min(count - done)];
            input.fill(values);
            sum += values.iter().sum::<u64>();
        }
    } else {
        for _ in 0..count {
            sum += input.read::<u64>();
        }
    }
    Output::stdout().println(sum);
}
