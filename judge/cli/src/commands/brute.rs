//! `judge brute`.

use crate::import::scaffold;
use crate::ui::{terminal, Status};
use crate::workspace::Workspace;
use anyhow::Result;
use judge_core::show;

/// Start solutions/brute.rs, a slow solution whose answers `judge stress` compares with yours
#[derive(clap::Args)]
#[command(after_help = "Example:\n  judge brute swim")]
pub struct Args {
    /// The problem [default: the problem whose folder you are in]
    problem: Option<String>,
}

pub fn run(args: Args) -> Result<Status> {
    let problem = Workspace::find()?.problem_or_current(args.problem.as_deref())?;
    let (file, stress) =
        (scaffold::brute_force(&problem)?, terminal::judge_command(["stress", &problem.name]));
    terminal::say(format_args!("Write {}, then run: {stress}", show::path(&file)));
    Ok(Status::Passed)
}
