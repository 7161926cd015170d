//! The `judge` tool's own figures.

use anyhow::Result;

use crate::report::table;

pub fn run() -> Result<()> {
    table("The tool", &["job", "figure"]);
    Ok(())
}
