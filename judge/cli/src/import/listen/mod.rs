//! Receives problems from the Competitive Companion browser extension.

mod naming;
mod request;
mod server;

pub use naming::Batches;
pub use server::{Arrival, Server};

use crate::import::scaffold::{self, Code, Identity};
use crate::import::{input, settings, Import};
use crate::ui::terminal;
use crate::workspace::{Problem, Workspace};
use anyhow::{anyhow, Context, Result};
use judge_core::cases::Group;
use judge_core::show;
use judge_formats::Package;

/// Starts the problem and returns its name. If the problem was sent before, its files are kept and only new
/// cases are added.
pub fn receive(workspace: &Workspace, arrival: Arrival, batches: &mut Batches) -> Result<String> {
    let package = &arrival.map_err(|refusal| anyhow!("refused a request: {}", refusal.reason))?;
    let mut identity = Identity::of(package, "Problem");
    let title = identity.title.clone();
    terminal::say(format_args!("\n{}", console::style(&title).bold()));
    let take = || {
        let (in_use, archived) = (workspace.readable_problems()?, workspace.archive().readable_problems()?);
        let (known, in_archive) = (identity.find_in(&in_use), identity.find_in(&archived));
        batches.place(&mut identity, package, known.or(in_archive), &[&in_use[..], &archived].concat());
        match (known, in_archive, identity.stand_in(&in_use)) {
            (Some(problem), ..) => {
                terminal::say(format_args!("kept {} as it is", show::path(&problem.folder)));
                add_to(problem, package)
            }
            (_, Some(problem), _) => Err(workspace.unknown(&problem.name)?),
            (.., Some(problem)) => {
                scaffold::adopt(problem, &identity, &package.rules)?;
                terminal::say(format_args!(
                    "gave {} its page and limits, and kept its code",
                    show::path(&problem.folder)
                ));
                add_to(&Problem::load(workspace, &problem.name)?, package)
            }
            _ => {
                let name = naming::name(workspace, &identity)?;
                scaffold::start(workspace, &name, &identity, package, &Code::default()).map(|_| name)
            }
        }
    };
    workspace.announcing_contest_change(take).with_context(|| format!("cannot take {title}"))
}

fn add_to(problem: &Problem, package: &Package) -> Result<String> {
    problem.contest().map(|contest| problem.workspace.make_current(&contest)).transpose()?;
    let group = Group::default();
    let mut import = Import::new(problem, &group, None)?;
    import.add_package(package, None)?;
    input::note_breaches(problem, &import.added)?;
    settings::note_differences(&package.rules, problem)?;
    settings::say_what_applies(&[&package.rules], problem, "as it was")?;
    Ok(problem.name.clone())
}
