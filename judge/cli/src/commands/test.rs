//! `judge test`.

use crate::build::{self, Built, Profile, Source};
use crate::listing::{Format, Listing};
use crate::settings::{Expected, RuleSettings};
use crate::standings::Standings;
use crate::status::Status;
use crate::workspace::{Problem, Solution, Workspace};
use crate::{diagnosis, terminal, watch};
use anyhow::{ensure, Result};
use judge_core::cases::{self, Case};
use judge_core::grade::Toolkit;
use judge_core::process::Program;
use judge_core::rules::Rules;
use judge_core::suite::Suite;
use judge_core::{parallel, show};
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

/// What `--json` calls a program that is given after `--`.
const COMMAND: &str = "command";

/// Build solutions and judge them on their cases
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge test                                    every problem
  judge test swim --case 'blocked/*' --watch    some cases, again on every save
  judge test d --all                            every solution of this contest's problem D
  judge test --cases tests -- python3 a.py      any program, with no workspace")]
pub struct Args {
    /// Problems, contests or short names [default: the problem you stand in, or else all]
    #[arg(value_name = "NAME")]
    problems: Vec<String>,
    /// Only the cases whose name or group matches. For one case, all of standard error is shown
    #[arg(long, value_name = "GLOB")]
    case: Option<String>,
    /// Judge this file of solutions/ in place of src/main.rs
    #[arg(long, value_name = "NAME", group = "subject")]
    solution: Option<String>,
    /// Judge every solution, and hold each to the verdict that is expected of it
    #[arg(long, group = "subject")]
    all: bool,
    /// As --all, but only those in Rust, and each only until it has the failure that is expected of it
    #[arg(long, group = "subject", hide = true)]
    all_rust: bool,
    /// Judge again whenever a source or a case is saved
    #[arg(long)]
    watch: bool,
    /// Build with overflow checks and debug assertions
    #[arg(long)]
    debug: bool,
    /// Print one JSON object for each case, and nothing else
    #[arg(long)]
    json: bool,
    /// List the accepted cases too, and all of standard error
    #[arg(short, long, conflicts_with = "json")]
    verbose: bool,
    /// How many cases run at once [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Take the cases from this folder. With COMMAND and no problem, it needs no workspace
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// A program to judge in place of the solution, with its arguments
    #[arg(last = true, group = "subject", conflicts_with = "debug")]
    command: Vec<OsString>,
    #[command(flatten)]
    rules: RuleSettings,
}

pub fn run(args: Args) -> Result<Status> {
    if let Some(folder) = &args.cases {
        ensure!(folder.exists(), "there is no folder {}", show::path(folder));
    }
    let alone = args.cases.as_deref().filter(|_| args.problems.is_empty() && !args.command.is_empty());
    let judge = || alone.map_or_else(|| args.judge_problems(&Workspace::find()?), |it| args.judge_alone(it));
    if !args.watch {
        return judge();
    }
    let words = args.command.iter().map(PathBuf::from);
    let helpers = [&args.rules.checker, &args.rules.interactor].into_iter().flatten().map(PathBuf::from);
    let mut watched: Vec<PathBuf> =
        words.chain(helpers).filter(|it| it.is_file()).chain(args.cases.clone()).collect();
    if alone.is_none() {
        let workspace = Workspace::find()?;
        watched.extend(watch::sources(&workspace, &workspace.chosen(&args.problems)?));
    }
    watch::forever(&watched, judge)
}

/// A problem that is ready to build.
struct Prepared {
    problem: Problem,
    rules: Rules,
    cases: Vec<Case>,
    solutions: Vec<Solution>,
}

impl Args {
    fn judge_alone(&self, folder: &Path) -> Result<Status> {
        let rules = build::rules_without_problem(&self.rules, folder)?;
        let mut toolkit = Toolkit::new(&rules);
        let cases = cases::discover(folder, |group| toolkit.is_interactive(group))?;
        ensure!(!cases.is_empty(), "{} has no cases: none of its files is named NAME.in", show::path(folder));
        let cases = self.chosen(cases)?;
        self.require_a_match(!cases.is_empty())?;

        let name = folder.canonicalize()?.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let (program, rerun) = (self.command()?, |case: &Case| self.rerun_command(None, case));
        Listing {
            solution: COMMAND,
            is_in_workspace: false,
            rerun: Some(&rerun),
            ..self.listing(Suite::new(&name, &program, &rules, &cases))
        }
        .run()
    }

