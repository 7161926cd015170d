//! Tools for judging this problem. docs/problems.md also shows a checker and an interactor.

use kit::{Kit, Reader, Source};

/// One random, valid input for `judge stress`. For example:
/// ```text
/// let n = source.size(1..=200_000);
/// let values = source.vec(n, |source| source.int(1..=1_000_000_000));
/// format!("{n}\n{}\n", kit::line(values))
/// ```
#[allow(unused_variables)]
fn generate(source: &mut Source) -> String {
    todo!()
}

/// The answer, by the plainest method there is. For example:
/// ```text
/// let n: usize = input.read();
/// input.vec::<i64>(n).iter().sum::<i64>().to_string()
/// ```
#[allow(unused_variables)]
fn brute(input: &mut Reader) -> String {
    todo!()
}

fn main() {
    Kit::new().generator(generate).brute_up_to(12, brute).run()
}
