//! Bundles real crates, then compiles and runs what comes out.

mod editions;
mod language;
mod project;
mod pruning;
mod published;
mod refusals;
