//! Windows has no job control, and its raw mode leaves printing as it is.

use std::io;
use std::process::{Child, ExitStatus};

pub fn watch_signals() -> io::Result<()> {
    Ok(())
}

pub fn is_told_to_quit() -> bool {
    false
}

pub fn is_told_to_stop() -> bool {
    false
}

pub fn on_take() {}

pub fn on_release() {}

pub fn stop() {}

pub fn wait_without_interrupt(mut child: Child) -> io::Result<ExitStatus> {
    child.wait()
}
