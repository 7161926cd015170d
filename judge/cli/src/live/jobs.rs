//! The jobs of a round. Each job is one of the tool's ordinary commands. Only one job runs at a time, so work
//! that is done ahead never slows a solution down.

use super::row::{Copied, Search};
use crate::build::pinned::AS_PINNED;
use crate::judging::{Notes, Watched};
use crate::ui::terminal::{self, PROGRESS_MARK};
use anyhow::Result;
use console::style;
use judge_core::process::Background;
use judge_core::show::printable;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::PathBuf;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};

#[derive(Clone, PartialEq)]
pub struct Job {
    pub task: Task,
    pub problem: String,
}

#[derive(Clone, PartialEq)]
pub enum Task {
    Judge,
    /// Shows the compiler's messages for a problem that cannot be judged.
    Compile,
    Copy(Copied),
    Stress,
    /// Runs an input.
    Try {
        input: PathBuf,
        output: PathBuf,
    },
    /// Adds an input as a case.
    Keep {
        input: PathBuf,
        answer: Option<PathBuf>,
    },
    /// Stores the rule of this flag.
    Set(String),
    /// Only brings the problem's row up to date.
    JudgeQuietly,
    /// Builds one problem early, so that the libraries are ready.
    BuildAhead,
    BuildCheckedAhead,
    BundleAhead,
    /// Tries the inputs of a complete format, after an AC.
    TryAhead,
    /// Repeats a search that found a failure before the code was changed.
    Retry(Search),
}

impl Task {
    /// Whether the user is not waiting for it. Any other job cancels such a task.
    pub fn is_ahead(&self) -> bool {
        matches!(self, Self::JudgeQuietly | Self::BundleAhead | Self::TryAhead | Self::Retry(_))
            || self.is_for_libraries()
    }

    pub fn is_for_libraries(&self) -> bool {
        matches!(self, Self::BuildAhead | Self::BuildCheckedAhead)
    }

    pub fn is_by_save(&self) -> bool {
        matches!(self, Self::Judge | Self::Compile)
    }

    pub fn is_by_key(&self) -> bool {
        !self.is_ahead() && !self.is_by_save()
    }

    /// Whether its standard output is a report for the round, and not for the user.
    fn reports(&self) -> bool {
        !matches!(self, Self::Judge | Self::Try { .. } | Self::Keep { .. })
    }
}

impl Job {
    pub fn new(task: Task, problem: &str) -> Self {
        Self { task, problem: problem.to_owned() }
    }

    /// What the user is told if a job that they have asked for is cancelled.
    pub fn when_stopped(&self) -> String {
        let problem = &self.problem;
        match self.task {
            Task::Copy(_) => format!("{problem} was not copied"),
            Task::Stress => format!("the stress run of {problem} was stopped"),
            _ => format!("the run of your input for {problem} was stopped"),
        }
    }

    fn command(&self, notes: Notes) -> Result<Command> {
        let (name, mut command) = (self.problem.as_str(), Background::command()?);
        let watched = Watched { problems: vec![name.to_owned()], notes, has_keys: true }.to_flag()?;
        match &self.task {
            Task::Judge | Task::JudgeQuietly => command.args(["test", "--fail-fast", &watched, name]),
            Task::Compile | Task::BuildAhead => command.args(["build", name]),
            Task::BuildCheckedAhead => command.args(["build", name, "--checked"]),
            Task::Copy(Copied::Checked) => command.args(["bundle", name, "--brief"]),
            Task::Copy(Copied::Unchecked) => command.args(["bundle", name, "--brief", "--no-check"]),
            Task::BundleAhead => command.args(["bundle", name, "--ahead"]),
            Task::Stress => command.args(["stress", name, "--json"]),
            Task::TryAhead => {
                command.args(["stress", name, "--json", "--ahead", "--from-format", "--seconds=1"])
            }
            Task::Retry(Search { seed, runs, is_from_format }) => command
                .args([
                    "stress",
                    name,
                    "--json",
                    "--ahead",
                    &format!("--seed={seed}"),
                    &format!("--runs={runs}"),
                ])
                .args(is_from_format.then_some("--from-format")),
            Task::Set(flag) => command.args(["set", name]).args(flag.split(' ')),
            Task::Try { input, output } => command.args(["run", name, "--typed"]).args([input, output]),
            Task::Keep { input, answer: Some(answer) } => {
                command.args(["add", name, "--input"]).arg(input).arg("--expected").arg(answer)
            }
            Task::Keep { input, answer: None } => {
                command.args(["add", name, "--no-answer", "--input"]).arg(input)
            }
        };
        Ok(command)
    }

    /// `report` is a file that the job may write.
    pub fn start(self, notes: Notes, report: PathBuf) -> Result<Running> {
        let (mut command, (reader, writer)) = (self.command(notes)?, io::pipe()?);
        match self.task.reports() {
            true => command.stdout(File::create(&report)?),
            false => command.stdout(writer.try_clone()?),
        };
        command.stderr(writer);
        command.env("CLICOLOR_FORCE", if console::colors_enabled() { "1" } else { "0" });
        let process = Background::start(command)?;

        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            let lines = BufReader::new(reader).split(b'\n').map_while(Result::ok);
            lines
                .map(|line| String::from_utf8_lossy(&line).into_owned())
                .try_for_each(|line| sender.send(line))
        });
        let (unprinted, progress) = Default::default();
        Ok(Running {
            job: self,
            process,
            lines,
            report,
            unprinted,
            progress,
            has_printed: false,
            is_cancelled: false,
        })
    }
}

pub struct Running {
    pub job: Job,
    pub process: Background,
    lines: Receiver<String>,
    report: PathBuf,
    unprinted: Vec<String>,
    /// What it has last said about its progress.
    pub progress: Option<String>,
    has_printed: bool,
    pub is_cancelled: bool,
}

impl Running {
    pub fn report(&self) -> String {
        fs::read_to_string(&self.report).unwrap_or_default()
    }

    /// Prints its new output. The first line gets a heading.
    pub fn print(&mut self) {
        for line in self.unprinted.drain(..) {
            if !std::mem::replace(&mut self.has_printed, true) {
                terminal::say(style(format!("── {}", printable(&self.job.problem))).dim());
            }
            terminal::say(line);
        }
    }

    pub fn cancel(&mut self) {
        self.is_cancelled = true;
        self.process.cancel();
    }

    /// Collects the job's new output. Returns the exit status once the job has ended and all its output is
    /// collected.
    pub fn poll(&mut self) -> Result<Option<i32>> {
        let status = self.process.status()?;
        loop {
            match self.lines.try_recv() {
                Ok(line) => match line.strip_prefix(PROGRESS_MARK) {
                    Some(progress) => self.progress = Some(printable(progress)),
                    None if line.ends_with(AS_PINNED) => terminal::say(line),
                    None => self.unprinted.push(line),
                },
                Err(mpsc::TryRecvError::Empty) => return Ok(None),
                Err(mpsc::TryRecvError::Disconnected) => return Ok(status.map(|it| it.code().unwrap_or(-1))),
            }
        }
    }
}
