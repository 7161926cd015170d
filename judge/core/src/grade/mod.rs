//! From a case to its verdict.

mod ahc;
mod calls;
mod checker;
mod decision;
mod failed_test;
mod failure;
mod hosted;
mod interactive;
mod outcome;
mod picture;
mod probe;
mod protocol;
mod scoring;
mod testing_tool;
mod toolkit;
mod unanswered;

pub use failed_test::FailedTest;
pub use failure::ending;
pub use judge_json::Verdict;
pub use kit::wire::UNWRITTEN;
pub use outcome::{Evidence, Graded, Outcome, Ran};
pub use toolkit::{Toolkit, Uses};
pub use unanswered::Printed;

use crate::cases::{text, Case};
use crate::compare::Remedy;
use crate::excerpt;
use crate::process::{fresh_file, End, Launch, Program, Runner};
use crate::setup::Setup;
use anyhow::{bail, Context, Result};
use judge_rules::Rules;
use outcome::Ruling;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Judges one case at a time. Each thread has its own.
pub struct Grader<'a> {
    setup: &'a Setup,
    solution: &'a Program,
    runner: Runner,
    /// Whether the checker or the interactor has crashed or hung on a wrong output. That is no acceptance, and is too slow to repeat.
    fails_on_probes: bool,
    /// Whether an interactor that starts the solution has refused a meaningless one. Once is enough.
    refuses_nonsense: bool,
    pub toolkit: Toolkit<'a>,
    /// See [`Launch::rough_memory`].
    pub rough_memory: bool,
    /// An output to judge in place of running the solution.
    given_output: Option<PathBuf>,
    /// How the solution's last run ended, and the file that holds its output.
    last_run: Option<(End, PathBuf)>,
}

impl<'a> Grader<'a> {
    pub fn new(setup: &'a Setup, solution: &'a Program) -> Result<Self> {
        Ok(Self {
            setup,
            solution,
            runner: Runner::start()?,
            fails_on_probes: false,
            refuses_nonsense: false,
            toolkit: Toolkit::new(setup),
            rough_memory: false,
            given_output: None,
            last_run: None,
        })
    }

    /// A path in this grader's temporary folder.
    pub fn file(&self, name: &str) -> PathBuf {
        self.runner.file(name)
    }

    pub fn grade(&mut self, case: &Case) -> Result<Outcome> {
        if case.has_only_a_snapshot() && !self.setup.rules.is_scored() {
            return self.run_unanswered(case, &case.snapshot_path());
        }
        match self.screen(case)? {
            Graded::Judged(outcome) => Ok(outcome),
            Graded::Unchecked(_) if self.setup.rules.is_scored() => {
                bail!("the scorer in kit.rs is not written yet, or reads an answer that the case lacks")
            }
            Graded::Unchecked(_) => bail!("{} has no expected output", case.name),
        }
    }

    /// Judges what an earlier [`run`](Self::run) of the solution has printed.
    pub fn grade_output(&mut self, case: &Case, output: &Path) -> Result<Outcome> {
        self.given_output = Some(output.to_owned());
        let outcome = self.grade(case);
        self.given_output = None;
        outcome
    }

    /// Judges a case as far as possible. Without a known answer, an interactor can still give a verdict, and
    /// so can a kit's checker that does not read the answer.
    pub fn screen(&mut self, case: &Case) -> Result<Graded> {
        self.last_run = None;
        self.toolkit.require_scorer(case)?;
        Ok(match self.screen_plain_text(&self.in_plain_text(case)?)? {
            Graded::Judged(outcome) => Graded::Judged(self.with_settled_score(case, outcome)),
            unchecked => unchecked,
        })
    }

    fn screen_plain_text(&mut self, case: &Case) -> Result<Graded> {
        if let Some(interface) = &self.setup.interface {
            return self.screen_calls(case, interface);
        }
        if let Some(interactor) = self.toolkit.interactor(case.group())? {
            return match self.setup.has_host() {
                true => self.run_in_host(case, &interactor.program).map(Graded::Judged),
                false => self.interact(case, &interactor),
            };
        }
        Ok(match self.run_on_plain_text(case)? {
            Graded::Unchecked(ran) => self.check(case, &ran)?.map_or(Graded::Unchecked(ran), Graded::Judged),
            failed => failed,
        })
    }

