//! A problem's stress test, from its programs to its report.

mod finding;
mod subject;
mod summary;
mod tools;

pub use tools::one_input;

use crate::ui::terminal;
use crate::workspace::{Problem, Solution};
use anyhow::{Context, Result};
use finding::Finding;
use judge_core::cases::Group;
use judge_core::grade::Verdict;
use judge_core::stress::{Generator, Length, Round, Subject};
use judge_rules::Rules;
use std::path::PathBuf;
use std::time::Duration;

pub const DEFAULT_TIME: Duration = Duration::from_secs(10);
/// With a fixed number of runs, shrinking has a budget of work, so that a seed gives the same input on any machine.
/// This limit only stops programs that are very slow.
const LONGEST_SHRINKING: Duration = Duration::from_secs(60);
const BRIEF_SHRINKING: Duration = Duration::from_secs(1);

pub struct Request {
    pub problem: Problem,
    pub solution: Solution,
    pub group: Group,
    pub flags: Rules,
    /// The name of the solution that gives the answers.
    pub against: Option<String>,
    /// A source file or a command.
    pub generator: Option<String>,
    pub max_size: Option<u64>,
    pub length: Length,
    pub seed: u64,
    pub jobs: usize,
    pub saves: bool,
    /// Whether `judge live` runs it unasked. It then shrinks only briefly, and adds no case.
    pub is_ahead: bool,
    /// Whether the format makes the inputs, even if the problem has a generator.
    pub is_from_format: bool,
}

#[derive(Clone, serde::Deserialize, serde::Serialize)]
pub struct Report {
    pub runs: u64,
    judged_runs: u64,
    pub seed: u64,
    pub verdict: Verdict,
    pub case: Option<PathBuf>,
    largest_size: u64,
    largest_judged_size: u64,
    /// The most that the release build took on the largest inputs, if they have passed.
    pub time_ms: Option<u64>,
    pub memory_kib: Option<u64>,
    #[serde(skip)]
    pub text: String,
}

impl Request {
    pub fn run(&self) -> Result<Report> {
        let (label, seed) = (self.solution.label(&self.problem), self.seed);
        let subject = subject::build(self)?;
        let mut round = Round::new(&subject, seed, self.jobs)?;
        let (verdict, case, text) =
            self.hunt(&subject, &mut round).with_context(|| format!("{label}, seed {seed}"))?;
        let Round { runs, judged_runs, coverage, largest, .. } = round;
        coverage.warning.iter().for_each(terminal::warn);
        let (largest_size, largest_judged_size) = (coverage.largest_size, coverage.largest_judged_size);
        let time_ms = largest.as_ref().map(|(_, usage)| usage.longest_time.as_millis() as u64);
        let memory_kib = largest.and_then(|(_, usage)| usage.peak_memory).map(|bytes| bytes / 1024);
        Ok(Report {
            runs,
            judged_runs,
            seed,
            verdict,
            case,
            largest_size,
            largest_judged_size,
            time_ms,
            memory_kib,
            text,
        })
    }

    /// Returns the verdict, the path of any saved input, and the report.
    fn hunt(&self, subject: &Subject, round: &mut Round) -> Result<(Verdict, Option<PathBuf>, String)> {
        let progress = terminal::Progress::new("stress");
        let failure = round.hunt(self.length, &|share, words| progress.set(share, words))?;
        drop(progress);
        let Some(failure) = failure else {
            let (verdict, text) = summary::of(&self.solution.label(&self.problem), subject, round);
            return Ok((verdict, None, text));
        };

        let finding = Finding {
            problem: self.problem.clone(),
            solution: self.solution.clone(),
            group: self.group.clone(),
            seed: self.seed,
            runs: round.runs,
            is_unasked: self.is_ahead,
            is_saved: self.saves && failure.outcome.verdict != Verdict::JE,
            may_be_invalid: matches!(subject.generator, Generator::Format { is_sound: false, .. }),
        };
        let patience = self.patience(failure.outcome.verdict);
        let smallest = finding.shrink(round, failure, patience)?;
        let (case, text) = finding.conclude(&smallest)?;
        Ok((smallest.outcome.verdict, case, text))
    }

    fn patience(&self, verdict: Verdict) -> Duration {
        if self.is_ahead {
            return BRIEF_SHRINKING;
        }
        let can_repeat = self.length.runs.is_some() && !matches!(verdict, Verdict::TLE | Verdict::MLE);
        self.length.time.unwrap_or_default().max(if can_repeat { LONGEST_SHRINKING } else { DEFAULT_TIME })
    }
}
