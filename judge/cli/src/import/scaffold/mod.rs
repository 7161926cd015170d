//! Starts a problem. Its folder appears complete or not at all, because an incomplete folder breaks every
//! Cargo command.

mod brute;
mod contest;
mod edition;
mod identity;
pub mod jury;
mod like;
mod manifest;
mod names;
mod reading;
mod request;
mod scored;
mod starter;
mod template;

pub use brute::brute_force;
pub use contest::start_contest;
pub use edition::follow_judge;
pub use identity::Identity;
pub use manifest::adopt;
pub use names::Names;
pub use reading::{is_untouched, write_reading_code};
pub use request::Request;

use crate::import::{self, Import};
use crate::ui::{terminal, Status};
use crate::workspace::starter_files::Files;
use crate::workspace::{Problem, Workspace};
use anyhow::{Context, Result};
use judge_core::cases::Group;
use judge_core::cleanup::{write_whole, Scratch};
use judge_core::show;
use judge_formats::Package;
use judge_rules::{Protocol, Rules};
use std::fs;
use std::path::Path;

/// What a problem starts with in addition to the template's files.
#[derive(Default)]
pub struct Code {
    /// The problem whose files take the place of the template's.
    pub like: Option<Problem>,
    pub starter: Option<starter::Starter>,
    pub programs: Option<jury::Programs>,
}

/// Makes the problem with the package's rules and cases, and tells the user what to do next. `name` must have
/// passed [`Names::check`]. Returns the status of importing the cases.
pub fn start(
    workspace: &Workspace,
    name: &str,
    identity: &Identity,
    package: &Package,
    code: &Code,
) -> Result<Status> {
    let problem = make(workspace, name, identity, &package.rules, code)?;
    match &code.programs {
        Some(programs) => terminal::say(format_args!("brought {}", show::printable(&programs.summary))),
        None => jury::offer(&package.jury),
    }
    problem.contest().map(|contest| workspace.make_current(&contest)).transpose()?;
    let has_old_cases = problem.has_case_files();
    let group = Group::default();
    let mut import = Import::new(&problem, &group, None)?;
    import.add_package(package, None)?;
    if package.rules.protocol() == Protocol::Ahc {
        scored::finish(&problem, package, &mut import)?;
    }
    let problem = Problem::load(workspace, name)?;
    import::settings::note_differences(&package.rules, &problem)?;
    if package.is_recognised() {
        import::settings::say_what_applies(&[&package.rules], &problem, "the template's default")?;
    }
    if code.starter.as_ref().is_none_or(|starter| starter.report(&problem, &import.added)) {
        say_what_is_next(&problem, has_old_cases || !import.added.is_empty());
    }
    Ok(import.status)
}

/// Makes the problem's folder and the folder for its cases.
fn make(
    workspace: &Workspace,
    name: &str,
    identity: &Identity,
    rules: &Rules,
    code: &Code,
) -> Result<Problem> {
    let (mut manifest, mut files) = template::render(workspace, name, identity, rules, code)?;
    if let Some(original) = &code.like {
        (manifest, files) = like::files(original, files, name, identity, rules)?;
    }
    edition::choose(workspace, name, code.like.as_ref(), &mut manifest, &mut files)?;
    files.insert("Cargo.toml".into(), manifest.to_string().into_bytes());
    let folder = workspace.problems_folder().join(name);
    place(&files, workspace, &folder).with_context(|| format!("cannot make {}", show::path(&folder)))?;
    if let Some(original) = &code.like {
        like::copy_permissions(original, &files, &folder)?;
    }

    let problem = Problem::load(workspace, name)?;
    terminal::say(format_args!("made {}", show::path(&folder)));
    if problem.has_case_files() {
        terminal::remark(format!(
            "{} was already there, and its cases are kept",
            show::path(&problem.cases_folder)
        ));
    }
    fs::create_dir_all(&problem.cases_folder)?;
    Ok(problem)
}

/// Writes the files beside `problems/`, where Cargo does not look, and renames them into place.
fn place(files: &Files, workspace: &Workspace, folder: &Path) -> Result<()> {
    let scratch = Scratch::inside(workspace.root())?;
    let staged = scratch.join("problem");
    files.iter().try_for_each(|(path, bytes)| write_whole(&staged.join(path), bytes))?;
    workspace.move_folders(&[(staged, folder.to_owned())])
}

fn say_what_is_next(problem: &Problem, has_cases: bool) {
    let mut files = show::path(&problem.folder.join("src/main.rs"));
    if problem.settings.rules.interactive && problem.settings.rules.interactor.is_none() {
        files += &format!(" and the interactor in {}", show::path(&problem.folder.join("kit.rs")));
    }
    let judging = if problem.settings.rules.is_scored() { "score" } else { "test" };
    let command = terminal::judge_command([if has_cases { judging } else { "add" }, &problem.name]);
    terminal::say(format_args!("Write {files}, then run: {command}"));
}
