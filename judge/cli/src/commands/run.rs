//! `judge run`.

use crate::build::{self, Profile, Source};
use crate::judging::{by_hand, typed};
use crate::ui::{terminal, Status};
use crate::workspace::Workspace;
use anyhow::Result;
use judge_core::process::{run_attached, End};
use judge_rules::Rules;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::{ExitCode, Stdio};

/// Run a solution on what you type or pipe, or on a case. It gets the problem's stack size, and no other
/// limit
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge run swim < big.txt                 its output, and then its time and memory
  judge run swim --case sample-1 -- --show")]
pub struct Args {
    /// The problem [default: the problem whose folder you are in]
    problem: Option<String>,
    /// Run this file of solutions/ in place of src/main.rs
    #[arg(long, value_name = "NAME")]
    solution: Option<String>,
    /// Take the input from this case. The case's own arguments come before ARGS
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
    /// Build with overflow checks and debug assertions
    #[arg(long)]
    debug: bool,
    /// Used by `just run`. The first of ARGS is the problem. The exit status is the solution's, its files are
    /// not redirected, and time and memory are reported only on a terminal
    #[arg(long, hide = true, conflicts_with_all = ["case", "problem"])]
    own_status: bool,
    /// Used by `judge live` to run an input under the problem's limits, and to store its output
    #[arg(long, hide = true, num_args = 2)]
    typed: Vec<PathBuf>,
    /// Arguments for the solution
    #[arg(last = true, value_name = "ARGS")]
    arguments: Vec<OsString>,
}

pub fn run(mut args: Args) -> Result<ExitCode> {
    if args.own_status && !args.arguments.is_empty() {
        args.problem = Some(args.arguments.remove(0).to_string_lossy().into_owned());
    }
    let problem = Workspace::find()?.problem_or_current(args.problem.as_deref())?;
    if let [input, output] = &args.typed[..] {
        return typed::run(&problem, input, output).map(ExitCode::from);
    }
    let solution = problem.solution(args.solution.as_deref())?;
    let profile = Profile::checked_if(args.debug);
    let case = args.case.as_deref().map(|name| by_hand::one_case(&problem, name)).transpose()?;
    let setup = build::unbuilt_setup(&problem, &Rules::default())?;
    let program = Source::of(&problem, &solution, setup.limits).build(profile)?;
    let program =
        program.with_arguments(case.iter().flat_map(|case| &case.arguments)).with_arguments(&args.arguments);
    if case.is_none() && io::stdin().is_terminal() && io::stderr().is_terminal() {
        terminal::note(console::style("Type or paste the input.").for_stderr().dim());
    }
    let run = match args.own_status {
        true => run_attached(program, setup.limits.stack, Stdio::inherit(), None)?,
        false => by_hand::run_with_files(program, &setup, case.as_ref())?,
    };
    if !args.own_status || io::stderr().is_terminal() {
        terminal::note(by_hand::summary(&run, &setup.limits));
    }
    Ok(match run.end {
        End::Status(status) if args.own_status => ExitCode::from(u8::try_from(status).unwrap_or(u8::MAX)),
        End::Signal(signal) if args.own_status => ExitCode::from(128 | signal as u8),
        _ if run.is_clean() => Status::Passed.into(),
        _ => Status::SolutionAtFault.into(),
    })
}
