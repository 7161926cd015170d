//! Everything that depends on the operating system.
//!
//! | | Linux | macOS | Windows |
//! |---|---|---|---|
//! | a program and its children are | what `/proc` shows | a process group | a job object |
//! | its stack is set by | a resource limit | the same | the header of a copy of its file |
//! | if the tool is killed | the supervisor ends them | the same | the system ends them |
//! | if the supervisor is | the system ends the group, and the tool the rest | they go on | the system ends them |

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;

pub use system::{become_program, free_space, granted_stack, signal_name, with_stack, Process, Tether};
pub use system::{
    become_supervisor, is_abandoned, kill_marked, kill_orphans, own_executable, spawn_supervisor,
};
pub use system::{has_lost_parent, is_input_closed, is_output_closed, watching_time};

use std::time::Duration;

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
