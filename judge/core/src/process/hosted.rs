//! A solution that another program starts, as the `tester` of an AtCoder Heuristic Contest does.
//!
//! That program, the host, is told to start a stand-in, which is this executable running again. The stand-in
//! passes its pipes on to the solution, enforces the solution's limits, gives the solution its own standard
//! error, and reports how it ended.
//!
//! So the two programs talk directly, and the host's time and memory do not count against the solution. Only
//! the supervisor sees how long the host works, so the supervisor enforces the wall-clock limit.

use super::job::{End, Hosted, Hosting, Launch, Limit, Run};
use super::watched::{Watched, LAST_WORD, START_UP, TICK, UNENDING};
use super::{fresh_file, os};
use anyhow::{anyhow, ensure, Result};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::{Duration, Instant};

pub const MODE: &str = "--stand-in";

/// The files through which the supervisor and the stand-in communicate.
struct Files {
    launch: PathBuf,
    /// The stand-in creates this file, and keeps it locked for as long as it runs.
    lock: PathBuf,
    report: PathBuf,
}

impl Files {
    fn in_folder(folder: &Path) -> Self {
        let [launch, lock, report] = ["launch", "lock", "report"].map(|name| folder.join(name));
        Self { launch, lock, report }
    }

    fn stand_in_lives(&self) -> bool {
        File::open(&self.lock).is_ok_and(|file| matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)))
    }

    /// `None` if the stand-in was never started, or was killed.
    fn reported_run(&self) -> Result<Option<Run>> {
        let report = serde_json::from_slice(&fs::read(&self.report).unwrap_or_default());
        report.ok().transpose().map_err(|message: String| anyhow!(message))
    }
}

pub fn run(Hosted { host: mut launch, solution, folder }: Hosted) -> Result<Hosting> {
    let (files, limit) = (Files::in_folder(&folder), solution.limits.time + START_UP);
    fs::write(&files.launch, serde_json::to_string(&solution)?)?;
    launch.program.arguments.extend([os::own_executable()?.into(), MODE.into(), folder.into()]);
    let stdin = launch.stdin.as_ref().map(File::open).transpose()?.map_or_else(Stdio::null, Stdio::from);
    let mut host = Watched::start(&launch, stdin, fresh_file(&launch.stdout)?.into())?;

    // The host copies what the solution prints, so its output is held to the solution's limit.
    let overflows = || launch.stdout.metadata().is_ok_and(|file| file.len() > solution.limits.output);
    let (mut started, mut failed, mut host_ended_first, mut stalled) = (None, None, false, false);
    let host_run = loop {
        ensure!(!os::is_abandoned(), "the supervisor process was told to end");
        let (host_has_ended, solution_runs) = (host.ends_within(TICK)?, files.stand_in_lives());
        if host_has_ended && solution_runs {
            // Reaping the host would kill the solution, which may still crash or pass a limit.
            host_ended_first = true;
            std::thread::sleep(TICK);
        } else if let Some(run) = host.poll(Duration::ZERO, Duration::ZERO)? {
            break run;
        }
        if solution_runs {
            stalled = started.get_or_insert_with(Instant::now).elapsed() > limit + host.busy_time();
        } else if files.reported_run()?.is_some_and(|run| !run.is_clean()) {
            failed.get_or_insert_with(Instant::now);
        }
        if stalled || overflows() || failed.is_some_and(|failed| failed.elapsed() > LAST_WORD) {
            break host.stop()?;
        }
    };

    let exceeded = overflows().then_some(Limit::Output).or(stalled.then_some(Limit::Time));
    let solution = match files.reported_run()? {
        Some(run) => {
            // The host's figure includes the solution's, since the solution descends from it.
            let excused = host.busy_time().saturating_sub(run.cpu.unwrap_or_default());
            let lateness = (run.elapsed > limit + excused).then_some(Limit::Time);
            Some(Run { exceeded: run.exceeded.or(exceeded).or(lateness), ..run })
        }
        // It was ended from outside, and the nearest measure of its time is the host's.
        None => files.lock.exists().then(|| Run {
            end: if exceeded.is_some() { End::Stopped } else { End::Status(0) },
            exceeded,
            peak_memory: None,
            ..host_run
        }),
    };
    Ok(Hosting { host: host_run, solution, host_ended_first })
}

/// The stand-in's `main`. It writes its report before it ends, so the report exists when the host sees the
/// pipes close.
pub fn main(folder: &OsStr) -> ! {
    let files = Files::in_folder(folder.as_ref());
    let _lock = File::create(&files.lock).inspect(|file| drop(file.lock()));
    let run = follow_solution(&files).map_err(|error| format!("{error:#}"));
    let is_reported = serde_json::to_vec(&run).is_ok_and(|report| fs::write(&files.report, report).is_ok());
    std::process::exit(i32::from(!is_reported || !run.is_ok_and(|run| run.is_clean())))
}

fn follow_solution(files: &Files) -> Result<Run> {
    let launch: Launch = serde_json::from_slice(&fs::read(&files.launch)?)?;
    let mut solution = Watched::start(&launch, Stdio::inherit(), Stdio::inherit())?;
    loop {
        if let Some(run) = solution.poll(TICK, UNENDING)? {
            return Ok(run);
        }
    }
}