    /// Runs the solution without checking its output, so the only possible verdicts are failures.
    pub fn run(&mut self, case: &Case) -> Result<Graded> {
        let case = self.in_plain_text(case)?;
        self.run_on_plain_text(&case)
    }

    /// The file that holds the output of the case that was graded last, if the run has left one.
    pub fn last_output(&self) -> Option<&Path> {
        self.last_run.as_ref().map(|(_, output)| output.as_path()).filter(|output| output.is_file())
    }

    /// All that the solution printed on standard error in its last run.
    pub fn whole_stderr(&self) -> Result<Vec<String>> {
        let text = std::fs::read(self.file("solution.stderr")).unwrap_or_default();
        let lines = text.split_inclusive(|&byte| byte == b'\n');
        Ok(lines.map(|line| crate::show::printable(line.strip_suffix(b"\n").unwrap_or(line))).collect())
    }

    /// The WA for an output that differs from the expected answer, when there is no checker.
    fn differs(&self, ran: Ran, message: String, remedy: Option<Remedy>) -> Outcome {
        let (message, remedy) = self.setup.imported.advise(message, remedy);
        ran.missed(message, remedy)
    }

    fn in_plain_text(&self, case: &Case) -> Result<Case> {
        let expected = case.expected.as_ref().map(|path| text::plain_file(path, self.file("plain.out")));
        let input = text::plain_file(&case.input, self.file("plain.in"))?;
        Ok(Case { input, expected: expected.transpose()?, ..case.clone() })
    }

    fn run_on_plain_text(&mut self, case: &Case) -> Result<Graded> {
        if let Some(output) = self.given_output.clone() {
            return Ok(Graded::Unchecked(Ran {
                time: Duration::ZERO,
                peak_memory: None,
                stderr: Vec::new(),
                output,
            }));
        }
        let Setup { rules: Rules { input_file, output_file, .. }, limits, .. } = self.setup;
        let launch = self.solution_launch(case, input_file.as_deref(), output_file.as_deref())?;
        let (output, stderr) =
            (launch.output_file.as_ref().unwrap_or(&launch.stdout).clone(), launch.stderr.clone());
        let run = self.runner.run(launch)?;
        self.last_run = Some((run.end, output.clone()));
        Ok(match (failure::graded(&run, limits, &excerpt::tail(&stderr)?, output), output_file) {
            (Graded::Unchecked(ran), Some(name)) if !ran.output.is_file() => Graded::Judged(
                ran.ruled(Ruling::new(Verdict::WA, format!("it wrote no file named `{name}`"))),
            ),
            (graded, _) => graded,
        })
    }

    fn solution_launch(
        &self,
        case: &Case,
        input_file: Option<&str>,
        output_file: Option<&str>,
    ) -> Result<Launch> {
        let mut program = self.solution.clone();
        let mut output_path = None;
        if input_file.is_some() || output_file.is_some() {
            let folder = self.runner.fresh_folder("files")?;
            if let Some(name) = input_file {
                std::fs::copy(&case.input, folder.join(name))
                    .with_context(|| format!("cannot write `{name}`"))?;
            }
            output_path = output_file.map(|name| folder.join(name));
            program = program.moved_to(folder);
        }
        program.folder.get_or_insert_with(|| self.file(""));
        Ok(Launch {
            program: program.with_arguments(&case.arguments),
            stdin: input_file.is_none().then(|| case.input.clone()),
            stdout: self.file("solution.stdout"),
            stderr: self.file("solution.stderr"),
            output_file: output_path,
            environment: Vec::new(),
            limits: self.setup.limits,
            rough_memory: self.rough_memory,
        })
    }

    /// The expected file, or an empty one for an interactive or a scored case that has none.
    fn answer_file(&self, case: &Case) -> Result<PathBuf> {
        let empty = || fresh_file(&self.file("no.out")).map(|_| self.file("no.out"));
        Ok(case.expected.clone().map_or_else(empty, Ok)?)
    }
}
