//! Greedy shrinking: keeps any smaller input that gets the same verdict, until it finds no such input.

use super::edits::{Pass, SHORTENING, SIMPLIFYING};
use super::trial::{Tester, Trial, Tried};
use crate::kit_process::Generated;
use crate::parallel;
use anyhow::{Context, Result};
use kit::tape::Recipe;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// The budget for shrinking. It counts work and not time, so that a seed gives the same result on every
/// machine.
const EFFORT: u64 = 40_000;
/// A candidate input costs one unit of effort. It costs more if its tape has more than this many draws.
const DRAWS_PER_EFFORT: usize = 200;
/// A generator that is an ordinary program has no tape. Its input costs this much, and more if it is long.
const EFFORT_OF_A_PROGRAM: u64 = 8;
const BYTES_PER_EFFORT: usize = 1000;
const BATCH: usize = 32;
/// An edit that succeeds is tried again, but only this often. A small step could otherwise use up the budget.
const MOST_REPEATS: u32 = 16;
/// Edits cannot leave a local minimum, so fresh inputs are tried at each of a few smaller sizes.
const FRESH_INPUTS: u64 = 400;
const FRESH_SIZES: u64 = 5;
const SEEDS_PER_PASS: [u64; 5] = [4, 4, 8, 16, 32];

/// Receives the share of the budget that is spent, and the smallest failure so far.
pub type OnStep<'a> = &'a (dyn Fn(f64, &Trial) + Sync);

struct Shrinker<'s, 'a> {
    testers: &'s mut [Tester<'a>],
    best: Trial,
    effort: u64,
    deadline: Instant,
    hasher: RandomState,
    /// The hashes of the inputs that were tried and did not get the same verdict.
    passed: HashSet<u64>,
    on_step: OnStep<'s>,
}

enum Attempt {
    NotSmaller,
    Passed(u64),
    Failed(Box<Trial>),
}

pub fn shrink(
    testers: &mut [Tester],
    mut failure: Trial,
    seed: u64,
    patience: Duration,
    on_step: OnStep,
) -> Result<Trial> {
    let has_tape = testers[0].subject.generator.has_tape();
    if has_tape {
        let again = testers[0].record(&failure.recipe)?.filter(|it| it.input == failure.generated.input);
        failure.generated = again.context(
            "the generator made two inputs from one seed; all of its randomness, a HashSet's order too, must come from its `Source`",
        )?;
    }
    let mut shrinker = Shrinker {
        testers,
        best: failure,
        effort: 0,
        deadline: Instant::now() + patience,
        hasher: RandomState::new(),
        passed: HashSet::new(),
        on_step,
    };
    if !has_tape {
        return shrinker.try_smaller_sizes(seed).map(|()| shrinker.best);
    }
    let mut searched_below = u64::MAX;
    loop {
        while shrinker.apply_all(&SHORTENING)? {}
        let size = shrinker.best.generated.sum_of_sizes;
        let found_fresh =
            size < std::mem::replace(&mut searched_below, size) && shrinker.try_fresh_inputs(seed)?;
        if !found_fresh && !shrinker.apply_all(&SIMPLIFYING)? {
            return Ok(shrinker.best);
        }
    }
}

impl Shrinker<'_, '_> {
    fn is_spent(&self) -> bool {
        self.effort >= EFFORT || Instant::now() > self.deadline
    }

    /// Applies the passes, and returns whether any of them found a smaller input.
    fn apply_all(&mut self, passes: &[Pass]) -> Result<bool> {
        let mut improved = false;
        for pass in passes {
            let (mut position, mut repeats) = (0, 0);
            while !self.is_spent() {
                let tape = self.best.generated.tape.clone();
                let edits: Vec<_> = pass(&tape).skip(position).take(BATCH).collect();
                if edits.is_empty() {
                    break;
                }
                let success = self.adopt_first(edits.len() as u64, |index| {
                    Recipe::Replay(edits[index as usize].apply(&tape))
                })?;
                repeats = if success == Some(0) { repeats + 1 } else { 0 };
                position +=
                    success.map_or(BATCH, |index| index as usize) + usize::from(repeats > MOST_REPEATS);
                improved |= success.is_some();
            }
        }
        Ok(improved)
    }

