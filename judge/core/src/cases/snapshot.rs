//! `NAME.snap`: what a solution printed for `NAME.in`, in insta's file format.

use super::text;
use crate::{cleanup, show};
use anyhow::{Context, Result};
use std::path::Path;

const HEADER: &str = "---\nsource: tests/cases.rs\n---\n";

/// The text of a placeholder snapshot. It keeps the input a valid case until the solution can finish that
/// input.
pub const NOT_RECORDED: &str = "Nothing is recorded yet. `judge snapshot` records this case.";

/// The text below the header.
pub fn read(file: &Path) -> Result<String> {
    let read = || {
        let whole = std::io::read_to_string(text::open(file)?)?;
        let (_, body) = whole.split_once("\n---\n").context("it is not in insta's format")?;
        anyhow::Ok(body.to_owned())
    };
    read().with_context(|| format!("cannot read {}", show::path(file)))
}

/// Replaces the snapshot, and any change to it that waits for `cargo insta review`.
pub fn write(file: &Path, text: &str) -> Result<()> {
    cleanup::write_whole(file, format!("{HEADER}{}\n", text.trim_end()).as_bytes())?;
    std::fs::remove_file(file.with_extension("snap.new")).ok();
    Ok(())
}
