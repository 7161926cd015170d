//! `judge build`.

use crate::build::{self, Profile, Source};
use crate::ui::{terminal, Status};
use crate::workspace::Workspace;
use anyhow::Result;

/// Build solutions, and print the path of each one's executable
#[derive(clap::Args)]
#[command(after_help = "Example:\n  judge build swim --debug    for your editor's debugger")]
pub struct Args {
    /// The problems [default: the problem whose folder you are in, or else all]
    #[arg(value_name = "NAME")]
    problems: Vec<String>,
    /// Build for a debugger: with variables, overflow checks and debug assertions, and with no optimisation
    #[arg(long)]
    debug: bool,
    /// Used by `judge live` to build as `judge test --debug` does
    #[arg(long, hide = true, conflicts_with = "debug")]
    checked: bool,
}

pub fn run(args: Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let names = workspace.chosen(&args.problems)?;
    let problems = names.iter().map(|name| workspace.problem(name)).collect::<Result<Vec<_>>>()?;
    let sources = Vec::from_iter(problems.iter().map(Source::main_of));
    let mut status = Status::Passed;
    let profile = if args.debug { Profile::Debug } else { Profile::checked_if(args.checked) };
    for built in build::all(&sources, profile)? {
        match built {
            Ok(program) => terminal::say(program.executable.display()),
            Err(error) => status = status.max(Status::reporting(&error)),
        }
    }
    Ok(status)
}
