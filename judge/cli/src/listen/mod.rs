//! Receives problems from the Competitive Companion browser extension.

mod request;
mod server;

pub use server::{Server, COMPANION_PORTS};

use crate::import::{settings, Import};
use crate::scaffold::{self, Identity, Names};
use crate::terminal;
use crate::workspace::Workspace;
use anyhow::{Context, Result};
use judge_core::cases::Group;
use judge_core::show;
use judge_formats::Package;

/// Starts the problem. If it was sent before, its files stay as they are and only new cases are added.
pub fn receive(workspace: &Workspace, package: &Package) -> Result<()> {
    let identity = Identity::of(package, "Problem");
    terminal::say(format_args!("\n{}", console::style(&identity.title).bold()));
    let take = || match identity.find_in(workspace)? {
        Some(problem) => {
            terminal::say(format_args!("kept {} as it is", show::path(&problem.folder)));
            Import::new(&problem, &Group::default(), None)?.add_package(package, None)?;
            settings::note_differences(&package.rules, &problem)?;
            settings::say_what_applies(&[&package.rules], &problem, "as it was")
        }
        None => {
            let name = Names::in_use(workspace)?.free_name_for(&identity.title);
            scaffold::start(workspace, &name, &identity, package).map(drop)
        }
    };
    take().with_context(|| format!("cannot take {}", identity.title))
}
