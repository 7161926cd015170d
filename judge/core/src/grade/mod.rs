//! From a case to its verdict.

mod checker;
mod failure;
mod interactive;
mod outcome;
mod protocol;
mod toolkit;

pub use outcome::{Evidence, Outcome, Verdict};
pub use toolkit::Toolkit;

use crate::cases::{text, Case};
use crate::excerpt;
use crate::process::{fresh_file, Launch, Program, Runner};
use crate::rules::Rules;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

/// Judges one case at a time. Each thread has its own.
pub struct Grader<'a> {
    rules: &'a Rules,
    solution: &'a Program,
    runner: Runner,
    pub toolkit: Toolkit<'a>,
    /// See [`Launch::rough_memory`].
    pub rough_memory: bool,
}

impl<'a> Grader<'a> {
    pub fn new(rules: &'a Rules, solution: &'a Program) -> Result<Self> {
        Ok(Self {
            rules,
            solution,
            runner: Runner::start()?,
            toolkit: Toolkit::new(rules),
            rough_memory: false,
        })
    }

    /// A path in this grader's temporary folder.
    pub fn file(&self, name: &str) -> PathBuf {
        self.runner.file(name)
    }

    pub fn grade(&mut self, case: &Case) -> Result<Outcome> {
        let case = &self.in_plain_text(case)?;
        if let Some(interactor) = self.toolkit.interactor(case.group())? {
            return self.interact(case, &interactor);
        }
        let (mut outcome, output) = self.run_on_plain_text(case)?;
        if outcome.verdict == Verdict::AC {
            self.check_plain_text(case, &output, &mut outcome)?;
        }
        Ok(outcome)
    }

    /// Runs the solution with no look at its answer: AC here means a clean end within the limits.
    /// The output's file lasts until the next run.
    pub fn run(&mut self, case: &Case) -> Result<(Outcome, PathBuf)> {
        let case = self.in_plain_text(case)?;
        self.run_on_plain_text(&case)
    }

    /// Judges an output that was produced elsewhere.
    pub fn check(&mut self, case: &Case, output: &Path) -> Result<Outcome> {
        let mut outcome = Outcome::default();
        self.check_plain_text(&self.in_plain_text(case)?, output, &mut outcome)?;
        Ok(outcome)
    }

    fn in_plain_text(&self, case: &Case) -> Result<Case> {
        let expected = case.expected.as_ref().map(|path| text::plain_file(path, self.file("plain.out")));
        let input = text::plain_file(&case.input, self.file("plain.in"))?;
        Ok(Case { input, expected: expected.transpose()?, ..case.clone() })
    }

    fn run_on_plain_text(&mut self, case: &Case) -> Result<(Outcome, PathBuf)> {
        let launch = self.solution_launch(case)?;
        let (output, stderr) =
            (launch.output_file.as_ref().unwrap_or(&launch.stdout).clone(), launch.stderr.clone());
        let run = self.runner.run(launch)?;
        let mut outcome = failure::outcome_of(&run, &self.rules.limits, excerpt::tail(&stderr)?);
        if let Some(name) =
            self.rules.output_file.as_ref().filter(|_| outcome.verdict == Verdict::AC && !output.is_file())
        {
            outcome.fail(Verdict::WA, format!("it wrote no file named `{name}`"));
        }
        Ok((outcome, output))
    }

    fn solution_launch(&self, case: &Case) -> Result<Launch> {
        let Rules { input_file, output_file, limits, .. } = self.rules;
        let mut program = self.solution.clone();
        let mut output_path = None;
        if input_file.is_some() || output_file.is_some() {
            let folder = self.runner.fresh_folder("files")?;
            if let Some(name) = input_file {
                std::fs::copy(&case.input, folder.join(name))
                    .with_context(|| format!("cannot write `{name}`"))?;
            }
            output_path = output_file.as_ref().map(|name| folder.join(name));
            program = program.moved_to(folder);
        }
        program.folder.get_or_insert_with(|| self.file(""));
        Ok(Launch {
            program: program.with_arguments(&case.arguments),
            stdin: input_file.is_none().then(|| case.input.clone()),
            stdout: self.file("solution.stdout"),
            stderr: self.file("solution.stderr"),
            output_file: output_path,
            limits: *limits,
            rough_memory: self.rough_memory,
        })
    }

    /// The expected file, or an empty one for an interactive case that has none.
    fn answer_file(&self, case: &Case) -> Result<PathBuf> {
        let empty = || fresh_file(&self.file("no.out")).map(|_| self.file("no.out"));
        Ok(case.expected.clone().map_or_else(empty, Ok)?)
    }
}
