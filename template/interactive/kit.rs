//! Tools for judging this interactive problem. See docs/problems.md.

use kit::{Dialogue, Kit, Reader, Source, Verdict};

/// What the interactor knows in one random game, for `judge stress`. For example:
/// ```text
/// source.int(1..=1000).to_string()
/// ```
#[allow(unused_variables)]
fn generate(source: &mut Source) -> String {
    todo!()
}

/// The judge's side of the dialogue. For example:
/// ```text
/// let secret: u32 = input.read();
/// for _ in 0..10 {
///     let guess: u32 = solution.read();
///     solution.send(secret.cmp(&guess) as i8);
///     if guess == secret {
///         return Ok(());
///     }
/// }
/// Err("ten guesses were not enough".into())
/// ```
#[allow(unused_variables)]
fn interact(input: &mut Reader, solution: &mut Dialogue) -> Verdict {
    todo!()
}

fn main() {
    Kit::new().generator(generate).interactor(interact).run()
}
