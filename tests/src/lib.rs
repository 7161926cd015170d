//! Gives tests a problem's real binary, never a stale one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// The workspace's folder.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the tests sit inside the workspace")
}

/// The optimised binary of `problem`, built by Cargo on first use in this process.
pub fn binary(problem: &str) -> PathBuf {
    static BUILT: Mutex<BTreeMap<String, PathBuf>> = Mutex::new(BTreeMap::new());
    let build = || {
        let manifest = root().join("problems").join(problem).join("Cargo.toml");
        let built = escargot::CargoBuild::new().manifest_path(manifest).bin(problem).release().run();
        built.unwrap_or_else(|error| panic!("{problem} does not build: {error}")).path().to_owned()
    };
    let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
    built.entry(problem.to_owned()).or_insert_with(build).clone()
}

/// A command that runs `problem`'s solver.
pub fn solver(problem: &str) -> assert_cmd::Command {
    assert_cmd::Command::new(binary(problem))
}