    fn try_fresh_inputs(&mut self, seed: u64) -> Result<bool> {
        let Generated { size: largest, sum_of_sizes, .. } = self.best.generated;
        // If the generator draws several sizes, their sum can fall while the largest size stays the same.
        let top = if sum_of_sizes > largest { largest } else { largest.saturating_sub(1) };
        for size in (1..=top.min(FRESH_SIZES)).chain((top > FRESH_SIZES).then_some(top)) {
            let runs = FRESH_INPUTS.min(EFFORT / 8 / self.cost());
            let recipe = |run| Recipe::Within { seed, run: size * FRESH_INPUTS + run, size };
            if !self.is_spent() && self.adopt_first(runs, recipe)?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Shrinks without a tape, for a generator that is an ordinary program. A binary search finds a small size
    /// quickly. A failure may be rare, so each pass then tries the sizes from the smallest up, with more seeds.
    fn try_smaller_sizes(&mut self, seed: u64) -> Result<()> {
        let mut tried = u64::from(u32::MAX);
        let mut fails_at = |shrinker: &mut Self, size, seeds| {
            tried += seeds;
            let found = shrinker.adopt_first(seeds, |run| Recipe::Within { seed, run: tried + run, size })?;
            anyhow::Ok(found.is_some())
        };
        let mut passing = 0;
        while passing + 1 < self.best.generated.size && !self.is_spent() {
            let size = passing.midpoint(self.best.generated.size).min(2 * passing + 1);
            if !fails_at(self, size, SEEDS_PER_PASS[0])? {
                passing = size;
            }
        }
        for seeds in SEEDS_PER_PASS {
            let mut size = 1;
            while size <= self.best.generated.size && !self.is_spent() {
                fails_at(self, size, seeds)?;
                size = (size + 1).max((size + size / 4).min(self.best.generated.size));
            }
        }
        Ok(())
    }

    fn cost(&self) -> u64 {
        let Generated { tape, input, .. } = &self.best.generated;
        match self.testers[0].subject.generator.has_tape() {
            true => 1 + (tape.draws.len() / DRAWS_PER_EFFORT).isqrt() as u64,
            false => EFFORT_OF_A_PROGRAM * (1 + (input.len() / BYTES_PER_EFFORT).isqrt() as u64),
        }
    }

    /// Tries `count` candidates. The first that is smaller and gets the same verdict becomes the best input,
    /// and its index is returned.
    fn adopt_first(&mut self, count: u64, recipe: impl Fn(u64) -> Recipe + Sync) -> Result<Option<u64>> {
        let cost = self.cost();
        let Self { testers, best, hasher, passed, deadline, .. } = self;
        let to_beat = rank(&best.generated);
        let attempt = |tester: &mut Tester, index| {
            let recipe = recipe(index);
            let generated = tester
                .record(&recipe)?
                .filter(|generated| !generated.input.is_empty() && rank(generated) < to_beat);
            let Some(generated) = generated else { return Ok(Attempt::NotSmaller) };
            let digest = hasher.hash_one(&generated.input);
            if passed.contains(&digest) {
                return Ok(Attempt::Passed(digest));
            }
            Ok(match tester.try_input(recipe, generated, &[best.build])? {
                Tried::Failed(trial) if trial.outcome.verdict == best.outcome.verdict => {
                    Attempt::Failed(trial)
                }
                _ => Attempt::Passed(digest),
            })
        };
        let (mut found, mut newly_passed, mut attempts) = (None, Vec::new(), 0);
        parallel::in_order(testers, count, attempt, |index, attempt| {
            attempts += 1;
            match attempt {
                Attempt::NotSmaller => {}
                Attempt::Passed(digest) => newly_passed.push(digest),
                Attempt::Failed(trial) => found = Some((index, *trial)),
            }
            if found.is_some() || Instant::now() > *deadline {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })
        .context("while shrinking a failing input")?;

        self.passed.extend(newly_passed);
        self.effort += attempts * cost;
        let index = found.map(|(index, trial)| {
            self.best = trial;
            index
        });
        (self.on_step)(self.effort as f64 / EFFORT as f64, &self.best);
        Ok(index)
    }
}

/// The key that orders inputs from small to large: the sum of the sizes drawn, then the numbers of tokens,
/// bytes and draws, and then the choices themselves.
fn rank(generated: &Generated) -> (u64, usize, usize, usize, Vec<u64>) {
    let Generated { input, tape, sum_of_sizes, .. } = generated;
    let tokens = input.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty()).count();
    (*sum_of_sizes, tokens, input.len(), tape.draws.len(), tape.choices())
}
