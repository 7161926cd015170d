//! Runs a LeetCode solution on your machine, by supplying the types and the `main` that LeetCode supplies.
//!
//! | module | job | used by |
//! |---|---|---|
//! | [`Source`] | finds the methods that LeetCode calls, and checks that a solution has them | the macro in `main/`, and the tool |
//! | [`program`] | writes the types and the `main` | the macro in `main/`, and the tool |
//! | [`run`] | reads a case, makes the calls and prints the answer | the generated `main`, and the tool |
//!
//! This crate uses only `std`, because every LeetCode problem has to wait for it to compile.

mod editor;
pub mod program;
pub mod run;
mod source;

pub use source::{Refusal, Source, RECORD};

/// Reads the value at `index` in a case's input or in an answer. Use it in a kit's checker or brute force.
///
/// For example, `value::<Vec<i32>>("nums = [2,7], k = 9", 0)` is `Some(vec![2, 7])`. The result is `None` if
/// there is no such value, or if the value has another type.
pub fn value<T: run::Value>(text: &str, index: usize) -> Option<T> {
    T::read(run::Literal::sequence(text, usize::MAX).ok()?.get(index)?.1)
}
