//! Builds every source file that the tool runs. The program always matches the files' current content.
//!
//! | source | built by |
//! |---|---|
//! | a problem's `src/main.rs` or `kit.rs` | Cargo, as targets of the problem: [`packages`] |
//! | a program of another Cargo package, such as `tools/src/bin/vis.rs` | Cargo, apart from the workspace: [`tools`] |
//! | any other Rust file of a problem | Cargo, as a package made for it: [`extra_binaries`] |
//! | anything else | its language's commands: [`commands`] |

mod commands;
pub mod driver;
mod extra_binaries;
mod isolation;
mod java;
mod kit;
mod packages;
pub mod pinned;
mod setup;
mod tools;

pub use isolation::{apart_from_broken, View};
pub use kit::{kit, may_judge};
pub use packages::builder;
pub use setup::{brute_force, helper, setup, setup_with, setup_without_problem, setups, unbuilt_setup};

use crate::ui::NotCompiling;
use crate::workspace::{Problem, Solution};
use anyhow::Result;
use judge_core::process::{Limits, Program};
use packages::{Kept, Target};
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Profile {
    Release,
    /// Optimised, with overflow checks and debug assertions.
    Checked,
    /// Like `Checked`, but without warnings, because the release build has already shown them.
    CheckedQuietly,
    /// Cargo's `dev` profile, for a debugger.
    Debug,
}

impl Profile {
    pub fn checked_if(debug: bool) -> Self {
        if debug {
            Self::Checked
        } else {
            Self::Release
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Release => "release",
            Self::Checked | Self::CheckedQuietly => "checked",
            Self::Debug => "dev",
        }
    }
}

#[derive(Clone)]
pub struct Source<'a> {
    pub path: PathBuf,
    /// Its name in a message.
    pub label: String,
    pub problem: Option<&'a Problem>,
    /// The limits, for a runtime such as Java that takes them as arguments.
    pub limits: Limits,
}

/// After the compiler's messages, the error is [`NotCompiling`]. Any other error is a fault in the set-up, such
/// as a missing compiler.
pub type Built = Result<Program>;

#[derive(PartialEq)]
enum Way {
    Target,
    Tool,
    ExtraBinary,
    Commands,
}

impl<'a> Source<'a> {
    pub fn of(problem: &'a Problem, solution: &Solution, limits: Limits) -> Self {
        Self { path: solution.source.clone(), label: solution.label(problem), problem: Some(problem), limits }
    }

    /// A problem's `src/main.rs`. Cargo needs no limits to build it.
    pub fn main_of(problem: &'a Problem) -> Self {
        Self::of(problem, &problem.main(), Limits::TOOLS)
    }

    pub fn build(&self, profile: Profile) -> Built {
        all(std::slice::from_ref(self), profile)?.remove(0)
    }

    fn way(&self) -> Way {
        match self.problem {
            Some(problem) if self.path == problem.main().source => Way::Target,
            Some(problem) if tools::package_of(problem, &self.path).is_some() => Way::Tool,
            Some(_) if self.path.extension().is_some_and(|extension| extension == "rs") => Way::ExtraBinary,
            _ => Way::Commands,
        }
    }
}

/// Builds sources of any kind, with as few runs of Cargo as possible. One that fails does not stop the others.
pub fn all(sources: &[Source], profile: Profile) -> Result<Vec<Built>> {
    let by = |way: Way| {
        sources.iter().filter(move |it| it.way() == way).filter_map(|it| Some((it.problem?, &*it.path)))
    };
    let targets = Vec::from_iter(by(Way::Target).map(|(problem, _)| Target::main_of(problem)));
    let mut targets = packages::build_own(&Vec::from_iter(&targets), profile)?.into_iter();
    // A problem that Cargo has refused would stop the other problems' files from being built.
    let require_valid = |problem: &Problem| View::current(&problem.workspace).manifest_of(problem);
    let buildable_extras = by(Way::ExtraBinary).filter(|(problem, _)| require_valid(problem).is_ok());
    let mut extra_binaries = extra_binaries::build(&Vec::from_iter(buildable_extras), profile)?.into_iter();
    let mut built = |source: &Source| match source.way() {
        Way::Target => Ok(targets.next().transpose()?.flatten().map(Kept::program)),
        Way::ExtraBinary => {
            source.problem.map(require_valid).transpose()?;
            Ok(extra_binaries.next().flatten().map(Kept::program))
        }
        Way::Tool => source.problem.map_or(Ok(None), |problem| tools::build(problem, &source.path)),
        Way::Commands => commands::build(source, profile),
    };
    Ok(sources.iter().map(|it| built(it)?.ok_or_else(|| NotCompiling(it.label.clone()).into())).collect())
}
