//! Everything that depends on the operating system.
//!
//! | | Linux | other Unix | elsewhere |
//! |---|---|---|---|
//! | time on the clock, output size | yes | yes | yes |
//! | CPU time, peak memory, stack size | yes | once it has ended | no |
//! | its children | measured and ended | ended, unless they leave its process group | no |

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod process;
#[cfg_attr(unix, path = "unix_supervision.rs")]
#[cfg_attr(not(unix), path = "portable_supervision.rs")]
mod supervision;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "no_procfs.rs")]
mod tree;

pub use process::{free_space, granted_stack, signal_name, Process};
pub use supervision::{become_supervisor, is_abandoned, spawn_supervisor};
pub use tree::{kill_marked, kill_orphans, own_executable};

use std::io;
use std::time::{Duration, Instant};

/// What a program and its children have used. `None` is not measured.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Option<Duration>,
    pub memory: Option<u64>,
    /// Time spent ready to run, but waiting for a core.
    pub queued: Duration,
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self {
            cpu: self.cpu.max(other.cpu),
            memory: self.memory.max(other.memory),
            queued: self.queued.max(other.queued),
        }
    }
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
