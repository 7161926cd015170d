//! A process in a process group of its own, under resource limits.

mod supervision;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "no_procfs.rs")]
mod tree;

pub use supervision::{become_supervisor, is_abandoned, spawn_supervisor, Tether};
pub use tree::{kill_marked, kill_orphans, own_executable, watching_time};

use super::Usage;
use crate::process::{End, Launch, Limits, Program};
use std::ffi::CString;
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use tree::Tree;

const MAXRSS_UNIT: u64 = if cfg!(target_vendor = "apple") { 1 } else { 1024 };

pub struct Process {
    pub child: Child,
    tree: Tree,
    reaped: bool,
}

impl Process {
    /// `pre_exec` makes std fork rather than vfork. That is slower, but the child's peak memory then starts
    /// from this small process's private pages, and not from all that it has mapped.
    pub fn spawn(mut command: Command, launch: &Launch) -> io::Result<Self> {
        if launch.rough_memory {
            command.process_group(0);
        } else {
            // SAFETY: the closure only makes system calls, which is safe between fork and exec.
            unsafe { command.pre_exec(|| checked(libc::setsid())) };
        }
        let (child, tree) = Tree::around(|| with_limits(launch.limits, || command.spawn()))?;
        Ok(Self { child, tree, reaped: false })
    }

    /// Does not reap the process, so its id cannot be reused before [`finish`](Self::finish).
    pub fn ends_within(&mut self, timeout: Duration) -> io::Result<bool> {
        let has_ended = || {
            let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
            // SAFETY: all zeros is a valid `siginfo_t`, and `waitid` is given a pointer to it.
            unsafe {
                let mut info: libc::siginfo_t = std::mem::zeroed();
                checked(libc::waitid(libc::P_PID, self.child.id() as libc::id_t, &mut info, options))?;
                Ok(info.si_signo != 0)
            }
        };
        self.tree.root_ends_within(timeout).map_or_else(|| poll_until(timeout, has_ended), Ok)
    }

    pub fn sample(&mut self) -> Usage {
        self.tree.sample()
    }

    pub fn sleeps_while_awaited_by(&self, reader: u32) -> bool {
        self.tree.sleeps_while_awaited_by(reader)
    }

    /// Kills whatever is left of its process group, and reaps it.
    pub fn finish(&mut self) -> io::Result<(End, Usage)> {
        let (id, mut status) = (self.child.id() as libc::pid_t, 0);
        self.reaped = true;
        // SAFETY: all zeros is a valid `rusage`, and `wait4` is given pointers to live values.
        let usage = unsafe {
            let mut usage: libc::rusage = std::mem::zeroed();
            libc::kill(-id, libc::SIGKILL);
            checked(libc::wait4(id, &mut status, 0, &mut usage))?;
            usage
        };
        let status = ExitStatus::from_raw(status);
        let end = status.code().map(End::Status).or(status.signal().map(End::Signal)).unwrap_or(End::Stopped);
        let duration = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let cpu = duration(usage.ru_utime) + duration(usage.ru_stime);
        Ok((
            end,
            Usage { cpu: Some(cpu), memory: Some(usage.ru_maxrss as u64 * MAXRSS_UNIT), ..Usage::default() },
        ))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !self.reaped {
            self.finish().ok();
        }
    }
}

/// Sets the limits on this process while `spawn` runs, so that the child inherits them.
fn with_limits<T>(limits: Limits, spawn: impl FnOnce() -> T) -> T {
    let swap = |(resource, value)| {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: both calls are given a valid `rlimit`.
        unsafe {
            libc::getrlimit(resource, &mut limit);
            libc::setrlimit(resource, &libc::rlimit { rlim_cur: limit.rlim_max.min(value), ..limit });
        }
        (resource, limit.rlim_cur)
    };
    let wanted =
        [(libc::RLIMIT_STACK, limits.stack), (libc::RLIMIT_FSIZE, limits.output + 1), (libc::RLIMIT_CORE, 0)];
    let own = wanted.map(|(resource, value)| swap((resource, value as libc::rlim_t)));
    let spawned = spawn();
    for limit in own {
        swap(limit);
    }
    spawned
}

/// Returns only if the program cannot be started.
pub fn become_program(mut command: Command, stack: u64) -> io::Result<()> {
    Err(with_limits(Limits { stack, output: u64::MAX >> 2, ..Limits::TOOLS }, || command.exec()))
}

/// There is nothing to prepare on Unix, where the limit is set when the program starts.
pub fn with_stack(program: Program, _stack: u64, _folder: &Path) -> io::Result<Program> {
    Ok(program)
}

/// As much of the `wanted` stack as the system lets a program have.
pub fn granted_stack(wanted: u64) -> u64 {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: the call is given a valid `rlimit`.
    unsafe { libc::getrlimit(libc::RLIMIT_STACK, &mut limit) };
    (wanted as libc::rlim_t).min(limit.rlim_max) as _
}

/// The bytes that can still be written on the folder's disk.
pub fn free_space(folder: &Path) -> Option<u64> {
    let folder = CString::new(folder.as_os_str().as_encoded_bytes()).ok()?;
    // SAFETY: all zeros is a valid `statvfs`, and the call is given pointers to live values.
    let disk = unsafe {
        let mut disk: libc::statvfs = std::mem::zeroed();
        checked(libc::statvfs(folder.as_ptr(), &mut disk)).ok()?;
        disk
    };
    u64::try_from(u128::from(disk.f_bavail) * u128::from(disk.f_frsize)).ok()
}

pub fn has_lost_parent(parent: u32) -> bool {
    std::os::unix::process::parent_id() != parent
}

pub fn is_input_closed() -> bool {
    has_lost_other_end(libc::STDIN_FILENO, libc::POLLIN)
}

pub fn is_output_closed() -> bool {
    has_lost_other_end(libc::STDOUT_FILENO, libc::POLLOUT)
}

fn has_lost_other_end(pipe: libc::c_int, direction: libc::c_short) -> bool {
    let mut state = libc::pollfd { fd: pipe, events: direction, revents: 0 };
    // SAFETY: `poll` is given exactly one valid `pollfd`.
    unsafe { libc::poll(&mut state, 1, 0) };
    state.revents & (libc::POLLHUP | libc::POLLERR) != 0
}

pub fn signal_name(signal: i32) -> String {
    let name = match signal {
        libc::SIGSEGV => "SIGSEGV (a bad memory access, or a stack overflow)",
        libc::SIGABRT => "SIGABRT (aborted)",
        libc::SIGFPE => "SIGFPE (a division by zero, or another arithmetic fault)",
        libc::SIGILL => "SIGILL (an illegal instruction)",
        libc::SIGBUS => "SIGBUS (a bad memory access)",
        libc::SIGTRAP => "SIGTRAP",
        libc::SIGKILL => "SIGKILL",
        libc::SIGTERM => "SIGTERM",
        libc::SIGPIPE => "SIGPIPE (a write to a closed pipe)",
        libc::SIGXFSZ => "SIGXFSZ (a file past the output limit)",
        _ => return format!("signal {signal}"),
    };
    name.to_owned()
}

/// For systems that cannot wait on a process with a timeout.
fn poll_until(timeout: Duration, mut has_ended: impl FnMut() -> io::Result<bool>) -> io::Result<bool> {
    let started = Instant::now();
    while !has_ended()? {
        if started.elapsed() >= timeout {
            return Ok(false);
        }
        std::thread::sleep(Duration::from_micros(500));
    }
    Ok(true)
}

fn checked(result: libc::c_int) -> io::Result<()> {
    if result < 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(())
    }
}
