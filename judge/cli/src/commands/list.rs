//! `judge list`.

use crate::status::Status;
use crate::terminal;
use crate::workspace::{Problem, Workspace};
use anyhow::{anyhow, Result};
use judge_core::cases;
use judge_core::show::{count, printable};

/// Show the problems, with their titles, cases and states
#[derive(clap::Args)]
#[command(after_help = "Example:\n  judge list --json")]
pub struct Args {
    /// Only these [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Print one JSON object for each problem, and nothing else
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Row {
    problem: String,
    title: Option<String>,
    url: Option<String>,
    cases: usize,
    draft: bool,
    case_names: Vec<String>,
}

pub fn run(args: Args) -> Result<Status> {
    let (workspace, mut status) = (Workspace::find()?, Status::Passed);
    let names = if args.names.is_empty() { workspace.problem_names()? } else { args.names.clone() };
    for name in names {
        match workspace.problem(&name).and_then(Row::of) {
            Ok(row) if args.json => terminal::say(serde_json::to_string(&row)?),
            Ok(row) => terminal::say(printable(format!("{} {}", row.problem, count(row.cases, "case")))),
            Err(error) => status = Status::reporting(&error),
        }
    }
    for name in workspace.orphaned_cases()?.iter().filter(|_| args.names.is_empty()) {
        status = Status::reporting(&anyhow!("cases/{name} is never run: there is no problems/{name}"));
    }
    Ok(status)
}

impl Row {
    fn of(problem: Problem) -> Result<Self> {
        let case_names = cases::names(&problem.cases_folder)?;
        let Problem { name, title, settings, .. } = problem;
        Ok(Self {
            problem: name,
            title,
            url: settings.url,
            cases: case_names.len(),
            draft: settings.draft,
            case_names,
        })
    }
}
