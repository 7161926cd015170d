//! Helpers for tests: they start the `judge` tool, and build a problem's binary from its current source.

use assert_cmd::Command;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, PoisonError};

/// The workspace's folder.
pub fn root() -> &'static Path {
    static ROOT: LazyLock<PathBuf> = LazyLock::new(judge_launcher::root);
    &ROOT
}

/// A command that runs the tool in the workspace's folder.
pub fn judge() -> Command {
    let mut judge = Command::from_std(judge_launcher::judge());
    judge.current_dir(root());
    judge
}

/// The optimised binary of `problem`, built on first use in this process.
pub fn binary(problem: &str) -> PathBuf {
    binary_among(problem, &[problem])
}

/// Like [`binary`], but builds all of `problems` at once. `problem` must be one of them.
pub fn binary_among(problem: &str, problems: &[&str]) -> PathBuf {
    static BUILT: Mutex<BTreeMap<String, PathBuf>> = Mutex::new(BTreeMap::new());
    let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
    if !built.contains_key(problem) {
        let build = judge().arg("build").args(problems).assert().success();
        let paths = String::from_utf8_lossy(&build.get_output().stdout);
        built.extend(problems.iter().map(|&name| name.into()).zip(paths.lines().map(PathBuf::from)));
    }
    built[problem].clone()
}

/// A command that runs `problem`'s solver.
pub fn solver(problem: &str) -> Command {
    Command::new(binary(problem))
}
