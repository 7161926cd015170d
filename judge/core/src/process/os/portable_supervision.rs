//! A supervisor with only what std offers.

use std::io;
use std::process::{Child, Command};

pub struct Tether;

pub fn spawn_supervisor(mut command: Command) -> io::Result<(Child, Tether)> {
    Ok((command.spawn()?, Tether))
}

impl Tether {
    pub fn dismiss(self, supervisor: &mut Child) {
        supervisor.kill().ok();
    }
}

pub fn become_supervisor() {
    super::tree::adopt_orphans();
}

pub fn is_abandoned() -> bool {
    false
}
