//! Inputs for `judge stress`. The brute force is solutions/brute.rs, written just as src/main.rs is.

use kit::{Kit, Source};

/// One random, valid input: the arguments as literals, which `{:?}` writes. For example:
/// ```text
/// let n = source.size(1..=100_000);
/// let nums = source.vec(n, |source| source.int(1..=1_000));
/// format!("{nums:?}\n{}\n", source.int(1..=n))
/// ```
#[allow(unused_variables)]
fn generate(source: &mut Source) -> String {
    todo!()
}

fn main() {
    Kit::new().generator(generate).run()
}
