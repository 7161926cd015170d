//! `judge debug`.

use crate::judging::debugger::{self, Debugger};
use crate::ui::Status;
use crate::workspace::Workspace;
use anyhow::Result;

/// Start a debugger on one case. It stops at a panic, in your own code
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge debug swim                    the case that failed last
  judge debug swim --case sample-1")]
pub struct Args {
    /// The problem [default: the problem whose folder you are in]
    problem: Option<String>,
    /// The case that gives the input and the arguments [default: the case that failed last, or else the first]
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
    /// The debugger [default: lldb on macOS, and elsewhere the first of these that is installed]
    #[arg(long, value_name = "NAME")]
    with: Option<Debugger>,
}

pub fn run(args: Args) -> Result<Status> {
    let problem = Workspace::find()?.problem_or_current(args.problem.as_deref())?;
    debugger::start(&problem, args.case.as_deref(), args.with).map(|()| Status::Passed)
}
