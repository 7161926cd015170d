//! Builds whose results always match the files' current content. If Cargo calls an output up to date, but the
//! output has no [receipt](crate::receipts), it is cleaned and built again.

use crate::inputs::{self, Contents};
use crate::receipts::Receipts;
use crate::{command, Artifact, Folders, Report};
use cargo_metadata::PackageId;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Builds in one profile. While it lives, no other `Builder` can use that profile in the same folders.
pub struct Builder {
    /// Variables for Cargo and the build scripts.
    pub environment: Vec<(&'static str, OsString)>,
    /// The workspace that is built.
    pub root: PathBuf,
    /// A library whose package is never cleaned, because the package's program may be running.
    pub never_cleaned: Option<&'static str>,
    profile: String,
    receipts: Receipts,
    started: SystemTime,
    /// The outputs that this builder has seen Cargo make.
    made: HashSet<(PackageId, PathBuf)>,
    cleaned: BTreeSet<PackageId>,
    _locks: Vec<File>,
}

impl Builder {
    pub fn new(root: &Path, profile: &str, folders: &Folders) -> io::Result<Self> {
        let receipts = Receipts { folder: folders.target.join("judge/receipts") };
        fs::create_dir_all(&receipts.folder)?;
        let lock = |folder: &Path, kind: &str| {
            fs::create_dir_all(folder.join("judge"))?;
            let file = File::create(folder.join(format!("judge/{profile}{kind}.lock")))?;
            file.lock().map(|()| file)
        };
        let _locks = vec![lock(&folders.target, "")?, lock(&folders.build, "-build")?];
        Ok(Self {
            environment: Vec::new(),
            root: root.to_owned(),
            never_cleaned: None,
            profile: profile.to_owned(),
            receipts,
            started: SystemTime::now(),
            made: HashSet::new(),
            cleaned: BTreeSet::new(),
            _locks,
        })
    }

    /// `cargo build` with these arguments. Its executables are known to be current only if it succeeds,
    /// since Cargo lists their sources only then.
    pub fn build(&mut self, arguments: &[String], on_artifact: impl Fn(&Artifact)) -> io::Result<Report> {
        self.run(["build", "--keep-going"], arguments, on_artifact)
    }

    /// Like [`build`](Self::build), for the test programs of the targets that the arguments name.
    pub fn build_tests(
        &mut self,
        arguments: &[String],
        on_artifact: impl Fn(&Artifact),
    ) -> io::Result<Report> {
        self.run(["test", "--no-run"], arguments, on_artifact)
    }

    fn run(
        &mut self,
        [subcommand, flag]: [&str; 2],
        arguments: &[String],
        on_artifact: impl Fn(&Artifact),
    ) -> io::Result<Report> {
        loop {
            let mut build = self.cargo(subcommand);
            // No source is under this base folder, so Cargo lists each source by its absolute path.
            build.env("CARGO_BUILD_DEP_INFO_BASEDIR", &self.receipts.folder);
            let report = Report::of(build.arg(flag).args(arguments), &on_artifact)?;
            let stale = self.stale_packages(&report)?;
            if stale.is_empty() {
                return Ok(report);
            }
            let packages = stale.iter().map(|package| format!("--package={package}"));
            let output = self.cargo("clean").args(packages).output()?;
            if !output.status.success() {
                let cause = String::from_utf8_lossy(&output.stderr);
                return Err(io::Error::other(format!("cannot clear a stale build:\n{cause}")));
            }
            self.cleaned.extend(stale);
        }
    }

    fn cargo(&self, subcommand: &str) -> std::process::Command {
        let mut cargo = command();
        cargo.current_dir(&self.root).envs(self.environment.clone());
        cargo.args([subcommand, "--profile", &self.profile]);
        cargo
    }

    fn stale_packages(&mut self, report: &Report) -> io::Result<BTreeSet<PackageId>> {
        let generated = report.scripts.iter().map(|script| script.out_dir.clone().into()).collect();
        let mut contents = Contents::new(self.started, generated);
        let is_checked = |artifact: &&Artifact| {
            artifact.package_id.repr.starts_with("path+")
                && Some(&*artifact.target.name) != self.never_cleaned
        };
        let (scripts, compiled): (Vec<&Artifact>, Vec<&Artifact>) =
            report.artifacts.iter().filter(is_checked).partition(|it| it.target.is_custom_build());

        let (mut stale, mut sources) = (BTreeSet::new(), HashMap::<_, BTreeSet<PathBuf>>::new());
        for artifact in compiled {
            let (output, is_new) = (output_of(artifact), self.is_new(artifact));
            if !report.success && artifact.executable.is_some() && !artifact.profile.test {
                continue;
            }
            let inputs = inputs::of_compiled(&output, &self.root);
            sources.entry(folder_of(artifact)).or_default().extend(inputs.iter().flatten().cloned());
            match inputs.and_then(|inputs| contents.digest(&inputs)) {
                Some(digest) if is_new => self.receipts.write(&output, digest)?,
                Some(digest) if self.receipts.exist_for(&output, digest) => {}
                None if is_new => {}
                _ => drop(stale.insert(artifact.package_id.clone())),
            }
        }
        for script in scripts {
            let (package, is_new) = (&script.package_id, self.is_new(script));
            let inputs = if is_new { inputs::of_script(&folder_of(script), &sources) } else { Vec::new() };
            for run in report.scripts.iter().filter(|run| run.package_id == *package) {
                if is_new {
                    self.receipts.write_for_script(run.out_dir.as_ref(), &inputs, &mut contents)?;
                } else if !self.receipts.exist_for_script(run.out_dir.as_ref(), &mut contents) {
                    stale.insert(package.clone());
                }
            }
        }
        Ok(stale)
    }

    /// Whether this builder has seen Cargo make the artifact, in this run of Cargo or in an earlier run.
    fn is_new(&mut self, artifact: &Artifact) -> bool {
        let output = (artifact.package_id.clone(), output_of(artifact));
        self.made.extend((!artifact.fresh).then(|| output.clone()));
        self.made.contains(&output) || self.cleaned.contains(&artifact.package_id)
    }
}

fn output_of(artifact: &Artifact) -> PathBuf {
    artifact.executable.as_ref().or(artifact.filenames.first()).map(PathBuf::from).unwrap_or_default()
}

fn folder_of(artifact: &Artifact) -> PathBuf {
    artifact.manifest_path.as_std_path().with_file_name("")
}
