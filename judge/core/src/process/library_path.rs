//! Cargo and rustup add their folders to the loader's search path for whatever they start, and so for this tool.
//! A solution would inherit them, and look for each of its libraries in all of them, which slows a tiny case by a
//! tenth.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

pub const VARIABLE: &str = "LD_LIBRARY_PATH";

/// The variable's value for the programs that the tool runs.
pub fn for_programs() -> Option<OsString> {
    let rustup = env::var_os("RUSTUP_HOME").map(PathBuf::from);
    without_cargos(&env::var_os(VARIABLE)?, rustup.as_deref())
}

/// Cargo always adds a profile's folder together with its `deps`. The folder of the standard library stays, because
/// a program that is built with `prefer-dynamic` needs it.
fn without_cargos(value: &OsStr, rustup: Option<&Path>) -> Option<OsString> {
    let all: Vec<PathBuf> = env::split_paths(value).collect();
    let profiles = Vec::from_iter(all.iter().filter(|it| all.contains(&it.join("deps"))));
    let is_cargos = |folder: &Path| profiles.iter().any(|&it| folder == it || folder == it.join("deps"));
    let is_rustups =
        |folder: &Path| rustup.is_some_and(|it| folder.starts_with(it)) && folder.join("rustlib").is_dir();
    env::join_paths(all.iter().filter(|folder| !is_cargos(folder) && !is_rustups(folder))).ok()
}
