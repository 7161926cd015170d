//! The `judge` command, run as its users run it.

mod acted;
mod add;
mod bundle;
mod check;
#[cfg(unix)]
mod checkers;
#[cfg(target_os = "linux")]
mod containment;
mod contests;
mod debugging;
mod editor;
mod fresh;
mod habits;
#[cfg(unix)]
mod hosts;
mod init;
mod input;
mod isolation;
mod kits;
mod leetcode;
mod listen;
#[cfg(target_os = "linux")]
mod live;
mod manual;
mod new;
mod own_library;
mod paste;
mod pinned;
mod problems;
#[cfg(unix)]
mod protocols;
mod released;
#[cfg(unix)]
mod rules;
mod sandbox;
mod score;
#[cfg(unix)]
mod script;
mod session;
mod snapshots;
mod solutions;
mod stress;
mod trust;
mod verdicts;
mod watching;
