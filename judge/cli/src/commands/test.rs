//! `judge test`.

use crate::build::{self, Profile};
use crate::listing::{Format, Listing};
use crate::settings::{self, RuleSettings};
use crate::status::Status;
use crate::workspace::{Problem, Workspace};
use crate::{terminal, watch};
use anyhow::{ensure, Result};
use judge_core::cases::{self, Case};
use judge_core::grade::Toolkit;
use judge_core::parallel;
use judge_core::process::Program;
use judge_core::rules::Rules;
use judge_core::show;
use judge_core::suite::Suite;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

/// Build solutions and judge them on their cases
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge test                                    every problem
  judge test swim --case 'blocked/*' --watch    some cases, again on every save
  judge test --cases tests -- python3 a.py      any program, with no workspace")]
pub struct Args {
    /// The problems to judge [default: the one you stand in, or else all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Only the cases whose name or group matches
    #[arg(long, value_name = "GLOB")]
    case: Option<String>,
    /// Judge again whenever a source or a case is saved
    #[arg(long)]
    watch: bool,
    /// Build with overflow checks and debug assertions
    #[arg(long)]
    debug: bool,
    /// Print one JSON object for each case, and nothing else
    #[arg(long)]
    json: bool,
    /// List the accepted cases too
    #[arg(short, long, conflicts_with = "json")]
    verbose: bool,
    /// How many cases run at once [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Take the cases from this folder. With COMMAND and no problem, it needs no workspace
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// A program to judge in place of the solution, with its arguments
    #[arg(last = true, conflicts_with = "debug")]
    command: Vec<OsString>,
    #[command(flatten)]
    rules: RuleSettings,
}

pub fn run(args: Args) -> Result<Status> {
    match args.cases.as_ref().filter(|_| args.problems.is_empty() && !args.command.is_empty()) {
        Some(folder) if args.watch => {
            let files = args.command.iter().map(PathBuf::from).filter(|path| path.is_file());
            watch::forever(&files.chain([folder.clone()]).collect::<Vec<_>>(), || args.judge_command(folder))
        }
        Some(folder) => args.judge_command(folder),
        None if args.watch => {
            let workspace = Workspace::find()?;
            watch::forever(&watch::sources(&workspace, &workspace.chosen(&args.problems)?), || {
                args.judge_problems(&workspace)
            })
        }
        None => args.judge_problems(&Workspace::find()?),
    }
}

/// A problem that is ready to build.
struct Prepared {
    problem: Problem,
    rules: Rules,
    cases: Vec<Case>,
}

impl Args {
    fn judge_command(&self, folder: &Path) -> Result<Status> {
        ensure!(folder.exists(), "there is no folder {}", show::path(folder));
        let rules = settings::resolve(&self.rules, &RuleSettings::default(), Path::new("."))?;
        let mut toolkit = Toolkit::new(&rules);
        let cases = cases::discover(folder, |group| toolkit.is_interactive(group))?;
        ensure!(!cases.is_empty(), "{} has no cases: none of its files is named NAME.in", show::path(folder));
        let cases = self.chosen(cases)?;
        self.require_a_match(!cases.is_empty())?;

        let name = folder.canonicalize()?.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let solution = Program::from_words(&self.command, Path::new("."))?;
        let subject = ["--cases".to_owned(), folder.to_string_lossy().into_owned()];
        self.judge(Suite::new(&name, &solution, &rules, &cases), &subject)
    }

    /// A fault in one problem is reported, and the others are still judged.
    fn judge_problems(&self, workspace: &Workspace) -> Result<Status> {
        let (mut worst, mut loaded, mut ready) = (Status::Passed, Vec::new(), Vec::new());
        for name in workspace.chosen(&self.problems)? {
            match workspace.problem(&name) {
                Ok(problem) => loaded.push(Problem {
                    cases_folder: self.cases.clone().unwrap_or(problem.cases_folder),
                    ..problem
                }),
                Err(error) => worst = Status::reporting(&error),
            }
        }
        let rules = build::rules_of_each(&Vec::from_iter(&loaded), &self.rules)?;
        for (problem, rules) in loaded.into_iter().zip(rules) {
            match rules.and_then(|rules| self.prepare(problem, rules)) {
                Ok(prepared) => ready.extend((!prepared.cases.is_empty()).then_some(prepared)),
                Err(error) => worst = Status::reporting(&error),
            }
        }
        self.require_a_match(!ready.is_empty() || worst != Status::Passed)?;

        let problems: Vec<&Problem> = ready.iter().map(|prepared| &prepared.problem).collect();
        let binaries = match self.command[..] {
            [] => build::solutions(&problems, Profile::checked_if(self.debug))?,
            _ => vec![Some(Program::from_words(&self.command, Path::new("."))?); problems.len()],
        };
        for (Prepared { problem, rules, cases }, binary) in ready.iter().zip(binaries) {
            let Some(solution) = binary else {
                worst = worst.max(Status::not_compiling(&problem.name));
                continue;
            };
            let status = self.judge(
                Suite::new(&problem.name, &solution, rules, cases),
                std::slice::from_ref(&problem.name),
            );
            worst = worst.max(status.unwrap_or_else(|error| Status::reporting(&error)));
        }
        Ok(worst)
    }

    fn prepare(&self, problem: Problem, rules: Rules) -> Result<Prepared> {
        let cases = self.chosen(problem.cases(&rules)?)?;
        Ok(Prepared { problem, rules, cases })
    }

    fn chosen(&self, cases: Vec<Case>) -> Result<Vec<Case>> {
        match &self.case {
            Some(glob) => cases::matching(cases, glob),
            None => Ok(cases),
        }
    }

    fn require_a_match(&self, matched: bool) -> Result<()> {
        ensure!(matched, "no case matches `{}`", self.case.as_deref().unwrap_or_default());
        Ok(())
    }

    fn judge(&self, suite: Suite, subject: &[String]) -> Result<Status> {
        let format = match (self.json, self.verbose) {
            (true, _) => Format::Json,
            (_, true) => Format::EveryCase,
            _ => Format::Failures,
        };
        let jobs = self.jobs.map_or_else(parallel::cores, usize::from);
        let rerun = |case: &Case| self.rerun_command(subject, case);
        Listing { suite: Suite { jobs, ..suite }, format, rerun: Some(&rerun) }.run()
    }

    fn rerun_command(&self, subject: &[String], case: &Case) -> String {
        let mut words = [&["test".to_owned()], subject].concat();
        match case.name.starts_with('-') {
            true => words.push(format!("--case={}", case.name)),
            false => words.extend(["--case".to_owned(), case.name.clone()]),
        }
        words.extend(self.debug.then(|| "--debug".to_owned()));
        words.extend(self.rules.to_flags());
        words.extend((!self.command.is_empty()).then(|| "--".to_owned()));
        words.extend(self.command.iter().map(|word| word.to_string_lossy().into_owned()));
        terminal::judge_command(words.iter().map(String::as_str))
    }
}
