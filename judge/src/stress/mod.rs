//! Generated inputs against a brute force, and the smallest one that fails.

mod edits;
mod shrink;
mod trial;

pub use trial::{Build, Trial};

use crate::cargo::{self, Profile};
use crate::cases::{self, Group};
use crate::grade::{Toolkit, Verdict};
use crate::problem::Problem;
use crate::process::{Limits, Program};
use crate::rules::Rules;
use crate::settings::RuleSettings;
use crate::suite::Summary;
use crate::{parallel, terminal};
use anyhow::{ensure, Context, Result};
use kit::tape::Recipe;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};
use trial::Tester;

/// One input in this many also goes to the release build, which `debug_assert!` could make differ.
const RELEASE_EVERY: u64 = 32;
/// One each with its numbers spread evenly, high and low.
const LARGEST_INPUTS: u64 = 3;

/// A problem's built solution and kit.
pub struct Subject {
    rules: Rules,
    release: Program,
    checked: Program,
    group: Group,
    arguments: Vec<String>,
    is_interactive: bool,
}

/// When a round ends: at whichever comes first.
#[derive(Clone, Copy)]
pub struct Length {
    pub runs: Option<u64>,
    pub time: Option<Duration>,
}

/// A round of stress: the same inputs in the same order for the same seed, on any number of threads.
pub struct Round<'a> {
    seed: u64,
    testers: Vec<Tester<'a>>,
    pub runs: u64,
    /// The runs whose answer was judged, by a brute force or an interactor.
    pub judged_runs: u64,
}

impl Subject {
    pub fn limits(&self) -> Limits {
        self.rules.limits
    }

    /// `None` if the solution does not compile.
    pub fn build(problem: &Problem, group: &Group, flags: &RuleSettings) -> Result<Option<Self>> {
        let folder = problem.cases_folder.join(group.as_str());
        ensure!(
            group.as_str().is_empty() || folder.is_dir(),
            "there is no group {}",
            terminal::path(&folder)
        );
        let mut rules = problem.rules(flags)?;
        rules.kit = Some(rules.kit.map_or_else(|| problem.build_kit(), Ok)?);
        let is_interactive = Toolkit::new(&rules).is_interactive(group.as_str())?;
        let Some(checked) = cargo::build_solution(problem, Profile::Checked)?.map(Program::built) else {
            return Ok(None);
        };
        let Some(release) = cargo::build_solution(problem, Profile::Release)?.map(Program::built) else {
            return Ok(None);
        };
        let arguments = cases::arguments(&problem.cases_folder, group.as_str())?;
        Ok(Some(Self { rules, release, checked, group: group.clone(), arguments, is_interactive }))
    }
}

impl<'a> Round<'a> {
    pub fn new(subject: &'a Subject, seed: u64, jobs: usize) -> Result<Self> {
        let testers = (0..jobs).map(|_| Tester::new(subject)).collect::<Result<_>>()?;
        Ok(Self { seed, testers, runs: 0, judged_runs: 0 })
    }

    /// Tries inputs of growing size, up to the first that fails.
    pub fn search(&mut self, length: Length) -> Result<Option<Trial>> {
        const STEPS: f64 = 1000.0;
        let (seed, started, mut failure) = (self.seed, Instant::now(), None);
        let progress = terminal::progress_bar("stress", STEPS as u64);
        let attempt = |tester: &mut Tester, run| {
            let builds = if run % RELEASE_EVERY == 0 {
                &[Build::Checked, Build::Release][..]
            } else {
                &[Build::Checked]
            };
            let trial = tester.generate_and_try(Recipe::Growing { seed, run }, builds)?;
            Ok((trial.is_judged, Some(trial).filter(|trial| trial.outcome.verdict != Verdict::AC)))
        };
        parallel::in_order(
            &mut self.testers,
            length.runs.unwrap_or(u64::MAX),
            attempt,
            |_, (is_judged, failed)| {
                self.runs += 1;
                self.judged_runs += u64::from(is_judged);
                let of_runs = length.runs.map_or(0.0, |runs| self.runs as f64 / runs as f64);
                let of_time = length.time.map_or(0.0, |time| started.elapsed().div_duration_f64(time));
                progress.set_message(format!("{} runs", self.runs));
                progress.set_position((of_runs.max(of_time) * STEPS) as u64);
                failure = failed;
                if failure.is_some() || of_time >= 1.0 {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            },
        )?;
        Ok(failure)
    }

    /// Tries the generator's largest inputs, one at a time so that their timing is undisturbed.
    /// Gives their size and the release build's usage, or the first that fails.
    pub fn try_largest(&mut self) -> Result<Result<(u64, Summary), Box<Trial>>> {
        let (mut size, mut summary) = (0, Summary::default());
        for run in 0..LARGEST_INPUTS {
            let recipe = Recipe::Largest { seed: self.seed, run };
            let trial = self.testers[0].generate_and_try(recipe, &[Build::Checked, Build::Release]);
            let trial = trial.context("at the generator's largest size")?;
            if trial.outcome.verdict != Verdict::AC {
                return Ok(Err(Box::new(trial)));
            }
            size = size.max(trial.generated.size);
            summary.add(&trial.outcome);
        }
        Ok(Ok((size, summary)))
    }

    /// The smallest input that it can find with the same verdict. Without `patience` the result depends
    /// on the seed alone.
    pub fn shrink(&mut self, failure: Trial, patience: Option<Duration>) -> Result<Trial> {
        shrink::shrink(&mut self.testers, failure, self.seed, patience)
    }
}
