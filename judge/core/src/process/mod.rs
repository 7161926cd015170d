//! The one way to run a program under limits.
//!
//! Programs are started by a supervisor: this executable again, as a small process of its own. A child
//! inherits its parent's peak memory, so only a small parent can measure it. And when the tool dies,
//! however it dies, the supervisor outlives it just long enough to end what is still running.

mod attached;
mod dialogue;
mod job;
mod os;
mod supervisor;
mod watched;

pub use attached::run_attached;
pub use job::{Dialogue, End, Interaction, Launch, Limit, Limits, Program, Run, Side, MIB};
pub use os::{granted_stack, signal_name};

use crate::cleanup::{Cleanup, Scratch};
use anyhow::{anyhow, Context, Result};
use job::Job;
use serde::de::DeserializeOwned;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex, PoisonError};

const SUPERVISE: &str = "--supervise";

/// Every `main` that uses a [`Runner`] calls this first. In a supervisor it never returns.
pub fn supervise_if_asked() {
    let mut arguments = std::env::args_os().skip(1);
    if let (Some(true), Some(scratch)) = (arguments.next().map(|first| first == SUPERVISE), arguments.next())
    {
        supervisor::main(scratch.as_ref());
    }
}

/// Runs one job at a time, and owns a temporary folder for their files.
pub struct Runner {
    jobs: Arc<Mutex<Option<ChildStdin>>>,
    results: BufReader<ChildStdout>,
    _supervisor: Cleanup,
    scratch: Scratch,
}

impl Runner {
    pub fn start() -> Result<Self> {
        let scratch = Scratch::new()?;
        let ((jobs, results), _supervisor) = Cleanup::after(|| {
            let mut command = Command::new(os::own_executable()?);
            command.arg(SUPERVISE).arg(scratch.path()).stdin(Stdio::piped()).stdout(Stdio::piped());
            // A backtrace would push a panic's message out of the end of standard error.
            command.env("RUST_BACKTRACE", "0");
            os::shield_from_ctrl_c(&mut command);
            let mut child = command.spawn().context("cannot start a supervisor")?;
            let jobs = Arc::new(Mutex::new(child.stdin.take()));
            let results = BufReader::new(child.stdout.take().context("the supervisor has no output")?);
            Ok(((jobs.clone(), results), move || {
                jobs.lock().unwrap_or_else(PoisonError::into_inner).take();
                child.wait().ok();
            }))
        })?;
        Ok(Self { jobs, results, _supervisor, scratch })
    }

    /// A path in the temporary folder.
    pub fn file(&self, name: &str) -> PathBuf {
        self.scratch.join(name)
    }

    /// An empty folder in the temporary folder.
    pub fn fresh_folder(&self, name: &str) -> io::Result<PathBuf> {
        let folder = self.file(name);
        std::fs::remove_dir_all(&folder).ok();
        std::fs::create_dir(&folder).map(|()| folder)
    }

    pub fn run(&mut self, launch: Launch) -> Result<Run> {
        self.request(&Job::Alone(Box::new(launch)))
    }

    pub fn interact(&mut self, dialogue: Dialogue) -> Result<Interaction> {
        self.request(&Job::Dialogue(Box::new(dialogue)))
    }

    fn request<T: DeserializeOwned>(&mut self, job: &Job) -> Result<T> {
        const GONE: &str = "the supervisor process has ended";
        let mut line = serde_json::to_string(job)? + "\n";
        let mut jobs = self.jobs.lock().unwrap_or_else(PoisonError::into_inner);
        jobs.as_mut().context(GONE)?.write_all(line.as_bytes()).context(GONE)?;
        drop(jobs);
        line.clear();
        self.results.read_line(&mut line)?;
        let result: Result<T, String> = serde_json::from_str(&line).ok().context(GONE)?;
        result.map_err(|message| anyhow!(message))
    }
}

/// An empty file, in place of any that has data. Truncating that one makes ext4 write it out on closing.
pub fn fresh_file(path: &Path) -> io::Result<File> {
    if path.metadata().is_ok_and(|file| file.len() > 0) {
        std::fs::remove_file(path)?;
    }
    File::options().create(true).write(true).truncate(false).open(path)
}
