//! A verdict, with its measurements and what there is to show for it.

use crate::compare::Remedy;
use crate::score::Score;
use crate::show::printable;
use judge_json::Verdict;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Outcome {
    pub verdict: Verdict,
    /// CPU time or, where that is not measured, time on the clock.
    pub time: Duration,
    /// In bytes; `None` where it is not measured.
    pub peak_memory: Option<u64>,
    /// One printable line. When accepted, it is the checker's, or empty.
    pub message: String,
    /// From a checker or an interactor that gives one.
    pub score: Option<Score>,
    /// One printable line on why an AC may not deserve trust.
    pub warning: Option<String>,
    /// For a near miss. The message ends in it too.
    pub remedy: Option<Remedy>,
    /// The RE is a stack overflow, as far as can be told.
    pub overflowed_stack: bool,
    pub evidence: Evidence,
}

/// Printable lines, each list short.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    /// The part of the input that is the wrong test's, among several.
    pub test: Vec<String>,
    /// A LeetCode case's, which are shown in place of its text.
    pub arguments: Vec<String>,
    pub expected: Vec<String>,
    pub output: Vec<String>,
    pub transcript: Vec<String>,
    pub stderr: Vec<String>,
}

/// A run that may not have come to a verdict.
#[derive(Clone, Debug)]
pub enum Graded {
    Judged(Outcome),
    /// It ended well and within the limits, but nothing has said that its answer is right.
    Unchecked(Ran),
}

/// What a run leaves behind.
#[derive(Clone, Debug)]
pub struct Ran {
    pub time: Duration,
    pub peak_memory: Option<u64>,
    /// The end of its standard error, as printable lines.
    pub stderr: Vec<String>,
    /// Lasts until the grader's next run.
    pub output: PathBuf,
}

/// What the limits, a comparison, a checker or an interactor made of a run.
pub(super) struct Ruling {
    pub verdict: Verdict,
    pub message: String,
    pub score: Option<Score>,
}

impl Ruling {
    pub fn new(verdict: Verdict, message: impl Into<String>) -> Self {
        Self { verdict, message: message.into(), score: None }
    }
}

impl Ran {
    /// A wrong answer, which `remedy` would excuse.
    pub(super) fn missed(self, message: String, remedy: Option<Remedy>) -> Outcome {
        Outcome { remedy, ..self.ruled(Ruling::new(Verdict::WA, Remedy::after(message, remedy))) }
    }

    pub(super) fn ruled(self, ruling: Ruling) -> Outcome {
        Outcome {
            verdict: ruling.verdict,
            time: self.time,
            peak_memory: self.peak_memory,
            message: printable(ruling.message),
            score: ruling.score,
            warning: None,
            remedy: None,
            overflowed_stack: false,
            evidence: Evidence { stderr: self.stderr, ..Evidence::default() },
        }
    }
}

impl Outcome {
    /// Whether it is accepted, and a checker had more to say.
    pub fn has_remark(&self) -> bool {
        self.verdict == Verdict::AC && (self.score.is_some() || !self.message.is_empty())
    }
}

impl Graded {
    pub fn failure(&self) -> Option<&Outcome> {
        match self {
            Self::Judged(outcome) if outcome.verdict.is_failure() => Some(outcome),
            _ => None,
        }
    }

    /// Its time and its peak memory.
    pub fn usage(&self) -> (Duration, Option<u64>) {
        match *self {
            Self::Judged(Outcome { time, peak_memory, .. })
            | Self::Unchecked(Ran { time, peak_memory, .. }) => (time, peak_memory),
        }
    }
}
