//! A verdict, with its measurements and what there is to show for it.

use crate::show::printable;
use serde::Serialize;
use std::time::Duration;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Verdict {
    #[default]
    AC,
    WA,
    TLE,
    MLE,
    OLE,
    RE,
    /// The checker or the interactor is broken; nothing is known of the solution.
    JE,
}

impl std::fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.pad(&format!("{self:?}"))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Outcome {
    pub verdict: Verdict,
    /// CPU time or, where that is not measured, time on the clock.
    pub time: Duration,
    /// In bytes; `None` where it is not measured.
    pub peak_memory: Option<u64>,
    /// One printable line; empty when accepted.
    pub message: String,
    pub evidence: Evidence,
}

/// Printable lines, each list short.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    pub expected: Vec<String>,
    pub output: Vec<String>,
    pub transcript: Vec<String>,
    pub stderr: Vec<String>,
}

impl Outcome {
    pub(super) fn fail(&mut self, verdict: Verdict, message: impl AsRef<str>) {
        self.verdict = verdict;
        self.message = printable(message.as_ref());
    }
}
