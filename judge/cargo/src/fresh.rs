//! Builds whose results are of the files as they are now.
//!
//! Cargo goes by modification times, so it misses an older file that `mv` or `cp -p` has put back, a
//! folder that has been renamed and a link that points elsewhere. So whenever we see Cargo make an output,
//! we leave a receipt: an empty file named by a digest of that output's identity and of the content of
//! every file that went into it. An output that Cargo calls up to date, and that has no receipt, is
//! cleaned away and built again.

use crate::inputs::{self, Contents};
use crate::{command, Artifact, Report};
use cargo_metadata::PackageId;
use std::collections::{BTreeSet, HashSet};
use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Builds in one profile. While it lives, no other `Builder` with the same records can.
pub struct Builder {
    /// Variables for Cargo and the build scripts.
    pub environment: Vec<(&'static str, OsString)>,
    pub root: PathBuf,
    profile: String,
    receipts: PathBuf,
    started: SystemTime,
    /// The outputs that this builder has seen Cargo make.
    made: HashSet<Identity>,
    cleaned: BTreeSet<PackageId>,
    _lock: File,
}

type Identity = (PathBuf, u64, SystemTime);

/// One output of a package in the user's own folders.
struct Unit<'a> {
    package: &'a PackageId,
    output: Option<Identity>,
    /// `None` if they cannot be told.
    inputs: Option<Vec<PathBuf>>,
}

impl Builder {
    /// For the workspace at `root`. The receipts are kept under `records`.
    pub fn new(root: &Path, profile: &str, records: &Path) -> io::Result<Self> {
        let receipts = records.join("receipts");
        fs::create_dir_all(&receipts)?;
        let _lock = File::create(records.join(format!("{profile}.lock")))?;
        _lock.lock()?;
        let (root, profile, started) = (root.to_owned(), profile.to_owned(), SystemTime::now());
        let (environment, made, cleaned) = Default::default();
        Ok(Self { environment, root, profile, receipts, started, made, cleaned, _lock })
    }

    /// `cargo build` with these arguments. Its executables are known to be current only if it succeeds,
    /// since Cargo lists their sources only then.
    pub fn build(&mut self, arguments: &[String], on_artifact: impl Fn(&Artifact)) -> io::Result<Report> {
        loop {
            let mut build = self.cargo("build");
            // With a base that holds no source, Cargo lists each one by its whole path.
            build.env("CARGO_BUILD_DEP_INFO_BASEDIR", &self.receipts);
            let report = Report::of(build.arg("--keep-going").args(arguments), &on_artifact)?;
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
        cargo.current_dir(&self.root).envs(self.environment.clone()).args([
            subcommand,
            "--profile",
            &self.profile,
        ]);
        cargo
    }

    fn stale_packages(&mut self, report: &Report) -> io::Result<BTreeSet<PackageId>> {
        let generated = report.scripts.iter().map(|script| script.out_dir.clone().into()).collect();
        let mut contents = Contents::new(self.started, generated);
        let mut stale = BTreeSet::new();
        for Unit { package, output, inputs } in self.units(report) {
            let is_new =
                self.cleaned.contains(package) || output.as_ref().is_some_and(|it| self.made.contains(it));
            let digest = output.zip(inputs.and_then(|inputs| contents.digest(&inputs)));
            let receipt = digest.map(|digest| {
                let mut hasher = DefaultHasher::new();
                digest.hash(&mut hasher);
                self.receipts.join(format!("{:016x}", hasher.finish()))
            });
            match receipt {
                Some(receipt) if is_new => drop(File::create(receipt)?),
                _ if is_new || receipt.is_some_and(|receipt| receipt.exists()) => {}
                _ => drop(stale.insert(package.clone())),
            }
        }
        Ok(stale)
    }

    fn units<'a>(&mut self, report: &'a Report) -> Vec<Unit<'a>> {
        let is_local = |package: &PackageId| package.repr.starts_with("path+");
        let mut units = Vec::new();
        for artifact in report.artifacts.iter().filter(|artifact| is_local(&artifact.package_id)) {
            let file = artifact.executable.as_ref().or(artifact.filenames.first());
            let output = file.and_then(|file| identity(file.as_ref()));
            self.made.extend(output.clone().filter(|_| !artifact.fresh));
            if report.success || artifact.executable.is_none() {
                let inputs = file.and_then(|file| inputs::of_compiled(file.as_ref(), &self.root));
                units.push(Unit { package: &artifact.package_id, output, inputs });
            }
        }
        for script in report.scripts.iter().filter(|script| is_local(&script.package_id)) {
            let log = script.out_dir.as_std_path().with_file_name("output");
            let output = identity(&log);
            self.made.extend(output.clone().filter(|(.., written)| *written >= self.started));
            let own = report.artifacts.iter().find(|artifact| artifact.package_id == script.package_id);
            let inputs = own.and_then(|own| inputs::of_script(&log, own.manifest_path.parent()?.as_ref()));
            units.push(Unit { package: &script.package_id, output, inputs });
        }
        units
    }
}

fn identity(output: &Path) -> Option<Identity> {
    let file = output.metadata().ok()?;
    Some((output.to_owned(), file.len(), file.modified().ok()?))
}
