//! The program that `{solution}` names. It is this executable, running again.
//!
//! The stand-in passes its pipes on to the solution, so the host and the solution talk directly. It enforces the
//! solution's limits, gives the solution its own standard error, and reports how it ended.
//!
//! It is two processes. The host sees only the first, which starts the second and waits. So a host that kills its
//! child cannot hide that the solution would have crashed or hung.

use super::job::{Launch, Limits, Program, Run};
use super::os;
use super::watched::{Watched, TICK, UNENDING};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

/// Names the stand-in's folder. An argument would not do, because a host may take it for an option of its own.
pub(super) const VARIABLE: &str = "JUDGE_STAND_IN";
pub(super) const MODE: &str = "--stand-in";
pub(super) const IMPOSTOR_MODE: &str = "--impostor";
/// How long a host may take to close its second pipe, or to write its first lines.
const HOSTS_MOMENT: Duration = Duration::from_millis(100);

/// The files through which the supervisor and the stand-in communicate.
pub(super) struct Files {
    pub launch: PathBuf,
    /// Each stand-in holds a shared lock on this file for as long as it runs.
    pub lock: PathBuf,
    /// An [`Event`] on each line.
    pub events: PathBuf,
    /// The supervisor creates this file to end the solution.
    pub stop: PathBuf,
}

#[derive(Deserialize, Serialize)]
pub(super) enum Event {
    Started { id: u32, stand_in: u32 },
    Ended { id: u32, run: Run, was_dismissed: bool },
    Failed(String),
}

impl Files {
    pub fn in_folder(folder: &Path) -> Self {
        let [launch, lock, events, stop] = ["launch", "lock", "events", "stop"].map(|name| folder.join(name));
        Self { launch, lock, events, stop }
    }

    pub fn stand_in_lives(&self) -> bool {
        File::open(&self.lock).is_ok_and(|file| matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)))
    }

    fn report(&self, event: &Event) -> Result<()> {
        let line = serde_json::to_string(event)? + "\n";
        Ok(File::options().append(true).open(&self.events)?.write_all(line.as_bytes())?)
    }
}

/// How a host finds the stand-in.
pub struct StandIn {
    /// One word that needs no quotes, because many hosts pass it to a shell.
    pub word: OsString,
    pub environment: Vec<(OsString, OsString)>,
}

impl StandIn {
    pub fn in_folder(folder: &Path) -> Result<Self> {
        let executable = os::own_executable()?;
        let mut environment = vec![(VARIABLE.into(), folder.into())];
        let is_plain = |it: char| it.is_alphanumeric() || std::path::is_separator(it) || ":._-".contains(it);
        if executable.to_string_lossy().chars().all(is_plain) {
            return Ok(Self { word: executable.into(), environment });
        }
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = [executable.with_file_name("")].into_iter().chain(env::split_paths(&path));
        environment.push(("PATH".into(), env::join_paths(folders)?));
        Ok(Self { word: executable.file_name().unwrap_or_default().into(), environment })
    }
}

/// The `main` of the process that the host starts. The solution gets any `arguments`.
pub(super) fn first_main(folder: &OsStr, arguments: &[OsString]) -> ! {
    let second = os::own_executable().and_then(|executable| {
        let mut command = Command::new(executable);
        command.arg(MODE).arg(folder).arg(process::id().to_string()).args(arguments);
        command.env_remove(VARIABLE).status()
    });
    process::exit(i32::from(!second.is_ok_and(|status| status.success())))
}

/// It reports before it ends, so the report exists when the host sees the pipes close.
pub(super) fn second_main(folder: &OsStr, first: &OsStr, arguments: &[OsString]) -> ! {
    let files = Files::in_folder(folder.as_ref());
    let _lock = File::open(&files.lock).inspect(|file| drop(file.lock_shared()));
    let run = follow_solution(&files, first, arguments);
    if let Err(error) = &run {
        files.report(&Event::Failed(format!("{error:#}"))).ok();
    }
    process::exit(i32::from(!run.is_ok_and(|run| run.is_clean())))
}

fn follow_solution(files: &Files, first: &OsStr, arguments: &[OsString]) -> Result<Run> {
    let mut launch: Launch = serde_json::from_slice(&fs::read(&files.launch)?)?;
    launch.program.arguments.extend_from_slice(arguments);
    let mut solution = Watched::start(&launch, Stdio::inherit(), Stdio::inherit())?;
    let id = solution.id();
    files.report(&Event::Started { id, stand_in: process::id() })?;
    let run = loop {
        match solution.poll(TICK, UNENDING)? {
            Some(run) => break run,
            None if files.stop.exists() => break solution.stop()?,
            None => {}
        }
    };
    // The host cannot have seen this end yet, because this process keeps the pipes open.
    if !run.is_clean() && os::is_input_closed() {
        thread::sleep(HOSTS_MOMENT);
    }
    let was_dismissed = os::is_output_closed() || os::has_lost_parent(first.to_string_lossy().parse()?);
    files.report(&Event::Ended { id, run, was_dismissed })?;
    Ok(run)
}

/// A wrong solution, to test a host with. It prints `line` a number of times, whatever it is sent.
pub fn impostor(line: &str, stderr: PathBuf) -> Result<Launch> {
    let program = Program { is_standalone: false, ..Program::built(os::own_executable()?) };
    Ok(Launch { stderr, ..Launch::of_tool(program.with_arguments([IMPOSTOR_MODE, line]), Limits::TOOLS) })
}

pub(super) fn impostor_main(line: &OsStr) -> ! {
    const LINES: usize = 2000;
    // If nothing read the host's lines, it would fail on a broken pipe before it could judge.
    thread::spawn(|| io::copy(&mut io::stdin(), &mut io::sink()));
    if !line.is_empty() {
        io::stdout().write_all(format!("{}\n", line.display()).repeat(LINES).as_bytes()).ok();
    }
    thread::sleep(HOSTS_MOMENT);
    process::exit(0)
}
