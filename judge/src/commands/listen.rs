//! `judge listen`.

use super::Status;
use anyhow::{bail, Result};

/// Receive problems from Competitive Companion
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<Status> {
    bail!("`judge listen` is not written yet")
}
