//! The `judge` command: a workspace's problems, their builds and the terminal, over [`judge_core`].
//! It knows no problem by name, and runs solutions and kits only as child processes.
//!
//! A module imports only those after it in this list: [`commands`], [`live`], [`import`], [`submit`], [`score`],
//! [`judging`], [`build`], [`workspace`], [`ui`].

mod build;
mod commands;
mod import;
mod judging;
mod live;
mod score;
mod submit;
mod ui;
mod workspace;

use anyhow::Result;
use clap::{CommandFactory, Parser};
use commands::{add, archive, bundle, completions, init, list, new, set, stress, test, upgrade};
use judge_core::{cleanup, process};
use std::process::ExitCode;
use ui::Status;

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
    Live(commands::live::Args),
    Test(test::Args),
    Score(commands::score::Args),
    Run(commands::run::Args),
    Debug(commands::debug::Args),
    New(new::Args),
    Add(add::Args),
    Snapshot(commands::snapshot::Args),
    Listen(commands::listen::Args),
    Set(set::Args),
    Format(commands::format::Args),
    Generate(commands::generate::Args),
    Brute(commands::brute::Args),
    Stress(stress::Args),
    Bundle(bundle::Args),
    Check(commands::check::Args),
    List(list::Args),
    Use(commands::use_contest::Args),
    Archive(archive::Args),
    Build(commands::build::Args),
    Init(init::Args),
    Upgrade(upgrade::Args),
    Completions(completions::Args),
}

fn main() -> ExitCode {
    process::supervise_if_asked();
    judging::harness::serve_if_asked();
    #[cfg(target_os = "linux")]
    submit::clipboard::keeper::serve_if_asked();
    let command = Command::parse();
    let finished = cleanup::on_interrupt().and_then(|()| run(command));
    cleanup::yield_to_interrupt();
    finished.unwrap_or_else(|error| Status::reporting(&error).into())
}

fn run(command: Command) -> Result<ExitCode> {
    let status = match command {
        Command::Run(args) => return commands::run::run(args),
        Command::Debug(args) => commands::debug::run(args),
        Command::Archive(args) => may_change_contest(|| archive::run(args)),
        Command::Use(args) => commands::use_contest::run(args),
        Command::Live(args) => commands::live::run(args),
        Command::Test(args) => test::run(args),
        Command::Score(args) => commands::score::run(args),
        Command::New(args) => may_change_contest(|| new::run(args)),
        Command::Add(args) => add::run(args),
        Command::Snapshot(args) => commands::snapshot::run(args),
        Command::Listen(args) => commands::listen::run(args),
        Command::Set(args) => may_change_contest(|| set::run(args)),
        Command::Format(args) => commands::format::run(args),
        Command::Generate(args) => commands::generate::run(args),
        Command::Brute(args) => commands::brute::run(args),
        Command::Stress(args) => stress::run(args),
        Command::Bundle(args) => bundle::run(args),
        Command::Check(args) => commands::check::run(args),
        Command::List(args) => list::run(args),
        Command::Build(args) => commands::build::run(args),
        Command::Init(args) => init::run(args),
        Command::Upgrade(_) => upgrade::run(),
        Command::Completions(args) => Ok(completions::run(args, Command::command())),
    };
    status.map(ExitCode::from)
}

fn may_change_contest(command: impl FnOnce() -> Result<Status>) -> Result<Status> {
    workspace::Workspace::find()?.announcing_contest_change(command)
}
