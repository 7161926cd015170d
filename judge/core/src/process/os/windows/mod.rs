//! A process in a job object of its own.

mod job;
mod stack;
mod supervision;

pub use stack::with_stack;
pub use std::env::current_exe as own_executable;
pub use supervision::{become_supervisor, is_abandoned, kill_marked, kill_orphans, spawn_supervisor, Tether};

use super::Usage;
use crate::process::{End, Launch};
use job::Job;
use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command};
use std::time::Duration;
use windows_sys::Win32::Foundation::{WAIT_OBJECT_0, WAIT_TIMEOUT};
use windows_sys::Win32::System::Threading::WaitForSingleObject;

pub struct Process {
    pub child: Child,
    job: Job,
}

impl Process {
    pub fn spawn(mut command: Command, _: &Launch) -> io::Result<Self> {
        Job::around(&mut command, 0).map(|(child, job)| Self { child, job })
    }

    pub fn ends_within(&mut self, timeout: Duration) -> io::Result<bool> {
        // SAFETY: the handle is open.
        match unsafe { WaitForSingleObject(self.child.as_raw_handle(), timeout.as_millis() as u32) } {
            WAIT_OBJECT_0 => Ok(true),
            WAIT_TIMEOUT => Ok(false),
            _ => Err(io::Error::last_os_error()),
        }
    }

    pub fn sample(&mut self) -> Usage {
        let own_peak = job::memory(&self.child).PeakWorkingSetSize as u64;
        self.job.usage().max(Usage { memory: Some(own_peak), ..Usage::default() })
    }

    pub fn sleeps_while_awaited_by(&self, _reader: u32) -> bool {
        false
    }

    /// Ends whatever is left of its job.
    pub fn finish(&mut self) -> io::Result<(End, Usage)> {
        let usage = self.sample();
        self.job.end();
        Ok((self.child.wait()?.code().map_or(End::Stopped, End::Status), usage))
    }
}

/// A program's stack is written in its own file here, so no other process can hand one down.
pub fn become_program(mut command: Command, _stack: u64) -> io::Result<()> {
    command.status().map(drop)
}

pub fn granted_stack(wanted: u64) -> u64 {
    wanted
}

pub fn free_space(_: &std::path::Path) -> Option<u64> {
    None
}

pub fn watching_time(_watcher: u32) -> Duration {
    Duration::ZERO
}

pub fn has_lost_parent(_parent: u32) -> bool {
    false
}

pub fn is_input_closed() -> bool {
    false
}

pub fn is_output_closed() -> bool {
    false
}

pub fn signal_name(signal: i32) -> String {
    format!("signal {signal}")
}
