//! What a supervisor is asked to run, and what it reports.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const MIB: u64 = 1 << 20;

/// Sizes are in bytes.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
    pub stack: u64,
    pub output: u64,
}

impl Limits {
    /// The limits for a generator, a brute force, a checker or an interactor, on one input.
    pub const TOOLS: Self =
        Self { time: Duration::from_secs(30), memory: 2048 * MIB, stack: 256 * MIB, output: 1024 * MIB };
}

/// An executable with its arguments. They are never passed to a shell.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Program {
    pub executable: OsString,
    pub arguments: Vec<OsString>,
    /// The folder to run in. If this is `None`, a solution runs in a temporary folder.
    pub folder: Option<PathBuf>,
    /// Whether the executable is the whole program, and not an interpreter.
    pub is_standalone: bool,
}

impl Program {
    /// A built solution or kit.
    pub fn built(executable: impl AsRef<Path>) -> Self {
        let executable = executable.as_ref();
        let executable = std::path::absolute(executable).unwrap_or_else(|_| executable.to_owned());
        Self { executable: executable.into(), arguments: Vec::new(), folder: None, is_standalone: true }
    }

    /// A user's command, whose paths are relative to `folder`.
    pub fn from_words(words: impl IntoIterator<Item = impl Into<OsString>>, folder: &Path) -> Result<Self> {
        let folder = std::path::absolute(folder)?;
        let mut words = words.into_iter().map(Into::into);
        let first = PathBuf::from(words.next().context("the command is empty")?);
        let arguments: Vec<OsString> = words.collect();
        let in_folder: PathBuf = folder.join(&first).components().collect();
        // Windows looks in the current folder too, and supplies the extension.
        let found = [in_folder.with_added_extension("exe"), in_folder]
            .into_iter()
            .find(|it| cfg!(windows) && it.is_file());
        let is_standalone = found.is_some() && arguments.is_empty();
        let executable =
            found.unwrap_or(if first.components().count() > 1 { folder.join(first) } else { first });
        Ok(Self { executable: executable.into(), arguments, folder: Some(folder), is_standalone })
    }

    /// Parses a command line with [`split_command`]. A line that is just the path of a file needs no quotes.
    pub fn parse(line: &str, folder: &Path) -> Result<Self> {
        if folder.join(line).is_file() {
            return Self::from_words([Path::new(".").join(line)], folder);
        }
        Self::from_words(split_command(line)?, folder)
    }

    pub fn with_arguments(&self, more: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        let mut program = self.clone();
        program.arguments.extend(more.into_iter().map(Into::into));
        program
    }

    pub fn mentions(&self, placeholder: &str) -> bool {
        self.arguments.iter().any(|argument| argument.to_string_lossy().contains(placeholder))
    }

    /// Puts `value` wherever an argument has `placeholder`. Each argument stays one word.
    pub fn filled(mut self, placeholder: &str, value: impl AsRef<OsStr>) -> Self {
        for argument in &mut self.arguments {
            if let Some(text) = argument.to_str() {
                *argument = Vec::from_iter(text.split(placeholder).map(OsStr::new)).join(value.as_ref());
            }
        }
        self
    }

    /// The same program, run in another folder. Arguments that name files are made absolute, so they still
    /// work.
    pub fn moved_to(mut self, folder: PathBuf) -> Self {
        if let Some(old) = self.folder.replace(folder) {
            let files = self.arguments.iter_mut().filter(|argument| old.join(argument).is_file());
            files.for_each(|file| *file = old.join(&file).into());
        }
        self
    }
}

/// The words of a command, with a POSIX shell's quotes. On Windows a backslash is part of a path, and escapes nothing.
pub fn split_command(line: &str) -> Result<Vec<String>> {
    const STAND_IN: &str = "\0";
    let words = shlex::split(&line.replace('\\', if cfg!(windows) { STAND_IN } else { "\\" }));
    let words = words.context("a quote in the command is not closed")?;
    Ok(words.iter().map(|word| word.replace(STAND_IN, "\\")).collect())
}

