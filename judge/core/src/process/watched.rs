//! Watches one running program, and enforces its limits.

use super::job::{End, Launch, Limit, Run};
use super::{fresh_file, os, MIB};
use anyhow::{Context, Result};
use std::path::Path;
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

/// HackerRank's programs find their output file by this environment variable.
pub const OUTPUT_PATH: &str = "OUTPUT_PATH";
pub const TICK: Duration = Duration::from_millis(10);
/// The wall-clock time for starting and reaping a process, which does not count against the solution.
pub const START_UP: Duration = Duration::from_millis(30);
/// How long an interactor may go on after the solution has failed.
pub const LAST_WORD: Duration = Duration::from_secs(1);
/// An allowance so long that the wall-clock limit never applies.
pub const UNENDING: Duration = Duration::from_secs(u32::MAX as u64);
/// A program is stopped only this far past the memory limit. The stack may be as large as that limit, and
/// endless recursion should be reported as a stack overflow and not as MLE.
const MEMORY_SLACK: u64 = 8 * MIB;

pub struct Watched<'a> {
    launch: &'a Launch,
    process: os::Process,
    started: Instant,
    usage: os::Usage,
}

impl<'a> Watched<'a> {
    pub fn start(launch: &'a Launch, stdin: Stdio, stdout: Stdio) -> Result<Self> {
        Self::with_streams(launch, stdin, stdout, fresh_file(&launch.stderr)?.into())
    }

    pub fn with_streams(launch: &'a Launch, stdin: Stdio, stdout: Stdio, stderr: Stdio) -> Result<Self> {
        let program = &launch.program;
        let mut command = Command::new(&program.executable);
        command.args(&program.arguments).stdin(stdin).stdout(stdout).stderr(stderr);
        if let Some(folder) = &program.folder {
            command.current_dir(folder);
        }
        command.envs(launch.output_file.iter().map(|file| (OUTPUT_PATH, file)));
        command.envs(launch.environment.iter().cloned());
        let process = os::Process::spawn(command, launch)
            .with_context(|| format!("cannot run `{}`", program.executable.display()))?;
        Ok(Self { launch, process, started: Instant::now(), usage: os::Usage::default() })
    }

    pub fn pipes(&mut self) -> Result<(ChildStdin, ChildStdout)> {
        let child = &mut self.process.child;
        child.stdin.take().zip(child.stdout.take()).context("the program has no pipes")
    }

    pub fn id(&self) -> u32 {
        self.process.child.id()
    }

    /// Whether this program sleeps, while its descendant `reader` waits for input. Only Linux shows that.
    pub fn sleeps_while_awaited_by(&self, reader: u32) -> bool {
        self.process.sleeps_while_awaited_by(reader)
    }

    pub fn measure(&mut self) {
        self.usage = self.usage.max(self.process.sample());
    }

    /// CPU time so far, and time spent ready but waiting for a core.
    pub fn busy_time(&self) -> Duration {
        self.usage.cpu.unwrap_or_default() + self.usage.queued
    }

    pub fn ends_within(&mut self, timeout: Duration) -> Result<bool> {
        Ok(self.process.ends_within(timeout)?)
    }

    /// Waits up to `timeout` for the program to end, and ends it if it is over a limit. `excused` is
    /// wall-clock time that does not count against the program.
    pub fn poll(&mut self, timeout: Duration, excused: Duration) -> Result<Option<Run>> {
        let ended = self.process.ends_within(timeout)?;
        let elapsed = self.started.elapsed();
        if !ended || elapsed > self.launch.limits.time {
            self.measure();
        }
        let own_elapsed = elapsed.saturating_sub(excused + self.usage.queued + START_UP);
        if !ended && self.exceeded(own_elapsed, MEMORY_SLACK).is_none() {
            return Ok(None);
        }
        let run = self.finish(!ended)?;
        Ok(Some(Run { exceeded: self.exceeded(own_elapsed, 0), elapsed, ..run }))
    }

    /// Ends the program for a reason outside its own limits.
    pub fn stop(&mut self) -> Result<Run> {
        let was_running = !self.process.ends_within(Duration::ZERO)?;
        self.finish(was_running)
    }

    fn finish(&mut self, was_running: bool) -> Result<Run> {
        let (end, usage) = self.process.finish()?;
        self.usage = self.usage.max(usage);
        Ok(Run {
            end: if was_running { End::Stopped } else { end },
            exceeded: None,
            elapsed: self.started.elapsed(),
            cpu: self.usage.cpu,
            peak_memory: self.usage.memory,
            has_limits_stack: cfg!(unix) || self.launch.program.is_standalone,
        })
    }

    fn exceeded(&self, own_elapsed: Duration, memory_slack: u64) -> Option<Limit> {
        let Launch { limits, stdout, stderr, output_file, .. } = self.launch;
        let overflows = |file: &Path| file.metadata().is_ok_and(|file| file.len() > limits.output);
        let limits_passed = [
            (Limit::Memory, self.usage.memory > Some(limits.memory + memory_slack)),
            (Limit::Output, overflows(stdout) || output_file.as_deref().is_some_and(overflows)),
            (Limit::ErrorOutput, overflows(stderr)),
            (Limit::Time, self.usage.cpu.unwrap_or_default().max(own_elapsed) > limits.time),
        ];
        limits_passed.into_iter().find_map(|(limit, passed)| passed.then_some(limit))
    }
}
