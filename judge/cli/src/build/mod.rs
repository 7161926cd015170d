//! The one way from a source file to a program. What it gives is of the files as they are now.

mod kit;
mod packages;
mod rules;

pub use kit::{kit, may_judge};
pub use packages::builder;
pub use rules::{rules, rules_of_each};

use crate::workspace::Problem;
use anyhow::Result;
use judge_core::process::Program;
use packages::{Kind, Target};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Profile {
    Release,
    /// Optimised, with overflow checks and debug assertions.
    Checked,
}

impl Profile {
    pub fn checked_if(debug: bool) -> Self {
        if debug {
            Self::Checked
        } else {
            Self::Release
        }
    }
}

/// Builds one solution. `None` is a compile error, which has been shown.
pub fn solution(problem: &Problem, profile: Profile) -> Result<Option<Program>> {
    Ok(solutions(&[problem], profile)?.pop().flatten())
}

/// Builds the problems' solutions together. One that does not compile leaves the others built.
pub fn solutions(problems: &[&Problem], profile: Profile) -> Result<Vec<Option<Program>>> {
    let targets: Vec<Target> = problems.iter().map(|problem| Target { problem, kind: Kind::Main }).collect();
    Ok(packages::build(&targets, profile)?.into_iter().map(|built| built.map(Program::built)).collect())
}
