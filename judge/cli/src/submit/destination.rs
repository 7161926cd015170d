//! Where a bundle is written. It never replaces the user's work, and an earlier bundle does not outlast the
//! attempt to make a new one.

use crate::workspace::{Problem, Workspace};
use anyhow::{ensure, Context, Result};
use judge_core::cleanup::write_whole;
use judge_core::show;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// How a bundle's last line starts, by which it is known again.
pub const SIGNATURE: &str = "// Bundled for ";

pub enum Destination {
    StandardOutput,
    File(PathBuf),
}

impl Destination {
    /// Checks `requested`, or takes `target/submit/NAME.rs`, and removes the bundle that is there.
    pub fn claim(workspace: &Workspace, problem: &str, requested: Option<&Path>) -> Result<Self> {
        let path = match requested {
            Some(path) if path == Path::new("-") => return Ok(Self::StandardOutput),
            Some(path) => path.to_owned(),
            None => in_target(workspace, "submit", problem),
        };
        ensure!(!path.is_dir(), "{} is a folder; -o takes a file", show::path(&path));
        let real = real_path(&path)?;
        let root = real_path(workspace.root())?;
        let is_product = real.starts_with(real_path(&workspace.target_folder())?);
        let is_case = real.starts_with(real_path(&workspace.cases_folder())?);
        let is_bundle = real.is_file() && (requested.is_none() || is_signed(&real));
        let may_be_work = real.starts_with(root) || holds_rust_code(&real);
        let is_work = is_crate_source(&real) || (may_be_work && !is_product && !is_bundle);
        let would_lose_work = is_work && real.metadata().is_ok_and(|file| file.len() > 0);
        ensure!(
            !is_case && !would_lose_work,
            "{} is one of your own files, or among your cases; choose another path for the bundle",
            show::path(&path)
        );
        if is_bundle {
            fs::remove_file(&real).with_context(|| format!("cannot replace {}", show::path(&path)))?;
        }
        Ok(Self::File(real))
    }

    pub fn write(&self, bundle: &str) -> Result<()> {
        match self {
            Self::StandardOutput => {
                io::stdout().write_all(bundle.as_bytes()).context("cannot print the bundle")
            }
            Self::File(device) if device.exists() && !device.is_file() => {
                fs::write(device, bundle).with_context(|| format!("cannot write {}", show::path(device)))
            }
            Self::File(path) => write_whole(path, bundle.as_bytes()),
        }
    }
}

/// Keeps a bundle that failed its check for the user to look at, away from the good ones.
pub fn set_aside(problem: &Problem, bundle: &str) -> Result<PathBuf> {
    let path = in_target(&problem.workspace, "rejected", &problem.name);
    Destination::File(path.clone()).write(bundle).map(|()| path)
}

fn in_target(workspace: &Workspace, folder: &str, problem: &str) -> PathBuf {
    workspace.target_folder().join(folder).join(format!("{problem}.rs"))
}

/// `path` without links or `..`, as far as it exists.
fn real_path(path: &Path) -> Result<PathBuf> {
    let path = std::path::absolute(path).context("-o needs a file's name")?;
    match (path.canonicalize(), path.parent(), path.file_name()) {
        (Ok(real), ..) => Ok(real),
        (Err(_), Some(parent), Some(name)) => Ok(real_path(parent)?.join(name)),
        (Err(error), ..) => Err(error).with_context(|| format!("cannot find {}", show::path(&path))),
    }
}

fn is_signed(path: &Path) -> bool {
    fs::read_to_string(path)
        .is_ok_and(|text| text.lines().last().is_some_and(|line| line.starts_with(SIGNATURE)))
}

fn holds_rust_code(path: &Path) -> bool {
    path.is_file() && fs::read_to_string(path).is_ok_and(|text| text.contains("fn "))
}

/// Even a bundle is the user's work once it has been pasted into a crate.
fn is_crate_source(path: &Path) -> bool {
    path.ancestors().any(|folder| folder.ends_with("src") && folder.with_file_name("Cargo.toml").is_file())
}
