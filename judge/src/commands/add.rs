//! `judge add`.

use super::Status;
use anyhow::{bail, Result};

/// Add cases to a problem
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<Status> {
    bail!("`judge add` is not written yet")
}
