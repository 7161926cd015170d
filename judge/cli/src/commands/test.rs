//! `judge test`.

use super::Jobs;
use crate::judging::listing::Format;
use crate::judging::{Choice, Subject, Test, Watched};
use crate::live::edits::Edits;
use crate::live::{saves, watch};
use crate::ui::Status;
use crate::workspace::Workspace;
use anyhow::{ensure, Result};
use judge_core::show;
use judge_rules::Rules;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// Build solutions and judge them on their cases
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge test                                    every problem
  judge test swim --case 'blocked/*' --watch    some cases, again on every save
  judge test d --all                            every solution of this contest's problem D
  judge test --cases tests -- python3 a.py      any program, with no workspace")]
pub struct Args {
    /// Problems, contests or short names [default: the problem whose folder you are in, or else all]
    #[arg(value_name = "NAME")]
    problems: Vec<String>,
    /// Only the cases whose name or group matches. For one case, all of standard error is shown
    #[arg(long, value_name = "GLOB")]
    case: Option<String>,
    /// Judge this file of solutions/ in place of src/main.rs
    #[arg(long, value_name = "NAME", group = "subject")]
    solution: Option<String>,
    /// Judge every solution, and check that each gets its expected verdict
    #[arg(long, group = "subject")]
    all: bool,
    /// Judge again whenever a source or a case is saved, starting with the case that failed last
    #[arg(long)]
    watch: bool,
    /// Used by --watch to start each of its runs
    #[arg(long, hide = true, value_parser = Watched::parse)]
    watched: Option<Watched>,
    /// Start no further case after the first failure
    #[arg(long)]
    fail_fast: bool,
    /// Build with overflow checks and debug assertions
    #[arg(long)]
    debug: bool,
    /// Print one JSON object for each case, and nothing else
    #[arg(long)]
    json: bool,
    /// List the accepted cases and the unchanged snapshots too, with all of standard error and any dialogue
    #[arg(short, long, conflicts_with = "json")]
    verbose: bool,
    #[command(flatten)]
    jobs: Jobs,
    /// Take the cases from this folder. With COMMAND and no problem, it needs no workspace
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// A program to judge in place of the solution, with its arguments
    #[arg(last = true, group = "subject", conflicts_with = "debug")]
    command: Vec<OsString>,
    #[command(flatten)]
    rules: Rules,
}

pub fn run(args: Args) -> Result<Status> {
    if let Some(folder) = &args.cases {
        ensure!(folder.exists(), "there is no folder {}", show::path(folder));
    }
    match (&args.watched, args.folder_without_problem()) {
        (None, _) if args.watch => args.watch(),
        (_, Some(folder)) => args.test().folder(folder),
        (Some(watched), None) => args.test().problems(&Workspace::find()?, &watched.problems),
        (None, None) => {
            let workspace = Workspace::find()?;
            args.test().problems(&workspace, &workspace.chosen(&args.problems)?)
        }
    }
}

impl Args {
    fn folder_without_problem(&self) -> Option<&Path> {
        self.cases.as_deref().filter(|_| self.problems.is_empty() && !self.command.is_empty())
    }

    fn test(&self) -> Test {
        let subject = match self {
            Self { all: true, .. } => Subject::All,
            Self { solution: Some(name), .. } => Subject::Named(name.clone()),
            Self { command, .. } if !command.is_empty() => Subject::Command(command.clone()),
            _ => Subject::Main,
        };
        let (flags, cases_folder, case_glob) = (self.rules.clone(), self.cases.clone(), self.case.clone());
        Test {
            choice: Choice { subject, flags, cases_folder, case_glob, debug: self.debug },
            format: Format::of_flags(self.json, self.verbose),
            jobs: self.jobs.count(),
            fails_fast: self.fail_fast,
            shows_unchanged_snapshots: !self.problems.is_empty() || self.case.is_some(),
            watched: self.watched.clone(),
        }
    }

    fn watch(&self) -> Result<Status> {
        let words = self.command.iter().map(PathBuf::from);
        let helpers = [&self.rules.checker, &self.rules.interactor].into_iter().flatten().map(PathBuf::from);
        let named = Vec::from_iter(words.chain(helpers).filter(|it| it.is_file()).chain(self.cases.clone()));
        if let Some(folder) = self.folder_without_problem() {
            return watch::forever(folder, || named.clone(), |_| false, Vec::new());
        }
        let workspace = Workspace::find()?;
        let problems = workspace.chosen(&self.problems)?;
        let paths = || [named.clone(), saves::sources(&workspace, &problems)].concat();
        let edits = Edits::new(&workspace)?;
        let is_data = |path: &Path| problems.iter().any(|problem| edits.is_data_of(problem, path));
        watch::forever(workspace.root(), paths, is_data, problems.clone())
    }
}
