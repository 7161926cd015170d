//! Stress testing: compares a solution with a brute force on generated inputs, and shrinks an input that
//! fails.

mod edits;
mod generator;
mod outside;
mod shrink;
mod trial;

pub use generator::Generator;
pub use kit::tape::Recipe;
pub use outside::{Ceiling, Helper, HelperRun};
pub use trial::{Build, Trial};

use crate::cases::Group;
use crate::grade::{Toolkit, Verdict};
use crate::parallel;
use crate::process::Program;
use crate::setup::Setup;
use crate::suite::Summary;
use anyhow::{Context, Result};
use std::iter::{repeat_n, successors};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};
use trial::{Tester, Tried};

/// One input in this many is also run on the release build. Its answer can differ from the checked build's,
/// for example if a `debug_assert!` has a side effect.
const RELEASE_EVERY: u64 = 32;
/// The last inputs take their run numbers from here. No search gets this far, so they repeat no earlier
/// input.
const FIRST_RUN_AFTER_SEARCH: u64 = 1 << 40;
/// After a largest input has failed, a small input that fails too is looked for in this many runs.
const SHORT_SEARCH: u64 = 200;

/// The built programs and the rules that a stress test uses.
pub struct Subject {
    pub setup: Setup,
    pub release: Program,
    /// The solution, built with overflow checks.
    pub checked: Program,
    pub group: Group,
    pub arguments: Vec<String>,
    pub generator: Generator,
    /// If this is set, it replaces the kit's function.
    pub brute: Option<Helper>,
    /// Whether there is a brute force or an interactor.
    pub knows_answers: bool,
    pub max_size: Option<u64>,
    pub ceiling: Ceiling,
}

impl Subject {
    /// Whether the largest size is known. The user can give it, and a kit or a format has the statement's limit.
    pub fn has_largest(&self) -> bool {
        self.generator.has_tape() || self.max_size.is_some()
    }

    /// The recipes for the inputs that end a round. `reached` is the largest size so far.
    ///
    /// If the user gave a largest size, the sizes double up to it, so that the brute force answers as many of
    /// these inputs as it can.
    fn last_recipes(&self, seed: u64, reached: u64) -> Vec<Recipe> {
        let count = self.generator.largest_inputs();
        let Some(most) = self.max_size else {
            return (0..count).map(|run| Recipe::Largest { seed, run }).collect();
        };
        let doubled = successors(reached.max(1).checked_mul(2), |size| size.checked_mul(2));
        let sizes = doubled.take_while(|&size| size < most).chain(repeat_n(most, count as usize));
        sizes.zip(FIRST_RUN_AFTER_SEARCH..).map(|(size, run)| Recipe::Within { seed, run, size }).collect()
    }

    fn recipe(&self, seed: u64, run: u64) -> Recipe {
        if self.generator.has_tape() && self.max_size.is_none() && self.brute.is_none() {
            return Recipe::Growing { seed, run };
        }
        let most = self.max_size.unwrap_or(u64::MAX).min(self.ceiling.get());
        Recipe::Within { seed, run, size: outside::size_at(run, most, self.max_size.is_some()) }
    }
}

/// What is written in a kit. The template's `todo!()` does not count.
#[derive(Default)]
pub struct Written {
    pub has_generator: bool,
    /// The largest size that its brute force takes, if it has one.
    pub brute_reach: Option<usize>,
}

pub fn written_in_kit(setup: &Setup, group: &Group) -> Result<Written> {
    if setup.kit.is_none() {
        return Ok(Written::default());
    }
    let (mut toolkit, group) = (Toolkit::new(setup), group.as_str());
    let reach = toolkit.kit_tools(group)?.brute_reach;
    let recipe = Recipe::Growing { seed: 0, run: 0 };
    // A function that fails counts as written, so that the round reports its failure.
    let generated = toolkit.with_kit(|kit| kit.generate(group, &recipe, false));
    // A brute force may read its input before it reaches a `todo!()`.
    let from_format = || Some(setup.format.as_ref()?.generate(&recipe, 1, false).ok()??.input.into_bytes());
    let input = generated.as_ref().ok().and_then(|it| Some(it.as_ref()?.input.clone())).or_else(from_format);
    let has_brute = !matches!(toolkit.with_kit(|kit| kit.brute(group, &input.unwrap_or_default())), Ok(None));
    Ok(Written { has_generator: !matches!(generated, Ok(None)), brute_reach: has_brute.then_some(reach) })
}

/// A callback that receives the progress of a search, as a fraction from 0 to 1 and a short text.
pub type Progress<'a> = &'a (dyn Fn(f64, String) + Sync);

/// How long a round lasts. It ends at the first of these limits that it reaches.
#[derive(Clone, Copy)]
pub struct Length {
    pub runs: Option<u64>,
    pub time: Option<Duration>,
}

/// One stress test. The same seed gives the same inputs in the same order, on any number of threads.
pub struct Round<'a> {
    pub seed: u64,
    testers: Vec<Tester<'a>>,
    pub runs: u64,
    /// The number of runs whose answer was judged by a brute force, a checker or an interactor.
    pub judged_runs: u64,
    pub coverage: Coverage,
    /// The size of the largest inputs, and the release build's time and memory there, if they have passed.
    pub largest: Option<(u64, Summary)>,
    /// Whether a largest input exceeds a limit, and the small inputs pass.
    is_only_too_large: bool,
}

