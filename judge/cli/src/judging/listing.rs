//! Prints a suite's verdicts as they arrive.

use super::{single_test, Choice, Note, Subject, Watched};
use crate::ui::{report, terminal, Status};
use crate::workspace::{Problem, Solution};
use anyhow::Result;
use judge_core::cases::{text, Case};
use judge_core::compare::Remedy;
use judge_core::excerpt;
use judge_core::grade::{Evidence, Outcome, Verdict};
use judge_core::suite::{Suite, Summary};

/// After this many failures, each further failure gets only one line.
const DETAILED_FAILURES: usize = 3;
/// After this many failures, further failures are only counted, unless every case is listed.
const LISTED_FAILURES: usize = 12;
/// The same limit for the cases that have no answer.
const LISTED_UNANSWERED: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    /// The failures, and a summary line.
    Failures,
    /// A line for each accepted case too.
    EveryCase,
    Json,
    /// Only the cases that could not be judged, for a solution that is meant to fail.
    JudgesFaults,
    /// Like `Failures`, but on standard error and without the summary line.
    Aside,
}

impl Format {
    pub fn of_flags(json: bool, verbose: bool) -> Self {
        match (json, verbose) {
            (true, _) => Self::Json,
            (_, true) => Self::EveryCase,
            _ => Self::Failures,
        }
    }
}

pub struct Listing<'a> {
    pub suite: Suite<'a>,
    pub format: Format,
    /// The names of the problem and of the solution, for JSON.
    pub problem: &'a str,
    pub solution: &'a str,
    /// Whether `problem` has settings to change.
    pub is_in_workspace: bool,
    /// How many accepted cases are listed because they have a checker's message or a score, unless every case
    /// is listed.
    pub most_remarks: usize,
    /// What the user has asked for, if a failure is to show the command that judges it again.
    pub choice: Option<&'a Choice>,
    pub shows_unchanged_snapshots: bool,
    /// Under a watch, the case that failed last is judged first.
    pub watched: Option<&'a Watched>,
    /// The problem that a failed test can be added to.
    pub owner: Option<&'a Problem>,
}

impl<'a> Listing<'a> {
    pub fn new(suite: Suite<'a>, format: Format) -> Self {
        Self {
            suite,
            format,
            problem: suite.name,
            solution: Solution::MAIN,
            is_in_workspace: true,
            most_remarks: 5,
            choice: None,
            shows_unchanged_snapshots: true,
            watched: None,
            owner: None,
        }
    }

    /// Also looks for the test that failed in each of the cases that are listed.
    pub fn with_failed_tests(self, problem: &'a Problem) -> Self {
        Self { suite: Suite { searches: LISTED_FAILURES, ..self.suite }, owner: Some(problem), ..self }
    }

    pub fn run(&self) -> Result<Status> {
        self.judge().map(|(summary, _)| self.conclude(&summary))
    }

    /// Judges and prints the cases. Returns the summary and the first few failures.
    pub fn judge(&self) -> Result<(Summary, Vec<(Case, Outcome)>)> {
        let mut failures = Vec::new();
        let (name, total) = (self.suite.name, self.suite.cases.len());
        let progress = terminal::progress_bar(name, total as u64);
        let notes = self.watched.map(|watched| &watched.notes);
        let failed_last = notes.and_then(|notes| notes.on(name)?.case);
        let mut cases = self.suite.cases.to_vec();
        cases.sort_by_key(|case| Some(&case.name) != failed_last.as_ref());
        let summary = Suite { cases: &cases, ..self.suite }.run(&mut |case, outcome, so_far| {
            // This is written at once, because a save may cancel the rest of this run.
            if outcome.verdict.is_failure() && failures.is_empty() {
                self.owner.filter(|_| self.solution == Solution::MAIN).inspect(|it| it.record_failure(case));
                notes.inspect(|notes| notes.write(name, Note::of_failure(case, &outcome)));
            }
            if let Some(text) = self.describe(case, &outcome, so_far) {
                let print = if self.format == Format::Aside { terminal::note } else { terminal::say };
                progress.suspend(|| print(text));
            }
            if let Some(warning) = outcome.warning.as_ref().filter(|_| so_far.warnings == 1) {
                progress.suspend(|| terminal::warn(format!("{name}/{}: {warning}", case.name)));
            }
            if outcome.verdict.is_failure() && failures.len() < DETAILED_FAILURES {
                failures.push((case.clone(), outcome));
            }
            if !progress.is_hidden() {
                progress.inc(1);
                progress.set_message(format!("{}/{total}", progress.position()));
            }
        })?;
        drop(progress);
        if let Some(notes) = notes.filter(|_| failures.is_empty()) {
            notes.write(name, Note::of(summary.verdict()));
        }
        if summary.warnings > 1 {
            terminal::warn(format!("{name}: {} cases in all have a warning", summary.warnings));
        }
        Ok((summary, failures))
    }

