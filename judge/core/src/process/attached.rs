//! Runs a program on the tool's own terminal, with a stack limit and no other limit.

use super::watched::{OUTPUT_PATH, TICK};
use super::{os, Launch, Limits, Program, Run};
use crate::cleanup::{Cleanup, Scratch};
use crate::parallel::locked;
use anyhow::{Context, Result};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// Runs the program until it ends. This uses no supervisor, because a supervisor's standard streams carry its
/// jobs and so cannot be the terminal.
pub fn run_attached(program: Program, stack: u64, stdin: Stdio, output_file: Option<&str>) -> Result<Run> {
    let scratch = Scratch::new()?;
    let program = os::with_stack(program, stack, scratch.path())?;
    let mut command = command_for(&program, output_file);
    command.stdin(stdin);
    let limits = Limits { time: Duration::MAX, memory: u64::MAX >> 2, stack, output: u64::MAX >> 2 };
    let launch = Launch { rough_memory: false, ..Launch::of_tool(program, limits) };

    let started = Instant::now();
    let (process, _ended) = Cleanup::after(|| {
        let process = os::Process::spawn(command, &launch);
        let process =
            process.with_context(|| format!("cannot run `{}`", launch.program.executable.display()))?;
        let process = Arc::new(Mutex::new(Some(process)));
        Ok((process.clone(), move || drop(locked(&process).take())))
    })?;
    loop {
        crate::cleanup::yield_to_interrupt();
        let mut process = locked(&process);
        let process = process.as_mut().context("it was interrupted")?;
        if process.ends_within(TICK)? {
            let (elapsed, (end, usage)) = (started.elapsed(), process.finish()?);
            let (cpu, peak_memory) = (usage.cpu, usage.memory);
            return Ok(Run { end, exceeded: None, elapsed, cpu, peak_memory, has_limits_stack: true });
        }
    }
}

/// Runs a program, such as a debugger, whose children are to have this much stack. On Unix it takes the place of
/// this process.
pub fn become_program(program: Program, stack: u64, output_file: Option<&str>) -> Result<()> {
    os::become_program(command_for(&program, output_file), stack)
        .with_context(|| format!("cannot run `{}`", program.executable.display()))
}

fn command_for(program: &Program, output_file: Option<&str>) -> Command {
    let mut command = Command::new(&program.executable);
    command
        .args(&program.arguments)
        .envs(output_file.map(|file| (OUTPUT_PATH, file)))
        .current_dir(program.folder.as_deref().unwrap_or(".".as_ref()));
    command
}
