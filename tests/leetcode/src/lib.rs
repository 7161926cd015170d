//! Stands in for LeetCode, which supplies a few types and a `main` around a solution.
//!
//! | module | job | used by |
//! |---|---|---|
//! | [`Source`] | finds what LeetCode would call in a solution's text | the macro in `main/`, and the tool |
//! | [`program`] | writes the types and the `main` | the same |
//! | [`run`] | reads a case, makes the calls and prints the answer | that `main`; the tool reads cases with it too |
//!
//! It is `std` only, since every LeetCode problem waits for it to compile.

pub mod program;
pub mod run;
mod source;

pub use source::{Refusal, Source};
