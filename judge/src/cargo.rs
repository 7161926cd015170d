//! Builds with Cargo, and takes each executable's path from Cargo's own report, so none is stale.

use crate::problem::Problem;
use crate::process;

use anyhow::{ensure, Context, Result};
use serde::Deserialize;
use std::fs::File;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};
use walkdir::WalkDir;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Profile {
    Release,
    /// Optimised, with overflow checks and debug assertions.
    Checked,
}

/// The Cargo that runs this tool, or else the one on the path.
pub fn command() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

/// Builds one solution. `None` is a compile error, which Cargo has shown.
pub fn build_solution(problem: &Problem, profile: Profile) -> Result<Option<PathBuf>> {
    Ok(build_solutions(&[problem], profile)?.pop().flatten())
}

/// Builds the problems' solutions together. One that does not compile leaves the others built.
pub fn build_solutions(problems: &[&Problem], profile: Profile) -> Result<Vec<Option<PathBuf>>> {
    if problems.is_empty() {
        return Ok(Vec::new());
    }
    let built = build(problems, profile, "--bins")?;
    let solution = |problem: &&Problem| {
        let manifest = real_path(problem.manifest());
        let own: Vec<_> =
            built.artifacts.iter().filter(|artifact| artifact.manifest_path == manifest).collect();
        let named = own.iter().find(|artifact| artifact.target.name == problem.name);
        let chosen = named.or(own.first().filter(|_| own.len() == 1 && built.success));
        ensure!(chosen.is_some() || !built.success, "{0} has no binary named `{0}`", problem.name);
        Ok(chosen.map(|artifact| artifact.executable.clone()))
    };
    problems.iter().map(solution).collect()
}

/// Builds one of a problem's examples, with overflow checks. `None` is a compile error.
pub fn build_example(problem: &Problem, name: &str) -> Result<Option<PathBuf>> {
    let built = build(&[problem], Profile::Checked, &format!("--example={name}"))?;
    Ok(built
        .artifacts
        .into_iter()
        .find(|artifact| artifact.target.name == name)
        .map(|artifact| artifact.executable))
}

/// Cargo goes by modification times, so it misses an older version that `mv` or `cp -p` has put back.
/// Such a file changed after the time that it claims, and is given the present one.
fn redate_restored_sources(folder: &Path) {
    const ONE_SAVE: Duration = Duration::from_millis(100);
    let redate = |path: &Path| {
        let file = File::open(path).ok()?;
        let metadata = file.metadata().ok()?;
        let is_restored = process::last_change(&metadata)? > metadata.modified().ok()? + ONE_SAVE;
        is_restored.then(|| file.set_modified(SystemTime::now()))
    };
    let files = WalkDir::new(folder).into_iter().flatten();
    for source in files.filter(|file| file.path().extension().is_some_and(|extension| extension == "rs")) {
        redate(source.path());
    }
}

#[derive(Deserialize)]
struct Artifact {
    manifest_path: PathBuf,
    target: Target,
    executable: PathBuf,
}

#[derive(Deserialize)]
struct Target {
    name: String,
}

#[derive(Deserialize)]
struct Finished {
    success: bool,
}

struct Built {
    artifacts: Vec<Artifact>,
    success: bool,
}

/// Builds the `targets` of at least one problem.
fn build(problems: &[&Problem], profile: Profile, targets: &str) -> Result<Built> {
    let root = problems[0].workspace.root();
    redate_restored_sources(&root.join("common"));
    problems.iter().for_each(|problem| redate_restored_sources(&problem.folder));
    let profile = match profile {
        Profile::Release => "--profile=release",
        Profile::Checked => "--profile=checked",
    };
    let output = command()
        .current_dir(root)
        .args(["build", "--keep-going", "--message-format=json-render-diagnostics", profile])
        .args((!std::io::stderr().is_terminal()).then_some("--quiet"))
        .args(problems.iter().map(|problem| format!("--package={}", problem.package)))
        .arg(targets)
        .stdin(Stdio::null())
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run `cargo`; is Rust installed?")?;
    let messages = || output.stdout.split(|&byte| byte == b'\n');
    let finished = messages().rev().find_map(|line| serde_json::from_slice::<Finished>(line).ok());
    let artifacts = messages().filter_map(|line| serde_json::from_slice::<Artifact>(line).ok());
    Ok(Built {
        success: finished.context("Cargo could not start the build")?.success,
        artifacts: artifacts
            .map(|artifact| Artifact { manifest_path: real_path(artifact.manifest_path), ..artifact })
            .collect(),
    })
}

fn real_path(path: PathBuf) -> PathBuf {
    path.canonicalize().unwrap_or(path)
}
