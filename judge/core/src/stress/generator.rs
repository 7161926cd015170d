//! The three kinds of generator, behind one call.

use super::outside::{seed_at, Helper};
use crate::cases::Group;
use crate::grade::{Grader, Toolkit};
use crate::kit_process::Generated;
use anyhow::{bail, ensure, Context, Result};
use judge_input::{Format, FILE_NAME};
use kit::tape::Recipe;
use std::sync::Arc;

/// How many inputs of the largest size a user's generator makes: one with evenly spread numbers, one with high
/// numbers and one with low numbers.
const LARGEST_INPUTS: u64 = 3;

pub enum Generator {
    Kit,
    Program(Box<Helper>),
    /// `brute_reach` is the largest size that the kit's brute force takes.
    Format {
        format: Arc<Format>,
        brute_reach: usize,
        /// False if the format is partial, so that its inputs may be invalid.
        is_sound: bool,
    },
}

impl Generator {
    /// Whether it draws from a kit's source. It then knows the statement's limits, and its draws can be replayed.
    pub fn has_tape(&self) -> bool {
        !matches!(self, Self::Program(_))
    }

    pub(super) fn largest_inputs(&self) -> u64 {
        match self {
            Self::Format { .. } => judge_input::LARGEST_INPUTS,
            Self::Kit | Self::Program(_) => LARGEST_INPUTS,
        }
    }

    pub fn start<'a>(&'a self, group: &'a Group) -> Result<Generating<'a>> {
        let grader = if let Self::Program(helper) = self { Some(helper.grader()?) } else { None };
        Ok(Generating { generator: self, group, grader })
    }
}

/// A generator at work. Each thread has its own.
pub struct Generating<'a> {
    generator: &'a Generator,
    group: &'a Group,
    grader: Option<Grader<'a>>,
}

impl Generating<'_> {
    pub fn input(&mut self, recipe: &Recipe, toolkit: &mut Toolkit) -> Result<Generated> {
        let generated = self.attempt(recipe, false, toolkit)?;
        let generated =
            generated.context("kit.rs has no generator yet; docs/problems.md shows how to write one")?;
        ensure!(!generated.input.is_empty(), "the generator made an empty input");
        Ok(generated)
    }

    /// Returns `None` if a replay leads to no input.
    pub(super) fn attempt(
        &mut self,
        recipe: &Recipe,
        with_tape: bool,
        toolkit: &mut Toolkit,
    ) -> Result<Option<Generated>> {
        match (self.generator, &mut self.grader, recipe) {
            (Generator::Kit, ..) => {
                toolkit.with_kit(|kit| kit.generate(self.group.as_str(), recipe, with_tape))
            }
            (Generator::Program(helper), Some(grader), &Recipe::Within { seed, run, size }) => {
                helper.generate(grader, seed_at(seed, run), size).map(Some)
            }
            (Generator::Program(_), ..) => {
                bail!("this generator states no largest size, so give it a number")
            }
            (Generator::Format { format, brute_reach, .. }, ..) => {
                let made = format.generate(recipe, *brute_reach, with_tape).context(FILE_NAME)?;
                Ok(made.map(|made| Generated {
                    input: made.input.into_bytes(),
                    size: made.size,
                    sum_of_sizes: made.sum_of_sizes,
                    in_reach_of_brute: made.size <= *brute_reach as u64,
                    tape: made.tape,
                }))
            }
        }
    }
}
