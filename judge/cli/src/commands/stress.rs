//! `judge stress`.

use super::Jobs;
use crate::judging::stress::{Request, DEFAULT_TIME};
use crate::ui::{terminal, Status};
use crate::workspace::Workspace;
use anyhow::{Context, Result};
use judge_core::cases::Group;
use judge_core::stress::Length;
use judge_rules::Rules;
use std::num::NonZeroU64;
use std::time::Duration;

/// Search for a failing input among generated ones, and shrink that input
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge stress maze                                      for ten seconds
  judge stress swim --group blocked --seed 7 --runs 500  the same inputs on any machine
  judge stress d --against slow --generator gen.py       with ordinary files")]
pub struct Args {
    /// The problem [default: the problem whose folder you are in]
    problem: Option<String>,
    /// Stress this file of solutions/ in place of src/main.rs
    #[arg(long, value_name = "NAME")]
    solution: Option<String>,
    /// Take the answers from this other solution [default: the kit's brute force, or solutions/brute.*]
    #[arg(long, value_name = "NAME")]
    against: Option<String>,
    /// A source file or a command, run as PROGRAM SEED SIZE [default: the kit's generator, gen.*, or input.format]
    #[arg(long, value_name = "PROGRAM")]
    generator: Option<String>,
    /// Let the size grow up to this, and no further
    #[arg(long, value_name = "N")]
    max_size: Option<NonZeroU64>,
    /// Use this subfolder's arguments and tools, and save a failing input there
    #[arg(long, value_name = "DIR")]
    group: Option<Group>,
    /// The same seed gives the same inputs [default: a new seed each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Stop after this many inputs
    #[arg(long, value_name = "N")]
    runs: Option<NonZeroU64>,
    /// Stop after this long [default: 10, unless --runs is given]
    #[arg(long, value_name = "S", value_parser = positive_seconds)]
    seconds: Option<Duration>,
    /// Show a failing input, but do not save it
    #[arg(long)]
    no_save: bool,
    /// Print one JSON object, and nothing else
    #[arg(long)]
    json: bool,
    /// Used by `judge live` for a search that the user has not asked for
    #[arg(long, hide = true)]
    ahead: bool,
    /// Used by `judge live` to take the inputs from the format
    #[arg(long, hide = true)]
    from_format: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    rules: Rules,
}

fn positive_seconds(text: &str) -> Result<Duration> {
    Duration::try_from_secs_f64(text.parse()?)
        .ok()
        .filter(|time| !time.is_zero())
        .context("it must be above 0")
}

pub fn run(args: Args) -> Result<Status> {
    let problem = Workspace::find()?.problem_or_current(args.problem.as_deref())?;
    let time = args.seconds.or(args.runs.is_none().then_some(DEFAULT_TIME));
    let request = Request {
        solution: problem.solution(args.solution.as_deref())?,
        problem,
        group: args.group.unwrap_or_default(),
        flags: args.rules,
        against: args.against,
        generator: args.generator,
        max_size: args.max_size.map(u64::from),
        length: Length { runs: args.runs.map(u64::from), time },
        seed: args.seed.unwrap_or_else(super::new_seed),
        jobs: args.jobs.count(),
        saves: !args.no_save,
        is_ahead: args.ahead,
        is_from_format: args.from_format,
    };
    let report = request.run()?;
    if args.json {
        terminal::note(report.text.trim_end());
        terminal::say(serde_json::to_string(&report)?);
    } else {
        terminal::say(report.text.trim_end());
    }
    Ok(Status::of_verdict(report.verdict))
}
