//! What stands between the bundler's file and a submission: the judges, the check, and where it goes.

mod allocation;
mod atcoder;
pub mod browser;
pub mod check;
pub mod clipboard;
pub mod compiler;
pub mod destination;
pub mod fit;
pub mod judges;
pub mod leetcode;
mod signature;
pub mod size;
pub mod variant;
