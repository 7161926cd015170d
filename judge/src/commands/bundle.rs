//! `judge bundle`.

use super::Status;
use anyhow::{bail, Result};

/// Write a solution as one checked file
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<Status> {
    bail!("`judge bundle` is not written yet")
}
