//! The rules that a case is judged by.

use crate::compare::Comparison;
use crate::imported::Imported;
use crate::leetcode::Interface;
use crate::process::{Limits, Program};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

#[derive(Clone, Debug)]
pub struct Rules {
    pub limits: Limits,
    pub comparison: Comparison,
    pub checker: Option<Program>,
    pub interactor: Option<Program>,
    pub protocol: Protocol,
    pub needs_interactor: bool,
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    /// A built `kit.rs`. Its checker and interactor serve where no command is given.
    pub kit: Option<PathBuf>,
    /// What LeetCode calls, where cases are its literals.
    pub interface: Option<Interface>,
    pub imported: Imported,
}

/// How a checker or an interactor is called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Protocol {
    #[default]
    Testlib,
    Kattis,
}
