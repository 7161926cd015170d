//! Gives tests a problem's real binary, never a stale one.

use judge::cargo::{self, Profile};
use judge::workspace::Workspace;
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
        let problem = Workspace::at(root()).problem(problem).expect("the problem loads");
        cargo::build_solution(&problem, Profile::Release).expect("Cargo runs").expect("the solution compiles")
    };
    let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
    built.entry(problem.to_owned()).or_insert_with(build).clone()
}

/// A command that runs `problem`'s solver.
pub fn solver(problem: &str) -> assert_cmd::Command {
    assert_cmd::Command::new(binary(problem))
}
