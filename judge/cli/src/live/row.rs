//! What the round knows about one problem. It is stored, so that a restart shows the rows as they were.

use super::stamp::Stamp;
use crate::judging::stress::Report;
use crate::judging::Hint;
use crate::workspace::upgrade::VERSION;
use crate::workspace::{Problem, Workspace};
use judge_cargo::{Fingerprint, Receipts};
use judge_core::grade::Verdict;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

pub struct Row {
    pub problem: Problem,
    pub findings: Findings,
    /// The input that was typed last, or that a stress test has found.
    pub input: Option<LastInput>,
}

pub struct LastInput {
    pub file: PathBuf,
    /// Where a run leaves its output, unless an interactor has read that.
    pub output: PathBuf,
    /// Whether the user has seen what the solution, as it is now, prints for it.
    pub is_shown: bool,
}

#[derive(Default, Deserialize, Serialize)]
pub struct Findings {
    /// The files that all of these are true of.
    pub stamp: Stamp,
    /// Whether the problem has ever been judged. If so, it is judged again after any change.
    pub is_followed: bool,
    pub result: Option<Judged>,
    pub hint: Option<Hint>,
    /// Whether the last checked bundle was made or has failed.
    pub has_bundle: Option<bool>,
    pub copied: Option<Copied>,
    /// The last stress test that has found no failure of the solution.
    pub stress: Option<Report>,
    /// It stays until the search that has found it passes.
    pub failure: Option<Failure>,
}

/// A failure on a generated input.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Failure {
    pub verdict: Verdict,
    pub search: Search,
    /// False if the problem's folder or a library has changed since.
    pub is_current: bool,
}

/// What repeats a search with the same inputs.
#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
pub struct Search {
    pub seed: u64,
    pub runs: u64,
    pub is_from_format: bool,
}

#[derive(Clone, PartialEq, Deserialize, Serialize)]
pub enum Judged {
    /// The verdict, with the name of the case that failed if there is such a case.
    Verdict(Verdict, Option<String>),
    NotCompiling,
    /// It compiles, but the set-up allows no verdict, as when the problem has no cases.
    Compiling,
    /// It cannot be built, for a reason outside its code.
    Impossible,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
pub enum Copied {
    Checked,
    Unchecked,
}

impl Row {
    /// The row as it was stored. Its findings may be outdated until [`move_to`](Self::move_to) is called.
    pub fn recalled(problem: Problem) -> Self {
        let findings = store(&problem.workspace).current((&problem.name, VERSION)).unwrap_or_default();
        Self { problem, findings, input: None }
    }

    /// An error is harmless, because the problem is then judged again after a restart.
    pub fn store(&self) {
        store(&self.problem.workspace)
            .write((&self.problem.name, VERSION), Fingerprint::default(), &self.findings)
            .ok();
    }

    /// Forgets each finding whose files have changed. Returns whether any file has.
    pub fn move_to(&mut self, stamp: Stamp) -> bool {
        let (old, findings) = (self.findings.stamp, &mut self.findings);
        if stamp.code != old.code {
            findings.copied = None;
            self.input.iter_mut().for_each(|input| input.is_shown = false);
        }
        if stamp.folder != old.folder {
            findings.stress = None;
            findings.failure.iter_mut().for_each(|failure| failure.is_current = false);
        }
        if stamp.all != old.all {
            (findings.result, findings.hint, findings.has_bundle) = (None, None, None);
        }
        findings.stamp = stamp;
        stamp != old
    }
}

impl Findings {
    /// Whether the last round ended before this row was complete.
    pub fn is_unfinished(&self) -> bool {
        self.is_followed && self.result.is_none() || self.failure.is_some_and(|failure| !failure.is_current)
    }

    pub fn stress_failure(&self) -> Option<Verdict> {
        self.failure.filter(|failure| failure.is_current).map(|failure| failure.verdict)
    }
}

impl LastInput {
    /// Whether it has stood for the judge's replies, because an interactive problem has no interactor yet.
    pub fn is_replies(&self, problem: &Problem) -> bool {
        problem.settings.rules.interactive && self.output.exists()
    }
}

/// An interactor or a scorer judges an input alone.
pub fn has_answers(problem: &Problem) -> bool {
    let rules = &problem.settings.rules;
    !(rules.interactive || rules.interactor.is_some() || rules.is_scored())
}

pub fn store(workspace: &Workspace) -> Receipts {
    Receipts(workspace.tool_folder().join("rows"))
}
