//! A supervisor runs in a job object that the tool owns, and its programs run in job objects that the
//! supervisor owns. So Windows ends them all when their owner dies, and no process has to watch for that.

use super::job::Job;
use std::io;
use std::process::{Child, Command};
use windows_sys::Win32::System::Threading::CREATE_NEW_PROCESS_GROUP;

/// Lets the tool end a supervisor.
pub struct Tether(Job);

/// Ctrl-C reaches neither the supervisor nor its programs. Otherwise an interrupted program would get a
/// verdict.
pub fn spawn_supervisor(mut command: Command) -> io::Result<(Child, Tether)> {
    Job::around(&mut command, CREATE_NEW_PROCESS_GROUP).map(|(child, job)| (child, Tether(job)))
}

impl Tether {
    pub fn dismiss(&self, _supervisor: &mut Child) {
        self.0.end();
    }

    pub fn dismiss_group(&self, _leader: &Child) {
        self.0.end();
    }
}

pub fn become_supervisor() {}

pub fn is_abandoned() -> bool {
    false
}

pub fn kill_orphans() {}

pub fn kill_marked(_variable: &str) {}
