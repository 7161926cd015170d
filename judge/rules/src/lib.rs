//! A problem's rules. Flags, stored settings and an imported source each give some of them, and [`Rules::or`]
//! puts one such part over another.

mod expected;
mod order;
mod points;

pub use expected::Expected;
pub use judge_json::Verdict;
pub use order::Order;
pub use points::{Aggregation, Group};

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// In the command of an interactor, this stands for the case's file.
pub const INPUT: &str = "{input}";
/// In the command of an interactor, this stands for a program to start.
pub const SOLUTION: &str = "{solution}";
/// In a `result-line`, this stands for the score.
pub const SCORE: &str = "{score}";
pub const USUAL_SCORE_LINE: &str = "Score = {score}";

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, clap::Args)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[command(next_help_heading = "Rules", about = None, long_about = None)]
pub struct Rules {
    /// Time for each case [default: 2]
    #[arg(long, value_name = "SECONDS")]
    pub time_limit: Option<f64>,
    /// Peak memory [default: 256]
    #[arg(long, value_name = "MIB")]
    pub memory_limit: Option<f64>,
    /// Stack size [default: the memory limit]
    #[arg(long, value_name = "MIB")]
    pub stack_limit: Option<f64>,
    /// Size of the output [default: 64]
    #[arg(long, value_name = "MIB")]
    pub output_limit: Option<f64>,
    /// Accept numbers within this absolute or relative error
    #[arg(long, value_name = "EPSILON")]
    pub tolerance: Option<f64>,
    /// Accept numbers within this absolute error
    #[arg(long, value_name = "EPSILON")]
    pub absolute_tolerance: Option<f64>,
    /// Accept numbers within this relative error
    #[arg(long, value_name = "EPSILON")]
    pub relative_tolerance: Option<f64>,
    /// Treat upper and lower case as the same, as in `YES` and `yes`
    #[arg(long)]
    #[serde(skip_serializing_if = "is_false")]
    pub ignore_case: bool,
    /// Compare spaces and line breaks too
    #[arg(long)]
    #[serde(skip_serializing_if = "is_false")]
    pub exact_whitespace: bool,
    /// Compare line by line, so that each token must be on the right line
    #[arg(long)]
    #[serde(skip_serializing_if = "is_false")]
    pub by_line: bool,
    /// Accept the lines, or a LeetCode answer's outer list, in any order; with =deep, their items too
    #[arg(long, value_name = "DEPTH", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub any_order: Option<Order>,
    /// A program that judges each output
    #[arg(long, value_name = "COMMAND")]
    pub checker: Option<String>,
    /// An empty output can be right, so the checker may accept one
    #[arg(long)]
    #[serde(skip_serializing_if = "is_false")]
    pub allow_empty_output: bool,
    /// A program that talks to the solution. `{input}` is the case's file, and with `{solution}` it starts
    /// the solution itself
    #[arg(long, value_name = "COMMAND")]
    pub interactor: Option<String>,
    /// How the checker and the interactor are called [default: testlib]
    #[arg(long)]
    pub protocol: Option<Protocol>,
    /// How a testing tool's line of success starts, or how AHC's tools print a score [default for them: "Score =
    /// {score}"]
    #[arg(long, value_name = "TEXT")]
    pub result_line: Option<String>,
    /// The problem is scored, and a higher (max) or a lower (min) score is better
    #[arg(long)]
    pub objective: Option<Objective>,
    /// The groups of cases that earn points, by their folders.
    #[arg(skip)]
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub points: BTreeMap<String, Group>,
    /// The problem cannot be judged without an interactor.
    #[arg(skip)]
    #[serde(skip_serializing_if = "is_false")]
    pub interactive: bool,
    /// The judge has a checker of its own. Only a source says this, and it is not stored with the other rules.
    #[arg(skip)]
    #[serde(skip)]
    pub needs_checker: bool,
    /// The solution reads this file, not standard input
    #[arg(long, value_name = "NAME")]
    pub input_file: Option<String>,
    /// The solution writes this file, not standard output
    #[arg(long, value_name = "NAME")]
    pub output_file: Option<String>,
}

/// How a checker or an interactor is called. `Ahc` is for the official tools of an AtCoder Heuristic Contest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Protocol {
    #[default]
    Testlib,
    Kattis,
    Ahc,
}

/// Whether a higher or a lower score is better.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Objective {
    Max,
    Min,
}

impl Rules {
    /// The limits that apply where no others are given.
    pub fn usual() -> Self {
        Self { time_limit: Some(2.0), memory_limit: Some(256.0), output_limit: Some(64.0), ..Self::default() }
    }

    /// These rules, with those of `other` wherever these say nothing.
    pub fn or(self, other: Self) -> Self {
        let is_replaced = self.tolerance.is_some();
        Self {
            time_limit: self.time_limit.or(other.time_limit),
            memory_limit: self.memory_limit.or(other.memory_limit),
            stack_limit: self.stack_limit.or(other.stack_limit),
            output_limit: self.output_limit.or(other.output_limit),
            tolerance: self.tolerance.or(other.tolerance),
            absolute_tolerance: self.absolute_tolerance.or(other.absolute_tolerance.filter(|_| !is_replaced)),
            relative_tolerance: self.relative_tolerance.or(other.relative_tolerance.filter(|_| !is_replaced)),
            ignore_case: self.ignore_case || other.ignore_case,
            exact_whitespace: self.exact_whitespace || other.exact_whitespace,
            by_line: self.by_line || other.by_line,
            any_order: self.any_order.or(other.any_order),
            checker: self.checker.or(other.checker),
            allow_empty_output: self.allow_empty_output || other.allow_empty_output,
            interactor: self.interactor.or(other.interactor),
            protocol: self.protocol.or(other.protocol),
            result_line: self.result_line.or(other.result_line),
            objective: self.objective.or(other.objective),
            points: other.points.into_iter().chain(self.points).collect(),
            interactive: self.interactive || other.interactive,
            needs_checker: self.needs_checker || other.needs_checker,
            input_file: self.input_file.or(other.input_file),
            output_file: self.output_file.or(other.output_file),
        }
    }

    pub fn protocol(&self) -> Protocol {
        self.protocol.unwrap_or_default()
    }

    /// Whether a scorer gives each output a number, so that the cases need no answers.
    pub fn is_scored(&self) -> bool {
        self.objective.is_some() || self.protocol() == Protocol::Ahc
    }
}

pub fn is_false(flag: &bool) -> bool {
    !flag
}
