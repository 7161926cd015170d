//! The compiler that checks a bundle.

use super::judges::{self, Judge};
use crate::workspace::{Preferences, Workspace};
use anyhow::{Context, Result};
use judge_cargo::printed_by;
use judge_core::show;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

pub struct Compiler {
    pub rustc: PathBuf,
    /// Such as `1.75.0`.
    pub version: String,
    /// See [`judge_cargo::identity`].
    pub identity: String,
    clippy: OnceLock<PathBuf>,
}

impl Compiler {
    /// The compiler that `flag` names, or else the workspace's compiler for this judge, or else Cargo's
    /// compiler.
    pub fn choose(flag: Option<&Path>, workspace: &Workspace, judge: &Judge) -> Result<Self> {
        const TABLE: &str = "in [workspace.metadata.judge.rustc]";
        let stored = Preferences::of(workspace)?.rustc;
        stored.keys().try_for_each(|name| judges::find(name).map(drop)).context(TABLE)?;
        match (flag, stored.get(judge.name)) {
            (Some(name), _) => Self::named(name, Path::new("")),
            (None, Some(name)) => Self::named(name.as_ref(), workspace.root()).context(TABLE),
            (None, None) => Self::named(&judge_cargo::compiler(), Path::new("")),
        }
    }

    /// `name` is a toolchain of rustup's such as `+1.75`, a program on the PATH, or a path from `folder`.
    pub fn named(name: &Path, folder: &Path) -> Result<Self> {
        let rustc = match name.to_str().and_then(|name| name.strip_prefix('+')) {
            Some(toolchain) => {
                printed_by("rustup".as_ref(), &["which", "--toolchain", toolchain, "rustc"])?.into()
            }
            None if name.components().count() == 1 => name.to_owned(),
            None => folder.join(name),
        };
        let identity = judge_cargo::identity(&rustc)?;
        let version = identity.strip_prefix("rustc ").and_then(|rest| rest.split_whitespace().next());
        let version = version.with_context(|| format!("{} is not a Rust compiler", show::path(&rustc)))?;
        Ok(Self { version: show::printable(version), rustc, identity, clippy: OnceLock::new() })
    }

    /// The path of this compiler's Clippy, which may not exist. No other Clippy can read the crates that this
    /// compiler has built.
    pub fn clippy(&self) -> Result<&Path> {
        if let Some(known) = self.clippy.get() {
            return Ok(known);
        }
        let toolchain = PathBuf::from(printed_by(&self.rustc, &["--print=sysroot"])?);
        Ok(self.clippy.get_or_init(|| toolchain.join("bin").join(format!("clippy-driver{EXE_SUFFIX}"))))
    }

    /// Clippy's path, if [`clippy`](Self::clippy) has been called.
    pub fn clippy_in_use(&self) -> Option<PathBuf> {
        self.clippy.get().cloned()
    }
}