/// One program with its files and limits.
#[derive(Debug, Deserialize, Serialize)]
pub struct Launch {
    pub program: Program,
    pub stdin: Option<PathBuf>,
    pub stdout: PathBuf,
    pub stderr: PathBuf,
    /// A file that the program writes by name. The output limit applies to this file too.
    pub output_file: Option<PathBuf>,
    /// Variables that it gets in addition to the tool's own.
    pub environment: Vec<(OsString, OsString)>,
    pub limits: Limits,
    /// Starts the program faster, but its peak memory is then never measured below the supervisor's few MiB.
    pub rough_memory: bool,
}

impl Launch {
    /// A launch of a program that helps to judge. It has no files yet.
    pub fn of_tool(program: Program, limits: Limits) -> Self {
        let (stdout, stderr, environment) = (PathBuf::new(), PathBuf::new(), Vec::new());
        Self {
            program,
            stdin: None,
            stdout,
            stderr,
            output_file: None,
            environment,
            limits,
            rough_memory: true,
        }
    }
}

/// Two programs, each reading what the other prints.
#[derive(Debug, Deserialize, Serialize)]
pub struct Dialogue {
    pub solution: Launch,
    pub interactor: Launch,
    /// The interactor's exit statuses that mean AC. If it ends in any other way, the solution is stopped.
    pub accepting_statuses: Vec<i32>,
    /// A byte with which the interactor closes the solution's input.
    pub closing_byte: Option<u8>,
}

/// A program that starts the solution itself, through a [`StandIn`](super::StandIn).
#[derive(Debug, Deserialize, Serialize)]
pub struct Hosted {
    pub host: Launch,
    /// Its `stdout` is held to the output limit, if the host copies the output there.
    pub solution: Launch,
    /// The stand-in's folder, which is empty.
    pub folder: PathBuf,
}

#[derive(Debug, Deserialize, Serialize)]
pub struct Hosting {
    pub host: Run,
    /// The first run that failed, or else the slowest. `None` if the host never started the solution.
    pub solution: Option<Run>,
    /// Whether the host had ended, killed its child or stopped reading, before that run ended.
    pub was_dismissed: bool,
}

#[derive(Deserialize, Serialize)]
pub(super) enum Job {
    Alone(Box<Launch>),
    Dialogue(Box<Dialogue>),
    Hosted(Box<Hosted>),
}

impl Job {
    pub fn solution(&self) -> &Launch {
        match self {
            Self::Alone(launch) => launch,
            Self::Dialogue(dialogue) => &dialogue.solution,
            Self::Hosted(hosted) => &hosted.solution,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum End {
    Status(i32),
    Signal(i32),
    /// The supervisor ended it.
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Limit {
    Time,
    Memory,
    Output,
    ErrorOutput,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Run {
    pub end: End,
    pub exceeded: Option<Limit>,
    pub elapsed: Duration,
    /// `None` where the system does not measure it.
    pub cpu: Option<Duration>,
    /// In bytes; `None` where the system does not measure it.
    pub peak_memory: Option<u64>,
    /// Whether the program had the stack size from the limits. If not, it had the size that it was linked
    /// with.
    pub has_limits_stack: bool,
}

impl Run {
    pub(super) fn is_late_only_by_the_clock(&self, limits: &Limits) -> bool {
        self.exceeded == Some(Limit::Time) && self.cpu.is_none_or(|cpu| cpu <= limits.time)
    }

    pub fn is_clean(&self) -> bool {
        self.end == End::Status(0) && self.exceeded.is_none()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Side {
    Solution,
    Interactor,
}

#[derive(Debug, Deserialize, Serialize)]
pub struct Interaction {
    pub solution: Run,
    pub interactor: Run,
    pub first_to_end: Side,
    pub solution_spoke: bool,
    /// The last lines, each with its speaker.
    pub transcript: Vec<(Side, Vec<u8>)>,
}
