//! Judges solutions on their cases, for `judge test` and for the tests of other solutions.

use super::listing::{Format, Listing};
use super::standings::Standings;
use super::{cases_for, diagnosis, Choice, Ready, Subject, Watched};
use crate::build;
use crate::ui::{terminal, NotCompiling, Status};
use crate::workspace::settings::Expected;
use crate::workspace::{Solution, Workspace};
use anyhow::{anyhow, bail, Context, Result};
use judge_core::grade::Toolkit;
use judge_core::process::Program;
use judge_core::show;
use judge_core::suite::{Stop, Suite};
use std::path::Path;

pub struct Test {
    pub choice: Choice,
    pub format: Format,
    pub jobs: usize,
    /// Whether the first failure ends it. For a solution that is meant to fail, that is its expected failure.
    pub fails_fast: bool,
    pub shows_unchanged_snapshots: bool,
    pub watched: Option<Watched>,
}

impl Test {
    /// Judges the user's command on a folder of cases, which needs no workspace.
    pub fn folder(&self, folder: &Path) -> Result<Status> {
        let setup = build::setup_without_problem(&self.choice.flags, folder)?;
        let found = Toolkit::new(&setup).discover(folder)?;
        if found.cases.is_empty() {
            found.require_valid()?;
            bail!("{} has no cases: none of its files is named NAME.in", show::path(folder));
        }
        let found = self.choice.narrow(found)?;
        if found.cases.is_empty() {
            found.require_valid()?;
            return Err(self.no_match());
        }
        let name = folder.canonicalize()?.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let program = self.choice.command().context("no command is given")??;
        let listing = self.listing(Suite::new(&name, &program, &setup, &found.cases));
        let status = Listing { is_in_workspace: false, ..listing }.run()?;
        found.require_valid().map(|()| status)
    }

    /// A fault in one problem is reported, and the others are still judged.
    pub fn problems(&self, workspace: &Workspace, names: &[String]) -> Result<Status> {
        let all = self.choice.prepare(workspace, names)?;
        let is_passed_over = |it: &&Ready| it.found.cases.is_empty() && it.found.require_valid().is_ok();
        let passed_over =
            Vec::from_iter(all.iter().flatten().filter(is_passed_over).map(|it| it.problem.name.clone()));
        if passed_over.len() == all.len() {
            return Err(self.no_match());
        }
        if !passed_over.is_empty() {
            terminal::remark(format!("--case matches nothing in {}", show::listed(&passed_over, 12)));
        }
        let mut worst = Status::Passed;
        for (index, ready) in all.into_iter().enumerate() {
            if self.fails_fast && worst != Status::Passed {
                terminal::remark(format!("not judged: {}", show::listed(&names[index..], 12)));
                break;
            }
            let status = ready.and_then(|ready| self.problem(ready));
            worst = worst.max(status.unwrap_or_else(|error| Status::reporting(&error)));
        }
        Ok(worst)
    }

    fn problem(&self, mut ready: Ready) -> Result<Status> {
        let solutions = std::mem::take(&mut ready.solutions);
        let shows_table = self.choice.subject == Subject::All && !solutions.is_empty();
        let (mut worst, mut standings) = (Status::Passed, Standings::new(&ready.problem));
        for (solution, built) in solutions {
            let status = match built {
                _ if self.fails_fast && worst != Status::Passed => {
                    standings.add_unjudged(&solution, "not judged");
                    continue;
                }
                Ok(program) => self.solution(&ready, &solution, &program, &mut standings),
                Err(error) => {
                    let why = if error.is::<NotCompiling>() { "does not compile" } else { "not built" };
                    standings.add_unjudged(&solution, why);
                    Err(error)
                }
            };
            worst = worst.max(status.unwrap_or_else(|error| Status::reporting(&error)));
        }
        if shows_table {
            standings.print(self.format == Format::Json);
        }
        ready.found.require_valid().map(|()| worst)
    }

    /// Where all solutions are judged, this adds the solution's row to `standings`.
    pub(super) fn solution(
        &self,
        ready: &Ready,
        solution: &Solution,
        program: &Program,
        standings: &mut Standings,
    ) -> Result<Status> {
        let Ready { problem, setup, found, .. } = ready;
        let (label, cases) = (solution.label(problem), cases_for(solution, &found.cases));
        let listing = self.listing(Suite::new(&label, program, setup, &cases));
        let mut listing = Listing { problem: &problem.name, solution: &solution.name, ..listing };
        let judge_and_diagnose = |listing: &Listing| {
            let (summary, failures) = listing.judge()?;
            if solution.is_rust() && !self.choice.debug {
                diagnosis::look_for_overflow(&label, &ready.source(solution), setup, &failures);
            }
            anyhow::Ok(summary)
        };
        match (&self.choice.subject, solution.expected) {
            (Subject::Command(_), _) => listing.with_failed_tests(problem).run(),
            (Subject::Main | Subject::Named(_), _) => {
                let listing = listing.with_failed_tests(problem);
                Ok(listing.conclude(&judge_and_diagnose(&listing)?))
            }
            (Subject::All | Subject::AllRust, Expected::AC) => {
                listing.most_remarks = 0;
                Ok(standings.add(solution, &judge_and_diagnose(&listing)?))
            }
            (Subject::All | Subject::AllRust, expected) => {
                listing.suite.stop = match expected {
                    Expected::Verdict(failure) if self.fails_fast => Stop::AtFirst(failure),
                    _ => Stop::Never,
                };
                if listing.format == Format::Failures {
                    listing.format = Format::JudgesFaults;
                }
                Ok(standings.add(solution, &listing.judge()?.0))
            }
        }
    }

    fn listing<'a>(&'a self, suite: Suite<'a>) -> Listing<'a> {
        let is_one_case = self.choice.case_glob.is_some() && suite.cases.len() == 1;
        let has_stderr_in_full =
            self.format == Format::EveryCase || (is_one_case && self.format != Format::Json);
        let stop = if self.fails_fast { Stop::AtFirstFailure } else { Stop::Never };
        Listing {
            choice: Some(&self.choice),
            watched: self.watched.as_ref(),
            shows_unchanged_snapshots: self.shows_unchanged_snapshots,
            ..Listing::new(Suite { jobs: self.jobs, has_stderr_in_full, stop, ..suite }, self.format)
        }
    }

    fn no_match(&self) -> anyhow::Error {
        anyhow!("no case matches `{}`", self.choice.case_glob.as_deref().unwrap_or_default())
    }
}
