//! A process with only what std offers: its end and its exit status.

use super::tree::Tree;
use super::{poll_until, Usage};
use crate::process::{End, Launch};
use std::io;
use std::process::{Child, Command};
use std::time::Duration;

pub struct Process {
    pub child: Child,
    tree: Tree,
}

impl Process {
    pub fn spawn(mut command: Command, _: &Launch) -> io::Result<Self> {
        Tree::around(|| command.spawn()).map(|(child, tree)| Self { child, tree })
    }

    pub fn ends_within(&mut self, timeout: Duration) -> io::Result<bool> {
        let by_polling = || poll_until(timeout, || Ok(self.child.try_wait()?.is_some()));
        self.tree.root_ends_within(timeout).map_or_else(by_polling, Ok)
    }

    pub fn sample(&mut self) -> Usage {
        self.tree.sample()
    }

    pub fn finish(&mut self) -> io::Result<(End, Usage)> {
        self.child.kill()?;
        Ok((self.child.wait()?.code().map_or(End::Stopped, End::Status), Usage::default()))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.finish().ok();
    }
}

pub fn granted_stack(wanted: u64) -> u64 {
    wanted
}

pub fn free_space(_: &std::path::Path) -> Option<u64> {
    None
}

pub fn signal_name(signal: i32) -> String {
    format!("signal {signal}")
}
