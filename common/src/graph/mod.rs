//! Searches over any graph.

mod bfs;
mod space;

pub use bfs::Bfs;
pub use space::{Hashed, Space};