    /// Prints the summary line, and returns the status.
    pub fn conclude(&self, summary: &Summary) -> Status {
        if matches!(self.format, Format::Failures | Format::EveryCase) {
            let not_run = match self.suite.cases.len() - summary.verdicts.values().sum::<usize>() {
                0 => String::new(),
                left => format!("; stopped with {left} more not judged"),
            };
            terminal::say(report::summary(self.suite.name, summary) + &not_run);
        }
        Status::of(summary)
    }

    /// What is shown under a failure.
    pub fn details(&self, case: &Case, outcome: &Outcome) -> String {
        let problem = self.is_in_workspace.then_some(self.problem);
        let rerun = self.choice.map(|choice| choice.rerun_command(problem, self.solution, case));
        let rerun = report::section("to rerun it", rerun.as_slice());
        let remedy = outcome.remedy.filter(|_| self.is_in_workspace).map(|Remedy { condition, flag }| {
            let command = terminal::judge_command(["set", self.problem].into_iter().chain(flag.split(' ')));
            report::section(&format!("if {condition}"), &[command])
        });
        let remedy = remedy.unwrap_or_default();
        let input = text::open(&case.input).and_then(excerpt::head).unwrap_or_default();
        let test = self.owner.zip(outcome.evidence.test.as_ref().filter(|test| test.count > 1));
        let add = test.and_then(|(problem, test)| single_test::command_to_add(problem, case, test).ok());
        let add = report::section("to add that test as a case", add.as_slice());
        // In a round, a save judges a case again and a key takes a hint.
        let has_keys = self.watched.is_some_and(|watched| watched.has_keys);
        let commands = if has_keys { add } else { rerun + &add + &remedy };
        report::details(&input, outcome, self.suite.has_stderr_in_full) + &commands
    }

    /// What is printed for a case, if anything.
    fn describe(&self, case: &Case, outcome: &Outcome, so_far: &Summary) -> Option<String> {
        let headline = || report::headline(&format!("{}/{}", self.suite.name, case.name), outcome);
        match (self.format, outcome.verdict) {
            (Format::Json, _) => Some(self.json(case, outcome)),
            (Format::JudgesFaults, verdict) => (verdict == Verdict::JE).then(headline),
            (_, Verdict::RAN) => self
                .lists_unanswered(outcome, so_far)
                .then(|| report::ran(&headline(), outcome, self.suite.has_stderr_in_full)),
            (_, Verdict::AC) => {
                self.lists_accepted(outcome, so_far).then(|| headline() + &self.streams(outcome))
            }
            _ if so_far.failures() <= DETAILED_FAILURES => {
                Some(format!("{}\n{}", headline(), self.details(case, outcome)))
            }
            (format, _) if format == Format::EveryCase || so_far.failures() <= LISTED_FAILURES => {
                Some(headline() + &self.streams(outcome))
            }
            _ => (so_far.failures() == LISTED_FAILURES + 1).then(|| "…".to_owned()),
        }
    }

    fn lists_unanswered(&self, outcome: &Outcome, so_far: &Summary) -> bool {
        let listed = so_far.count(Verdict::RAN);
        match self.format {
            Format::Failures if outcome.is_as_recorded => {
                self.shows_unchanged_snapshots && listed <= LISTED_UNANSWERED
            }
            Format::Failures => listed - so_far.as_recorded <= LISTED_UNANSWERED,
            format => format == Format::EveryCase,
        }
    }

    fn lists_accepted(&self, outcome: &Outcome, so_far: &Summary) -> bool {
        let has_remark =
            self.format == Format::Failures && outcome.has_remark() && so_far.remarks <= self.most_remarks;
        has_remark || self.format == Format::EveryCase || !self.streams(outcome).is_empty()
    }

    /// The dialogue and standard error, to follow a headline if the user has asked for them.
    fn streams(&self, outcome: &Outcome) -> String {
        if !self.suite.has_stderr_in_full {
            return String::new();
        }
        let Evidence { stderr, transcript, .. } = &outcome.evidence;
        let sections =
            report::section("end of the dialogue", transcript) + &report::section("standard error", stderr);
        format!("\n{sections}").trim_end().to_owned()
    }

    fn json(&self, case: &Case, outcome: &Outcome) -> String {
        let is_command = self.choice.is_some_and(|choice| matches!(choice.subject, Subject::Command(_)));
        let details = (outcome.verdict != Verdict::AC).then(|| self.details(case, outcome));
        report::json(
            (self.problem, if is_command { "command" } else { self.solution }),
            case,
            outcome,
            details,
        )
    }
}
