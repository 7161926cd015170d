//! `judge new`.

use super::Status;
use anyhow::{bail, Result};

/// Start a problem
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<Status> {
    bail!("`judge new` is not written yet")
}
