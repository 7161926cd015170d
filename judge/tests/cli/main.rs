//! The `judge` command, run as its users run it.

mod add;
mod bundle;
#[cfg(target_os = "linux")]
mod containment;
mod listen;
mod maze_checker;
mod new;
mod problems;
#[cfg(unix)]
mod protocols;
mod sandbox;
#[cfg(unix)]
mod script;
mod stress;
#[cfg(unix)]
mod verdicts;
