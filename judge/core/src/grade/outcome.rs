//! A verdict, with its measurements and the evidence to show the user.

use super::FailedTest;
use crate::compare::Remedy;
use crate::score::Score;
use crate::show::printable;
use judge_json::Verdict;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Outcome {
    pub verdict: Verdict,
    /// The CPU time, or the wall-clock time if CPU time is not measured.
    pub time: Duration,
    /// In bytes; `None` where it is not measured.
    pub peak_memory: Option<u64>,
    /// One printable line. For AC, it is the checker's message, or empty.
    pub message: String,
    /// The score, if a checker or an interactor gave a score.
    pub score: Option<Score>,
    /// One printable line that says why an AC may be wrong.
    pub warning: Option<String>,
    /// A looser rule that would accept the output. `message` ends by suggesting it.
    pub remedy: Option<Remedy>,
    /// Whether the RE appears to be a stack overflow.
    pub overflowed_stack: bool,
    /// Whether the run is the same as its snapshot.
    pub is_as_recorded: bool,
    pub evidence: Evidence,
}

/// Short lists of printable lines, to show under a verdict.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    pub test: Option<Box<FailedTest>>,
    /// The arguments of a LeetCode case, which are shown in place of its text.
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
    /// The run ended normally and within the limits, but its output has not been checked.
    Unchecked(Ran),
}

/// The measurements and the output of a run.
#[derive(Clone, Debug)]
pub struct Ran {
    pub time: Duration,
    pub peak_memory: Option<u64>,
    /// The end of its standard error, as printable lines.
    pub stderr: Vec<String>,
    /// The output file, which lasts until the grader's next run.
    pub output: PathBuf,
}

/// The decision that the limits, a comparison, a checker or an interactor gave on a run.
pub(super) struct Ruling {
    pub verdict: Verdict,
    pub message: String,
    pub score: Option<Score>,
    /// The report of a crash that an invalid output may have caused.
    pub crash: Option<String>,
}

impl Ruling {
    pub fn new(verdict: Verdict, message: impl Into<String>) -> Self {
        Self { verdict, message: message.into(), score: None, crash: None }
    }
}

impl Ran {
    /// A WA. `remedy` is a looser rule that would accept the output.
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
            is_as_recorded: false,
            evidence: Evidence { stderr: self.stderr, ..Evidence::default() },
        }
    }
}

impl Outcome {
    /// A JE that is known before the solution runs.
    pub(crate) fn of_no_run(message: String) -> Self {
        let ran = Ran { time: Duration::ZERO, peak_memory: None, stderr: Vec::new(), output: PathBuf::new() };
        ran.ruled(Ruling::new(Verdict::JE, message))
    }

    /// Whether the verdict is AC, and a checker also gave a message or a score.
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
