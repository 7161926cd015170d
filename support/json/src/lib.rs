//! The JSON that the `judge` tool prints. The tool and the case tests share these types.

pub mod harness;
pub mod snapshot;

use serde::{Deserialize, Serialize};

/// From the best to the gravest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Verdict {
    AC,
    /// The solution ran within the limits, but the case has no answer, so its output was not checked.
    RAN,
    WA,
    TLE,
    MLE,
    OLE,
    RE,
    /// The checker, the interactor or the case is broken; nothing is known of the solution.
    JE,
}

impl Verdict {
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::AC | Self::RAN)
    }
}

impl std::fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.pad(&format!("{self:?}"))
    }
}

/// One line of `judge test --json`.
#[derive(Debug, Deserialize, Serialize)]
pub struct JudgedCase {
    pub problem: String,
    pub case: String,
    pub verdict: Verdict,
    pub time_ms: u64,
    pub memory_kib: Option<u64>,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<f64>,
    pub solution: String,
    /// What a terminal would show under any verdict but AC.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub details: Option<String>,
}

/// One line of `judge list --json`.
#[derive(Debug, Deserialize, Serialize)]
pub struct ListedProblem {
    pub problem: String,
    pub contest: Option<String>,
    pub title: Option<String>,
    pub url: Option<String>,
    pub cases: usize,
    pub draft: bool,
    pub archived: bool,
    pub case_names: Vec<String>,
    pub solutions: Vec<ListedSolution>,
    /// A message for each file among its cases that belongs to no input, such as a lone `.out`.
    pub stray_files: Vec<String>,
}

/// A file in a problem's `solutions/`.
#[derive(Debug, Deserialize, Serialize)]
pub struct ListedSolution {
    pub name: String,
    pub rust: bool,
    /// The verdict that it must get, or `any`.
    pub expect: String,
}
