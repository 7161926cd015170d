//! The command line, and the exit status.

use crate::commands::{add, bundle, listen, new, set, stress, test, Status};
use crate::{cleanup, process, terminal};
use anyhow::Result;
use clap::{CommandFactory, Parser};
use std::process::ExitCode;

/// Tests, imports, stresses and bundles competitive programming solutions.
#[derive(Parser)]
#[command(
    name = "judge",
    version,
    after_help = "\
Exit status: 0 done, 1 the solution is at fault, 2 the request or the set-up is.
`judge help COMMAND` shows a command's options and examples."
)]
enum Command {
    Test(test::Args),
    New(new::Args),
    Add(add::Args),
    Listen(listen::Args),
    Set(set::Args),
    Stress(stress::Args),
    Bundle(bundle::Args),
    /// Print a shell's completion script
    #[command(
        after_help = "Example:\n  judge completions bash > ~/.local/share/bash-completion/completions/judge"
    )]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

pub fn main() -> ExitCode {
    process::supervise_if_asked();
    let command = Command::parse();
    let finished = cleanup::on_interrupt().and_then(|()| run(command));
    cleanup::yield_to_interrupt();
    ExitCode::from(finished.unwrap_or_else(|error| Status::reporting(&error)) as u8)
}

fn run(command: Command) -> Result<Status> {
    match command {
        Command::Test(args) => test::run(args),
        Command::New(args) => new::run(args),
        Command::Add(args) => add::run(args),
        Command::Listen(args) => listen::run(args),
        Command::Set(args) => set::run(args),
        Command::Stress(args) => stress::run(args),
        Command::Bundle(args) => bundle::run(args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "judge", &mut script);
            terminal::say(String::from_utf8_lossy(&script).trim_end());
            Ok(Status::Passed)
        }
    }
}
