//! Without Linux's `/proc`, nothing is known of a program until it has ended.

use super::Usage;
use std::io;
use std::path::PathBuf;
use std::process::Child;
use std::time::Duration;

pub struct Tree;

impl Tree {
    pub fn around(spawn: impl FnOnce() -> io::Result<Child>) -> io::Result<(Child, Self)> {
        Ok((spawn()?, Self))
    }

    pub fn root_ends_within(&self, _: Duration) -> Option<bool> {
        None
    }

    pub fn sample(&mut self) -> Usage {
        Usage::default()
    }
}

pub fn own_executable() -> io::Result<PathBuf> {
    std::env::current_exe()
}

pub fn adopt_orphans() {}

pub fn kill_orphans() {}

pub fn kill_marked(_variable: &str) {}
