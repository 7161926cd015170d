//! Records the files that a bundle is made from, so that a caller can tell later whether the bundle is still
//! current.
//!
//! Every source is read through this module. Each bundle is made on a thread of its own, which keeps the record.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use judge_cargo::Fingerprint;
use serde::{Deserialize, Serialize};

use crate::cargo::{Build, Crate};
use crate::syntax::limits::MOST_BYTES;

thread_local! {
    static SEEN: RefCell<Fingerprint> = RefCell::default();
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Inputs {
    /// The files and folders that Cargo has used, apart from the solution's own manifest and the published
    /// crates. A relative path starts at the workspace's root.
    pub paths: BTreeSet<PathBuf>,
    /// The environment variables that were read when the crates were compiled.
    pub variables: BTreeSet<String>,
    /// The files that the bundler has read or looked for.
    pub seen: Fingerprint,
}

impl Inputs {
    /// Returns `None` if the inputs cannot all be known. For example, a user's build script may read any
    /// file.
    pub(crate) fn of(manifest: &Path, build: &Build, crates: &[Crate]) -> Option<Self> {
        let own_crates = crates.iter().filter(|krate| !krate.is_third_party);
        let manifests = own_crates.map(|krate| krate.package.manifest_path.as_std_path());
        let mut paths = build.own_sources()?;
        for other in manifests.chain(build.own_manifests()).filter(|&other| other != manifest) {
            let folder = other.parent()?;
            paths.insert(folder.to_owned());
            // A package can inherit from a workspace in any folder above it.
            paths.extend(folder.ancestors().map(|above| above.join("Cargo.toml")));
        }
        let variables = build.variables()?.into_iter().map(|(name, _)| name).collect();
        Some(Self { paths, variables, seen: SEEN.with_borrow(Clone::clone) })
    }
}

/// Does `job`, and also gives the files that it has read.
pub fn read_by<T>(job: impl FnOnce() -> T) -> (T, Fingerprint) {
    let before = SEEN.take();
    let done = job();
    let files = SEEN.replace(before);
    note_again(&files);
    (done, files)
}

/// Records these files as if they had just been read.
pub fn note_again(files: &Fingerprint) {
    SEEN.with_borrow_mut(|seen| seen.merge(files));
}

/// The Rust files that have been read or looked for so far.
pub fn sources() -> BTreeSet<PathBuf> {
    let is_rust = |file: &&Path| file.extension().is_some_and(|it| it == "rs");
    SEEN.with_borrow(|seen| seen.files().filter(is_rust).map(Path::to_owned).collect())
}

/// Records and reads a file. Reading stops one byte after the size limit.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    note(path);
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}

pub fn is_file(path: &Path) -> bool {
    note(path);
    path.is_file()
}

/// Cargo may rewrite the lock file, so this is called after Cargo has run.
pub fn note_lock_file(manifest: &Path) {
    manifest.ancestors().skip(1).for_each(|folder| note(&folder.join("Cargo.lock")));
}

fn note(path: &Path) {
    SEEN.with_borrow_mut(|seen| seen.add(path.to_owned()));
}
