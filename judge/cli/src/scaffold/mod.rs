//! Starts a problem. It appears whole or not at all, since half of one breaks every Cargo command.

mod identity;
mod manifest;
mod names;
mod template;

pub use identity::Identity;
pub use names::Names;

use crate::import::{self, Import};
use crate::status::Status;
use crate::terminal;
use crate::workspace::{Problem, Workspace};
use anyhow::{bail, Context, Result};
use judge_core::cases::Group;
use judge_core::cleanup::{self, Scratch};
use judge_core::show;
use judge_formats::Package;
use std::fs;
use std::path::Path;

/// Makes the problem with the package's rules and cases, and says what to do next.
/// `name` has passed [`Names::check`]. The status is that of importing the cases.
pub fn start(workspace: &Workspace, name: &str, identity: &Identity, package: &Package) -> Result<Status> {
    let files = template::render(workspace, name, identity, &package.rules)?;
    let folder = workspace.problems_folder().join(name);
    place(&files, workspace, &folder).with_context(|| format!("cannot make {}", show::path(&folder)))?;

    let problem = Problem::load(workspace, name)?;
    terminal::say(format_args!("made {}", show::path(&folder)));
    let has_old_cases = fs::read_dir(&problem.cases_folder).is_ok_and(|mut files| files.next().is_some());
    if has_old_cases {
        import::note(&format!(
            "{} was already there, and its cases are kept",
            show::path(&problem.cases_folder)
        ));
    }
    fs::create_dir_all(&problem.cases_folder)?;

    let group = Group::default();
    let mut import = Import::new(&problem, &group, None)?;
    import.add_package(package, None)?;
    import::settings::note_differences(&package.rules, &problem)?;
    if package.is_recognised() {
        import::settings::say_what_applies(&[&package.rules], &problem, "the template's default")?;
    }
    say_what_is_next(&problem, has_old_cases || !import.added.is_empty());
    Ok(import.status)
}

/// Writes the files beside `problems/`, where Cargo does not look, and renames them into place.
fn place(files: &crate::seed::Files, workspace: &Workspace, folder: &Path) -> Result<()> {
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
    judge_cargo::metadata(&workspace.root().join("Cargo.toml")).err().map(|error| error.to_string())
}

fn say_what_is_next(problem: &Problem, has_cases: bool) {
    let mut files = show::path(&problem.folder.join("src/main.rs"));
    if problem.settings.rules.interactive {
        files += &format!(" and the interactor in {}", show::path(&problem.folder.join("kit.rs")));
    }
    let command = terminal::judge_command([if has_cases { "test" } else { "add" }, &problem.name]);
    terminal::say(format_args!("Write {files}, then run: {command}"));
}
