//! From cases to verdicts: `judge test`, `judge check`, stress testing, snapshots and the hints under a failure.

pub mod by_hand;
pub mod check;
mod choice;
pub mod debugger;
pub mod diagnosis;
pub mod harness;
pub mod listing;
mod lost_output;
mod notes;
mod single_test;
pub mod snapshots;
mod standings;
pub mod stress;
mod test;
pub mod typed;

pub use choice::{cases_for, Choice, Ready, Subject};
pub use notes::{Hint, Note, Notes, Watched};
pub use test::Test;
