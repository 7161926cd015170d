//! Runs a command, then prints its peak memory in bytes on standard error.
//!
//! On Linux a child's peak starts from its parent's, so the parent has to be as small as this.

use std::process::{Command, ExitCode};

use wait4::Wait4;

fn main() -> std::io::Result<ExitCode> {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    let usage = Command::new(&words[0]).args(&words[1..]).spawn()?.wait4()?;
    eprintln!("{}", usage.rusage.maxrss);
    Ok(if usage.status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
