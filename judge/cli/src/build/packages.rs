//! Builds targets of the problems' packages with Cargo, and keeps each executable in its problem's own
//! folder.

use super::{apart_from_broken, pinned, Profile};
use crate::ui::terminal;
use crate::workspace::{real_path, Problem, Workspace};
use anyhow::{bail, Context, Result};
use judge_cargo::{Artifact, Builder, Fingerprint, Folders, Report};
use judge_core::cleanup::{self, Scratch};
use judge_core::process::{Background, Program};
use judge_core::show;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

pub(super) struct Target<'a> {
    pub problem: &'a Problem,
    pub package: String,
    pub manifest: PathBuf,
    pub kind: Kind,
    /// The subfolder of the problem's output folder in which the executable is kept.
    pub subfolder: &'static str,
}

#[derive(Clone)]
pub(super) struct Kept {
    pub executable: PathBuf,
    /// The files that went into it, unless one of them was saved during the build.
    pub inputs: Option<Fingerprint>,
}

pub(super) enum Kind {
    Binary(String),
    /// The binary that has the problem's name, or else the package's only binary.
    UnnamedBinary,
    Example(String),
}

/// A builder for the Cargo workspace at `root`, which is `workspace` itself or one generated from it. It uses
/// `workspace`'s build folders, and waits until no other `judge` process is building there in this profile.
pub fn builder(workspace: &Workspace, root: &Path, profile: &str) -> Result<Builder> {
    static FOLDERS: OnceLock<Folders> = OnceLock::new();
    let folders = match FOLDERS.get() {
        Some(known) => known,
        None => {
            let asked = Folders::of(workspace.root(), &workspace.tool_folder().join("empty"));
            let asked = asked.context("cannot find out where Cargo builds")?;
            FOLDERS.get_or_init(|| asked)
        }
    };
    let mut builder = Builder::new(root, profile, folders)
        .with_context(|| format!("cannot write in {}", show::path(&folders.target)))?;
    // On Windows the launcher waits for this tool, and a running program cannot be deleted.
    builder.never_cleaned = Some("judge_launcher");
    if root != workspace.root() {
        builder.environment.push(("CARGO_TARGET_DIR", folders.target.clone().into()));
    }
    Ok(builder)
}

/// Builds targets of the problems' own packages. `None` means a compile error, which has been printed.
pub(super) fn build_own(targets: &[&Target], profile: Profile) -> Result<Vec<Result<Option<Kept>>>> {
    let Some(first) = targets.first() else { return Ok(Vec::new()) };
    let workspace = &first.problem.workspace;
    apart_from_broken(workspace, |view| {
        let valid = Vec::from_iter(targets.iter().copied().filter(|it| view.manifest_of(it.problem).is_ok()));
        let mut built = build(builder(workspace, &view.root, profile.name())?, &valid, profile)?.into_iter();
        Ok(targets.iter().map(|it| view.manifest_of(it.problem).map(|_| built.next().flatten())).collect())
    })
}

/// Builds the targets in one run of Cargo if it can. Some of them may then need a run without the others.
pub(super) fn build(
    mut builder: Builder,
    targets: &[&Target],
    profile: Profile,
) -> Result<Vec<Option<Kept>>> {
    let (mut built, mut shown) = (vec![None; targets.len()], HashSet::new());
    let mut batches = vec![Vec::from_iter(0..targets.len())];
    while let Some(batch) = batches.pop().filter(|batch| !batch.is_empty()) {
        let arguments: Vec<String> = batch.iter().flat_map(|&index| targets[index].arguments()).collect();
        let report = run(&mut builder, arguments, profile)?;
        let mut has_gained_a_crate = false;
        for &index in batch.iter().filter(|_| !report.success) {
            has_gained_a_crate |= pinned::add_missing(targets[index], &report)?;
        }
        if has_gained_a_crate {
            batches.push(batch);
            continue;
        }
        if profile != Profile::CheckedQuietly || !report.success {
            report
                .messages()
                .filter(|&text| shown.insert(text.to_owned()))
                .for_each(terminal::compiler_message);
        }
        let (executables, mut unproved) = (Executables::of(&report), Vec::new());
        for &index in &batch {
            let Some(file) = executables.find(targets[index])? else { continue };
            if batch.len() > 1 && executables.is_shared(file) {
                batches.push(vec![index]);
            } else if report.success {
                let executable = keep(targets[index], profile, file)?;
                built[index] = Some(Kept { executable, inputs: report.inputs.get(file).cloned() });
            } else {
                unproved.push(index);
            }
        }
        batches.extend(batches_to_retry(unproved, batch.len()));
    }
    Ok(built)
}

