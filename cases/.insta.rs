//! `cargo insta review` looks for snapshots only in folders that hold the source of a Cargo target.
//! This empty file is such a source (see tests/Cargo.toml), so that it finds the snapshots of the cases.
