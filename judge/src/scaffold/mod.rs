//! Starts a problem. It appears whole or not at all, since half of one breaks every Cargo command.

mod identity;
mod manifest;
mod names;
mod template;

pub use identity::Identity;
pub use names::Names;

use crate::cases::Group;
use crate::cleanup::{self, Scratch};
use crate::commands::Status;
use crate::import::{self, Import};
use crate::problem::Problem;
use crate::workspace::Workspace;
use crate::{cargo, terminal};
use anyhow::{bail, Context, Result};
use judge_formats::Package;
use std::fs;
use std::path::Path;

/// Makes the problem with the package's rules and cases, and says what to do next.
/// `name` has passed [`Names::check`]. The status is that of importing the cases.
pub fn start(workspace: &Workspace, name: &str, identity: &Identity, package: &Package) -> Result<Status> {
    let files = template::render(workspace, name, identity, &package.rules)?;
    let folder = workspace.problems_folder().join(name);
    place(&files, workspace, &folder).with_context(|| format!("cannot make {}", terminal::path(&folder)))?;

    let problem = Problem::load(workspace, name)?;
    let rules = import::rules::to_settings(&package.rules).lines()?;
    let rules = if rules.is_empty() { String::new() } else { format!(" ({})", rules.join(", ")) };
    terminal::say(format_args!("made {}{}", terminal::path(&folder), terminal::printable(rules)));
    let has_old_cases = fs::read_dir(&problem.cases_folder).is_ok_and(|mut files| files.next().is_some());
    if has_old_cases {
        import::note(&format!(
            "{} was already there, and its cases are kept",
            terminal::path(&problem.cases_folder)
        ));
    }
    fs::create_dir_all(&problem.cases_folder)?;

    let group = Group::default();
    let mut import = Import::new(&problem, &group, None)?;
    import.add_package(package, None)?;
    import::rules::note_differences(&package.rules, &problem)?;
    say_what_is_next(&problem, has_old_cases || !import.added.is_empty());
    Ok(import.status)
}

/// Writes the files beside `problems/`, where Cargo does not look, and renames them into place.
fn place(files: &template::Files, workspace: &Workspace, folder: &Path) -> Result<()> {
    let scratch = Scratch::inside(workspace.root())?;
    let staged = scratch.join("problem");
    for (path, bytes) in files {
        let path = staged.join(path);
        fs::create_dir_all(path.parent().unwrap_or(&staged))?;
        fs::write(path, bytes)?;
    }
    fs::create_dir_all(workspace.problems_folder())?;
    cleanup::uninterrupted(|| {
        fs::rename(&staged, folder)?;
        let Some(complaint) = cargo_complaint(workspace) else { return Ok(()) };
        fs::rename(folder, &staged)?;
        if cargo_complaint(workspace).is_none() {
            bail!("Cargo rejects what the template gives:\n{complaint}");
        }
        // The fault lies elsewhere in the workspace, and is no reason to lose this problem.
        Ok(fs::rename(&staged, folder)?)
    })
}

/// What Cargo says, if it cannot load the workspace.
fn cargo_complaint(workspace: &Workspace) -> Option<String> {
    let mut metadata = cargo::command();
    metadata.args(["metadata", "--no-deps", "--offline", "--format-version=1", "--color=never"]);
    let output = metadata.current_dir(workspace.root()).output().ok()?;
    (!output.status.success()).then(|| String::from_utf8_lossy(&output.stderr).into_owned())
}

fn say_what_is_next(problem: &Problem, has_cases: bool) {
    let mut files = terminal::path(&problem.folder.join("src/main.rs"));
    if problem.settings.rules.interactive {
        files += &format!(" and the interactor in {}", terminal::path(&problem.folder.join("kit.rs")));
    }
    let command = terminal::judge_command([if has_cases { "test" } else { "add" }, &problem.name]);
    terminal::say(format_args!("Write {files}, then run: {command}"));
}
