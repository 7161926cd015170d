//! Runs programs under limits.
//!
//! Programs are started by a supervisor, which is this executable running again as a small process. A child
//! inherits its parent's peak memory, so only a small parent can measure it.
//!
//! If the tool dies for any reason, the supervisor ends the programs that are still running, and then exits.
//! If the supervisor dies, the operating system ends them where it can. The table in `os` gives the details.

mod attached;
mod background;
mod dialogue;
mod hosted;
mod job;
mod library_path;
mod os;
mod server;
mod stand_in;
mod supervisor;
mod watched;

pub use attached::{become_program, run_attached};
pub use background::Background;
pub use job::{
    split_command, Dialogue, End, Hosted, Hosting, Interaction, Launch, Limit, Limits, Program, Run, Side,
    MIB,
};
pub use os::{granted_stack, signal_name};
pub use server::Server;
pub use stand_in::{impostor, StandIn};

use crate::cleanup::{Cleanup, Scratch};
use crate::parallel::locked;
use anyhow::{anyhow, Context, Result};
use job::Job;
use serde::de::DeserializeOwned;
use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};

/// macOS delays a new executable's first start by 120 to 180 ms, while it scans the file. So on macOS, a
/// first run is repeated if only its wall-clock time is over the limit.
const SCANS_NEW_PROGRAMS: bool = cfg!(target_os = "macos");

/// Every `main` that uses a [`Runner`] or a [`Server`] calls this first. In a supervisor it never returns.
pub fn supervise_if_asked() {
    let arguments = Vec::from_iter(std::env::args_os().skip(1));
    if let Some(folder) = std::env::var_os(stand_in::VARIABLE) {
        stand_in::first_main(&folder, &arguments)
    }
    match &arguments[..] {
        [mode, scratch] if mode == supervisor::MODE => {
            os::become_supervisor();
            supervisor::main(scratch.as_ref())
        }
        [mode, executable, arguments @ ..] if mode == server::MODE => {
            os::become_supervisor();
            server::main(executable, arguments)
        }
        [mode, folder, first, arguments @ ..] if mode == stand_in::MODE => {
            stand_in::second_main(folder, first, arguments)
        }
        [mode, line, ..] if mode == stand_in::IMPOSTOR_MODE => stand_in::impostor_main(line),
        _ => {}
    }
}

/// The tool's handle to a supervisor. Dropping it ends the supervisor, and every program that it started.
struct Supervisor {
    process: Arc<Mutex<Child>>,
    _cleanup: Cleanup,
}

impl Supervisor {
    fn start(arguments: &[&OsStr]) -> Result<(Self, ChildStdin, ChildStdout)> {
        /// The supervisor's descendants inherit this variable, so they can be found if the supervisor is
        /// killed.
        const MARK: &str = "JUDGE_SUPERVISOR";
        static STARTED: AtomicU32 = AtomicU32::new(0);
        let name = format!("{}-{}", std::process::id(), STARTED.fetch_add(1, Ordering::Relaxed));
        let ((process, input, output), _cleanup) = Cleanup::after(|| {
            let mut command = Command::new(os::own_executable()?);
            command.args(arguments).env(MARK, &name).stdin(Stdio::piped()).stdout(Stdio::piped());
            // A backtrace would push a panic's message out of the end of standard error.
            command.env("RUST_BACKTRACE", "0");
            command.envs(library_path::for_programs().map(|value| (library_path::VARIABLE, value)));
            let (mut child, tether) = os::spawn_supervisor(command).context("cannot start a supervisor")?;
            let (input, output) =
                child.stdin.take().zip(child.stdout.take()).context("the supervisor has no pipes")?;
            let process = Arc::new(Mutex::new(child));
            Ok(((process.clone(), input, output), move || {
                let mut child = locked(&process);
                tether.dismiss(&mut child);
                if !child.wait().is_ok_and(|status| status.code().is_some()) {
                    os::kill_marked(&format!("{MARK}={name}"));
                }
            }))
        })?;
        Ok((Self { process, _cleanup }, input, output))
    }

    /// Waits for a supervisor that is already exiting.
    fn wait(&self) -> Option<ExitStatus> {
        locked(&self.process).wait().ok()
    }
}