/// Only a successful run proves that its executables are current. `unproved` are the targets that compiled in a
/// failed run of `tried` targets.
fn batches_to_retry(unproved: Vec<usize>, tried: usize) -> Vec<Vec<usize>> {
    if unproved.is_empty() || tried == 1 {
        Vec::new()
    } else if unproved.len() < tried {
        vec![unproved]
    } else {
        // The error is in none of these targets, so only a run for each shows whose it is.
        unproved.into_iter().map(|index| vec![index]).collect()
    }
}

fn run(builder: &mut Builder, mut arguments: Vec<String>, profile: Profile) -> Result<Report> {
    arguments.sort();
    arguments.dedup();
    let spinner = terminal::spinner("building");
    let mut build =
        || builder.build(&arguments, |artifact| spinner.set_message(show::printable(&artifact.target.name)));
    // When a save cancels this run, the next run needs the same libraries. If every save stopped their build,
    // a user who saves often would never get a verdict.
    let is_worth_finishing = profile == Profile::Release && Background::is_this_process();
    Ok(if is_worth_finishing { cleanup::uninterrupted(build) } else { build() }?)
}

impl Kept {
    pub fn program(self) -> Program {
        Program::built(self.executable)
    }
}

impl<'a> Target<'a> {
    pub fn main_of(problem: &'a Problem) -> Self {
        let kind = problem.binary.clone().map_or(Kind::UnnamedBinary, Kind::Binary);
        Self { problem, package: problem.package.clone(), manifest: problem.manifest(), kind, subfolder: "" }
    }

    fn arguments(&self) -> [String; 2] {
        let target = match &self.kind {
            Kind::Binary(name) => format!("--bin={name}"),
            Kind::UnnamedBinary => "--bins".to_owned(),
            Kind::Example(name) => format!("--example={name}"),
        };
        [format!("--package={}", self.package), target]
    }
}

/// The executables of one build, by their package's manifest.
struct Executables<'a> {
    by_manifest: HashMap<PathBuf, Vec<&'a Artifact>>,
    success: bool,
}

impl<'a> Executables<'a> {
    fn of(report: &'a Report) -> Self {
        let mut by_manifest = HashMap::<_, Vec<_>>::new();
        for artifact in report.artifacts.iter().filter(|artifact| artifact.executable.is_some()) {
            by_manifest.entry(real_path(artifact.manifest_path.as_ref())).or_default().push(artifact);
        }
        Self { by_manifest, success: report.success }
    }

    fn find(&self, target: &Target) -> Result<Option<&'a Path>> {
        let Target { problem, manifest, kind, .. } = target;
        let own = self.by_manifest.get(&real_path(manifest)).map_or(&[][..], Vec::as_slice);
        let named = |name: &str| own.iter().find(|artifact| artifact.target.name == name);
        let (name, only) = match kind {
            Kind::Binary(name) | Kind::Example(name) => (name, None),
            Kind::UnnamedBinary => (&problem.name, own.first().filter(|_| own.len() == 1 && self.success)),
        };
        match named(name).or(only) {
            None if self.success => bail!("{} has no binary named `{name}`", problem.name),
            found => Ok(found.and_then(|artifact| artifact.executable.as_ref()).map(AsRef::as_ref)),
        }
    }

    /// Whether two targets were written to this file. Cargo does that if they have the same name, even in
    /// different packages.
    fn is_shared(&self, file: &Path) -> bool {
        let all = self.by_manifest.values().flatten().filter_map(|artifact| artifact.executable.as_ref());
        all.filter(|other| other.as_os_str().eq_ignore_ascii_case(file)).count() > 1
    }
}

/// Links the executable into its problem's own folder, where a build of another problem cannot replace it.
fn keep(target: &Target, profile: Profile, executable: &Path) -> Result<PathBuf> {
    let Target { problem, subfolder, .. } = target;
    let folder = problem.workspace.tool_folder().join(profile.name()).join(&problem.name).join(subfolder);
    let kept = folder.join(executable.file_name().unwrap_or_default());
    // The kept program may be running, and then Windows would refuse to replace it.
    if is_same_program(executable, &kept) {
        return Ok(kept);
    }
    let link = || {
        fs::create_dir_all(&folder)?;
        let scratch = Scratch::inside(&folder)?;
        let staged = scratch.join("new");
        fs::hard_link(executable, &staged).or_else(|_| fs::copy(executable, &staged).map(drop))?;
        anyhow::Ok(fs::rename(staged, &kept)?)
    };
    link().with_context(|| format!("cannot write {}", show::path(&kept))).map(|()| kept)
}

fn is_same_program(built: &Path, kept: &Path) -> bool {
    let read = |file| fs::read(file).ok();
    same_file::is_same_file(built, kept).unwrap_or(false) || (kept.is_file() && read(built) == read(kept))
}
