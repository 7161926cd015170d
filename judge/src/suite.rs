//! One program judged on a list of cases, in parallel, and reported in order.

use crate::cases::{text, Case};
use crate::commands::Status;
use crate::grade::{Grader, Outcome, Verdict};
use crate::process::Program;
use crate::rules::Rules;
use crate::{excerpt, parallel, report, terminal};
use anyhow::{ensure, Context, Result};
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::time::Duration;

/// Later failures get one line each.
const DETAILED_FAILURES: usize = 3;
/// Later ones are only counted, unless every case is listed.
const LISTED_FAILURES: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    /// The failures, and one line for the whole.
    Failures,
    /// A line for each accepted case too.
    EveryCase,
    Json,
    /// As `Failures` but with no line for the whole, and on standard error.
    Aside,
}

pub struct Suite<'a> {
    /// The problem's name.
    pub name: &'a str,
    pub solution: &'a Program,
    pub rules: &'a Rules,
    pub cases: &'a [Case],
    pub format: Format,
    pub jobs: usize,
    /// The command that judges one case again.
    pub rerun: Option<&'a (dyn Fn(&Case) -> String + Sync)>,
}

#[derive(Default)]
pub struct Summary {
    pub verdicts: BTreeMap<Verdict, usize>,
    pub longest_time: Duration,
    pub peak_memory: Option<u64>,
}

impl<'a> Suite<'a> {
    /// On all cores, showing the failures.
    pub fn new(name: &'a str, solution: &'a Program, rules: &'a Rules, cases: &'a [Case]) -> Self {
        Self { name, solution, rules, cases, format: Format::Failures, jobs: parallel::cores(), rerun: None }
    }

    pub fn run(&self) -> Result<Summary> {
        let total = self.cases.len();
        ensure!(total > 0, "{} has no cases", self.name);
        let graders = (0..self.jobs.clamp(1, total)).map(|_| Grader::new(self.rules, self.solution));
        let mut graders = graders.collect::<Result<Vec<_>>>()?;
        let (mut summary, progress) = (Summary::default(), terminal::progress_bar(self.name, total as u64));
        let grade = |grader: &mut Grader, index: u64| {
            let case = &self.cases[index as usize];
            grader.grade(case).with_context(|| format!("{}/{}", self.name, case.name))
        };
        parallel::in_order(&mut graders, total as u64, grade, |index, outcome| {
            summary.add(&outcome);
            if let Some(text) = self.describe(&self.cases[index as usize], &outcome, summary.failures()) {
                progress.suspend(|| {
                    if self.format == Format::Aside {
                        terminal::note(text)
                    } else {
                        terminal::say(text)
                    }
                });
            }
            progress.set_message(format!("{}/{total}", index + 1));
            progress.inc(1);
            ControlFlow::Continue(())
        })?;
        drop(progress);
        if matches!(self.format, Format::Failures | Format::EveryCase) {
            terminal::say(summary.line(self.name));
        }
        Ok(summary)
    }

    fn describe(&self, case: &Case, outcome: &Outcome, failures_so_far: usize) -> Option<String> {
        let headline = || report::headline(&format!("{}/{}", self.name, case.name), outcome);
        match (self.format, outcome.verdict) {
            (Format::Json, _) => Some(report::json(self.name, case, outcome)),
            (Format::Failures | Format::Aside, Verdict::AC) => None,
            (Format::Failures | Format::Aside, _) if failures_so_far > LISTED_FAILURES => {
                (failures_so_far == LISTED_FAILURES + 1).then(|| "…".to_owned())
            }
            (_, verdict) if verdict == Verdict::AC || failures_so_far > DETAILED_FAILURES => Some(headline()),
            _ => {
                let rerun = report::section("to rerun it", self.rerun.map(|rerun| rerun(case)).as_slice());
                let input = text::open(&case.input).and_then(excerpt::head).unwrap_or_default();
                Some(format!("{}\n{}{rerun}", headline(), report::details(&input, outcome)))
            }
        }
    }
}

impl Summary {
    pub fn add(&mut self, outcome: &Outcome) {
        *self.verdicts.entry(outcome.verdict).or_default() += 1;
        self.longest_time = self.longest_time.max(outcome.time);
        self.peak_memory = self.peak_memory.max(outcome.peak_memory);
    }

    pub fn status(&self) -> Status {
        let statuses = self.verdicts.keys().map(|verdict| match verdict {
            Verdict::AC => Status::Passed,
            Verdict::JE => Status::SetUpAtFault,
            _ => Status::SolutionAtFault,
        });
        statuses.max().unwrap_or(Status::SetUpAtFault)
    }

    fn failed_verdicts(&self) -> impl Iterator<Item = (&Verdict, &usize)> {
        self.verdicts.iter().filter(|(verdict, _)| **verdict != Verdict::AC)
    }

    fn failures(&self) -> usize {
        self.failed_verdicts().map(|(_, count)| count).sum()
    }

    fn line(&self, name: &str) -> String {
        let total = self.verdicts.values().sum();
        let usage =
            console::style(format!("(at most {})", report::usage(self.longest_time, self.peak_memory))).dim();
        let (name, cases) = (terminal::printable(name), terminal::count(total, "case"));
        let failed: Vec<_> =
            self.failed_verdicts().map(|(verdict, count)| format!("{count} {verdict}")).collect();
        match self.failed_verdicts().last() {
            None => format!("{} {name}: {cases} {usage}", report::verdict(Verdict::AC)),
            Some((&worst, _)) => {
                format!("{} {name}: {} of {cases} {usage}", report::verdict(worst), failed.join(", "))
            }
        }
    }
}
