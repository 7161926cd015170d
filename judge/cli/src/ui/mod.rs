//! All that is printed, the keys, and the exit status.

pub mod keyboard;
pub mod report;
pub mod screen;
mod status;
pub mod terminal;

pub use status::{NotCompiling, Status};