    /// A fault in one problem is reported, and the others are still judged.
    fn judge_problems(&self, workspace: &Workspace) -> Result<Status> {
        let (mut worst, mut loaded, mut ready) = (Status::Passed, Vec::new(), Vec::new());
        for name in workspace.chosen(&self.problems)? {
            match Problem::load(workspace, &name) {
                Ok(it) => {
                    loaded.push(Problem { cases_folder: self.cases.clone().unwrap_or(it.cases_folder), ..it })
                }
                Err(error) => worst = Status::reporting(&error),
            }
        }
        let (rules, mut passed_over) =
            (build::rules_of_each(&Vec::from_iter(&loaded), &self.rules)?, Vec::new());
        for (problem, rules) in loaded.into_iter().zip(rules) {
            match rules.and_then(|rules| self.prepare(problem, rules)) {
                Ok(prepared) if prepared.cases.is_empty() => passed_over.push(prepared.problem.name),
                Ok(prepared) => ready.push(prepared),
                Err(error) => worst = worst.max(Status::reporting(&error)),
            }
        }
        self.require_a_match(!ready.is_empty() || worst != Status::Passed)?;
        if !passed_over.is_empty() {
            terminal::caution(
                "note:",
                &format!("--case matches nothing in {}", show::listed(&passed_over, 12)),
            );
        }

        let sources: Vec<Source> =
            ready.iter().flat_map(|it| it.solutions.iter().map(|one| it.source(one))).collect();
        let mut built = match self.command[..] {
            [] => build::all(&sources, Profile::checked_if(self.debug))?.into_iter(),
            _ => Vec::from_iter(sources.iter().map(|_| self.command().map(Some))).into_iter(),
        };
        for prepared in &ready {
            let mut standings = Standings::new(&prepared.problem);
            for (solution, program) in prepared.solutions.iter().zip(&mut built) {
                let status = self.judge(prepared, solution, program, &mut standings);
                worst = worst.max(status.unwrap_or_else(|error| Status::reporting(&error)));
            }
            if self.all {
                standings.print(self.json);
            }
        }
        Ok(worst)
    }

    fn prepare(&self, problem: Problem, rules: Rules) -> Result<Prepared> {
        let cases = self.chosen(problem.cases(&rules)?)?;
        let mut solutions = vec![problem.solution(self.solution.as_deref())?];
        if self.all || self.all_rust {
            let others;
            (solutions, others) = problem.solutions()?;
            solutions.retain(|solution| self.all || solution.is_rust());
            for path in others.iter().filter(|_| self.all) {
                terminal::caution(
                    "note:",
                    &format!("{} is not judged: it is no file in a known language", show::path(path)),
                );
            }
        }
        Ok(Prepared { problem, rules, cases, solutions })
    }

    fn judge(
        &self,
        prepared: &Prepared,
        solution: &Solution,
        built: Built,
        standings: &mut Standings,
    ) -> Result<Status> {
        let Prepared { problem, rules, cases, .. } = prepared;
        let (label, is_own) = (solution.label(problem), self.command.is_empty());
        let program = built.inspect_err(|_| standings.add_unjudged(solution, "not built"))?;
        let Some(program) = program else {
            standings.add_unjudged(solution, "does not compile");
            return Ok(Status::not_compiling(&label));
        };
        let rerun = |case: &Case| self.rerun_command(Some((problem, solution)), case);
        let mut listing = Listing {
            problem: &problem.name,
            solution: if is_own { &solution.name } else { COMMAND },
            rerun: Some(&rerun),
            ..self.listing(Suite::new(&label, &program, rules, cases))
        };
        let is_held_to_verdict = self.all || self.all_rust;
        if self.all {
            listing.most_remarks = 0;
        }
        let expected_failure = Some(solution.expected).filter(|&it| is_held_to_verdict && it != Expected::AC);
        if let (Some(Expected::Verdict(verdict)), true) = (expected_failure, self.all_rust) {
            listing.suite.stop_at = Some(verdict);
        }
        if expected_failure.is_some() && listing.format == Format::Failures {
            listing.format = Format::JudgesFaults;
        }
        let (summary, failures) = listing.judge()?;
        if is_own && solution.is_rust() && !self.debug && expected_failure.is_none() {
            diagnosis::overflow(&label, &prepared.source(solution), rules, &failures).unwrap_or_else(
                |error| terminal::caution("note:", &format!("not run with overflow checks: {error:#}")),
            );
        }
        if is_held_to_verdict {
            return Ok(standings.add(solution, &summary));
        }
        Ok(listing.conclude(&summary))
    }

    fn listing<'a>(&self, suite: Suite<'a>) -> Listing<'a> {
        let shows_everything = self.verbose || (self.case.is_some() && suite.cases.len() == 1);
        let has_stderr_in_full = shows_everything && !self.json;
        let format = match (self.json, self.verbose) {
            (true, _) => Format::Json,
            (_, true) => Format::EveryCase,
            _ => Format::Failures,
        };
        let jobs = self.jobs.map_or_else(parallel::cores, usize::from);
        Listing::new(Suite { jobs, has_stderr_in_full, ..suite }, format)
    }

    fn command(&self) -> Result<Program> {
        Program::from_words(&self.command, Path::new("."))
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

    fn rerun_command(&self, subject: Option<(&Problem, &Solution)>, case: &Case) -> String {
        let option = |name: &str, value: &str| match value.starts_with('-') {
            true => vec![format!("{name}={value}")],
            false => vec![name.to_owned(), value.to_owned()],
        };
        let mut words = vec!["test".to_owned()];
        words.extend(subject.map(|(problem, _)| problem.name.clone()));
        words.extend(
            subject.iter().filter(|it| !it.1.is_main()).flat_map(|it| option("--solution", &it.1.name)),
        );
        words.extend(self.cases.iter().flat_map(|folder| option("--cases", &folder.to_string_lossy())));
        words.extend(option("--case", &case.name));
        words.extend(self.debug.then(|| "--debug".to_owned()));
        words.extend(self.rules.to_flags());
        words.extend((!self.command.is_empty()).then(|| "--".to_owned()));
        words.extend(self.command.iter().map(|word| word.to_string_lossy().into_owned()));
        terminal::judge_command(words.iter().map(String::as_str))
    }
}

impl Prepared {
    fn source(&self, solution: &Solution) -> Source<'_> {
        Source::of(&self.problem, solution, self.rules.limits)
    }
}