/// What the passing inputs have covered. A size is 0 if no such input passed, or if the generator draws no
/// size.
#[derive(Default)]
pub struct Coverage {
    pub largest_size: u64,
    pub largest_judged_size: u64,
    /// The first warning on an accepted input.
    pub warning: Option<String>,
}

impl Coverage {
    fn add(&mut self, tried: &Tried) {
        if let Tried::Passed { size, is_judged, warning, .. } = tried {
            self.largest_size = self.largest_size.max(*size);
            self.largest_judged_size = self.largest_judged_size.max(if *is_judged { *size } else { 0 });
            self.warning = self.warning.take().or(warning.clone());
        }
    }
}

impl<'a> Round<'a> {
    pub fn new(subject: &'a Subject, seed: u64, jobs: usize) -> Result<Self> {
        let testers = (0..jobs).map(|_| Tester::new(subject)).collect::<Result<_>>()?;
        Ok(Self {
            seed,
            testers,
            runs: 0,
            judged_runs: 0,
            coverage: Coverage::default(),
            largest: None,
            is_only_too_large: false,
        })
    }

    /// Returns an input that fails. If no answer is known, the largest inputs are the likeliest to fail, so they
    /// come first.
    pub fn hunt(&mut self, length: Length, progress: Progress) -> Result<Option<Trial>> {
        if self.testers[0].subject.knows_answers {
            return match self.search(length, progress)? {
                None => self.try_largest(&|words| progress(1.0, words)),
                failure => Ok(failure),
            };
        }
        let large = self.try_largest(&|words| progress(0.0, words));
        let Ok(Some(large)) = large else {
            return self.search(length, progress)?.map_or(large, |failure| Ok(Some(failure)));
        };
        let runs = Some(length.runs.unwrap_or(u64::MAX).min(SHORT_SEARCH));
        let small = self.search(Length { runs, ..length }, progress)?;
        self.is_only_too_large =
            small.is_none() && matches!(large.outcome.verdict, Verdict::TLE | Verdict::MLE);
        Ok(small.or(Some(large)))
    }

    /// Tries inputs of growing size, and returns the first that fails.
    fn search(&mut self, length: Length, progress: Progress) -> Result<Option<Trial>> {
        let (seed, started, mut failure) = (self.seed, Instant::now(), None);
        let attempt = |tester: &mut Tester, run| {
            let builds = if run % RELEASE_EVERY == 0 {
                &[Build::Checked, Build::Release][..]
            } else {
                &[Build::Checked]
            };
            tester.generate_and_try(tester.subject.recipe(seed, run), builds)
        };
        parallel::in_order(&mut self.testers, length.runs.unwrap_or(u64::MAX), attempt, |_, tried| {
            self.coverage.add(&tried);
            let (is_judged, failed) = match tried {
                Tried::Passed { is_judged, .. } => (is_judged, None),
                Tried::Failed(trial) => {
                    (trial.is_judged || trial.outcome.verdict == Verdict::WA, Some(*trial))
                }
            };
            self.runs += 1;
            self.judged_runs += u64::from(is_judged);
            let of_runs = length.runs.map_or(0.0, |runs| self.runs as f64 / runs as f64);
            let of_time = length.time.map_or(0.0, |time| started.elapsed().div_duration_f64(time));
            progress(of_runs.max(of_time), format!("{} runs", self.runs));
            failure = failed;
            if failure.is_some() || of_time >= 1.0 {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        Ok(failure)
    }

    /// Tries the generator's largest inputs, one at a time so that they do not disturb each other's timing.
    /// Returns the first that fails.
    fn try_largest(&mut self, progress: &dyn Fn(String)) -> Result<Option<Trial>> {
        if !self.testers[0].subject.has_largest() {
            return Ok(None);
        }
        progress("the largest inputs".to_owned());
        let (mut size, mut summary) = (0, Summary::default());
        for recipe in self.testers[0].subject.last_recipes(self.seed, self.coverage.largest_size) {
            let tried = self.testers[0].generate_and_try(recipe, &[Build::Checked, Build::Release]);
            let tried = tried.context("at the generator's largest size")?;
            self.coverage.add(&tried);
            match tried {
                Tried::Failed(trial) => return Ok(Some(*trial)),
                Tried::Passed { size: its_size, usage, .. } => {
                    size = size.max(its_size);
                    summary.add_usage(usage);
                }
            }
        }
        self.largest = Some((size, summary));
        Ok(None)
    }

    /// Searches for the smallest input that gets the same verdict. Unless the search lasts longer than `patience`,
    /// its result depends only on the seed.
    pub fn shrink(&mut self, failure: Trial, patience: Duration, on_step: shrink::OnStep) -> Result<Trial> {
        if self.is_only_too_large {
            // The smallest such input would be just over the limit, so it would fail on some runs only.
            return Ok(failure);
        }
        shrink::shrink(&mut self.testers, failure, self.seed, patience, on_step)
    }
}
