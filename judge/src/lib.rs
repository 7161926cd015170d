//! The workspace's tool. It knows no problem by name, and runs solutions and kits as child processes.
//!
//! [`cases`] finds cases, [`process`] runs a program, [`compare`] reads its output and [`grade`] joins
//! the three into a verdict. Every command, and `cargo test`, goes through them.

pub mod cargo;
pub mod cases;
pub mod cleanup;
pub mod cli;
pub mod commands;
pub mod compare;
pub mod excerpt;
pub mod grade;
pub mod import;
pub mod kit_process;
pub mod listen;
pub mod parallel;
pub mod problem;
pub mod process;
pub mod report;
pub mod rules;
pub mod scaffold;
pub mod settings;
pub mod stress;
pub mod submit;
pub mod suite;
pub mod terminal;
pub mod watch;
pub mod workspace;
