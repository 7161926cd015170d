//! Stands in for LeetCode, which supplies a few types and a `main` around a solution.
//!
//! | module | job | used by |
//! |---|---|---|
//! | [`Source`] | reads what LeetCode calls from the starter's signatures, and holds a solution's text to them | the macro in `main/`, and the tool |
//! | [`program`] | writes the types and the `main` | the same |
//! | [`run`] | reads a case, makes the calls and prints the answer | that `main`; the tool reads cases with it too |
//!
//! It is `std` only, since every LeetCode problem waits for it to compile.

mod editor;
pub mod program;
pub mod run;
mod source;

pub use source::{Refusal, Source, RECORD};

/// The value at `index` in a case's input or in an answer, for a kit's checker or brute force.
///
/// `None` if there is none of this type: `value::<Vec<i32>>("nums = [2,7], k = 9", 0)` is `Some(vec![2, 7])`.
pub fn value<T: run::Value>(text: &str, index: usize) -> Option<T> {
    T::read(run::Literal::sequence(text, usize::MAX).ok()?.get(index)?.1)
}