/// Runs one job at a time, and owns a temporary folder for their files.
pub struct Runner {
    /// It is started for the first job, since a runner that only compares outputs needs none.
    supervisor: Option<(ChildStdin, BufReader<ChildStdout>, Supervisor)>,
    scratch: Scratch,
    /// The programs that it has run.
    started: HashSet<OsString>,
}

impl Runner {
    pub fn start() -> Result<Self> {
        Ok(Self { supervisor: None, scratch: Scratch::new()?, started: HashSet::new() })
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
        let job = Job::Alone(Box::new(self.with_stack(launch)?));
        self.perform(&job, |&run| vec![run])
    }

    pub fn interact(&mut self, dialogue: Dialogue) -> Result<Interaction> {
        let (solution, interactor) =
            (self.with_stack(dialogue.solution)?, self.with_stack(dialogue.interactor)?);
        let job = Job::Dialogue(Box::new(Dialogue { solution, interactor, ..dialogue }));
        self.perform(&job, |it: &Interaction| vec![it.solution, it.interactor])
    }

    pub fn host(&mut self, hosted: Hosted) -> Result<Hosting> {
        let (host, solution) = (self.with_stack(hosted.host)?, self.with_stack(hosted.solution)?);
        let job = Job::Hosted(Box::new(Hosted { host, solution, ..hosted }));
        self.perform(&job, |it: &Hosting| it.solution.into_iter().chain([it.host]).collect())
    }

    /// `runs` lists the runs in a result, with the solution's first.
    fn perform<T: DeserializeOwned>(&mut self, job: &Job, runs: fn(&T) -> Vec<Run>) -> Result<T> {
        let Launch { program, limits, .. } = job.solution();
        let is_scanned = SCANS_NEW_PROGRAMS && self.started.insert(program.executable.clone());
        let mut result = self.request(job);
        if is_scanned && result.as_ref().is_ok_and(|it| runs(it)[0].is_late_only_by_the_clock(limits)) {
            result = self.request(job);
        }
        self.require_space(result.as_ref().is_ok_and(|it| runs(it).iter().all(Run::is_clean)))?;
        result
    }

    fn with_stack(&self, launch: Launch) -> Result<Launch> {
        let program = os::with_stack(launch.program, launch.limits.stack, self.scratch.path());
        Ok(Launch { program: program.context("cannot copy the program")?, ..launch })
    }

    /// Fails if the disk is full. A program then fails or silently loses output, and the verdict would not be
    /// its fault.
    fn require_space(&self, went_well: bool) -> Result<()> {
        const PROBE_BYTES: usize = 1 << 14;
        if went_well && os::free_space(self.scratch.path()).is_none_or(|free| free > MIB) {
            return Ok(());
        }
        let probe = self.file("probe");
        let written = std::fs::write(&probe, [1; PROBE_BYTES]);
        std::fs::remove_file(probe).ok();
        match written {
            Err(error)
                if matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded) =>
            {
                let folder = crate::show::path(&std::env::temp_dir());
                Err(anyhow!("the disk of the temporary folder {folder} is full; free some space, or point TMPDIR elsewhere"))
            }
            _ => Ok(()),
        }
    }

    fn request<T: DeserializeOwned>(&mut self, job: &Job) -> Result<T> {
        const GONE: &str = "the supervisor process has ended";
        let (jobs, results, _) = match &mut self.supervisor {
            Some(started) => started,
            none => {
                let (supervisor, jobs, results) =
                    Supervisor::start(&[supervisor::MODE.as_ref(), self.scratch.path().as_ref()])?;
                none.insert((jobs, BufReader::new(results), supervisor))
            }
        };
        let mut line = serde_json::to_string(job)? + "\n";
        jobs.write_all(line.as_bytes()).context(GONE)?;
        line.clear();
        results.read_line(&mut line)?;
        let result: Result<T, String> = serde_json::from_str(&line).ok().context(GONE)?;
        result.map_err(|message| anyhow!(message))
    }
}

/// Opens an empty file. A file that has data is removed and not truncated, because ext4 writes a truncated
/// file to disk when it is closed, which is slow.
pub fn fresh_file(path: &Path) -> io::Result<File> {
    if path.metadata().is_ok_and(|file| file.len() > 0) {
        std::fs::remove_file(path)?;
    }
    File::options().create(true).write(true).truncate(false).open(path)
}
