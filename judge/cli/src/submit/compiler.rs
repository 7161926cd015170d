//! The compiler that checks a bundle, and what the bundle uses that its judge's older compiler lacks.

use super::judges::{self, Judge};
use crate::workspace::{Preferences, Workspace};
use anyhow::{ensure, Context, Result};
use judge_bundler::Bundle;
use judge_core::cleanup::Scratch;
use judge_core::show;
use serde_json::Value;
use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const LINT: &str = "clippy::incompatible_msrv";

pub struct Compiler {
    pub rustc: PathBuf,
    /// Such as `1.75.0`.
    pub version: String,
}

impl Compiler {
    /// The one that `flag` names, or else the one that the workspace stores for the judge, or else Cargo's.
    pub fn choose(flag: Option<&Path>, workspace: &Workspace, judge: &Judge) -> Result<Self> {
        const TABLE: &str = "in [workspace.metadata.judge.rustc]";
        let stored = Preferences::of(workspace)?.rustc;
        stored.keys().try_for_each(|name| judges::find(name).map(drop)).context(TABLE)?;
        match (flag, stored.get(judge.name)) {
            (Some(name), _) => Self::named(name, Path::new("")),
            (None, Some(name)) => Self::named(name.as_ref(), workspace.root()).context(TABLE),
            (None, None) => {
                Self::named(std::env::var_os("RUSTC").unwrap_or("rustc".into()).as_ref(), Path::new(""))
            }
        }
    }

    /// `name` is a toolchain of rustup's such as `+1.75`, a program on the PATH, or a path from `folder`.
    fn named(name: &Path, folder: &Path) -> Result<Self> {
        let rustc = match name.to_str().and_then(|name| name.strip_prefix('+')) {
            Some(toolchain) => {
                printed_by("rustup".as_ref(), &["which", "--toolchain", toolchain, "rustc"])?.into()
            }
            None if name.components().count() == 1 => name.to_owned(),
            None => folder.join(name),
        };
        let text = printed_by(&rustc, &["--version"])?;
        let version = text.strip_prefix("rustc ").and_then(|rest| rest.split_whitespace().next());
        let version = version.with_context(|| format!("{} is not a Rust compiler", show::path(&rustc)))?;
        Ok(Self { version: show::printable(version), rustc })
    }

    /// A warning for each item of the standard library that the bundle uses and the judge's Rust lacks.
    pub fn newer_items(&self, bundle: &Bundle, judge: &Judge) -> Vec<String> {
        let Some(theirs) = judge.rust_version.filter(|theirs| release(theirs) < release(&self.version))
        else {
            return Vec::new();
        };
        let name = judge.name;
        match self.ask_clippy(bundle, theirs) {
            Ok(items) => Vec::from_iter(items.iter().map(|(item, since)| {
                format!("`{item}` needs Rust {since}, and {name} has {theirs}, so the bundle will not compile there")
            })),
            Err(why) => {
                vec![format!("{name} has Rust {theirs}, and the bundle was not checked for newer functions: {why:#}")]
            }
        }
    }

    /// Each item that is newer than `version`, with the version that it needs.
    fn ask_clippy(&self, bundle: &Bundle, version: &str) -> Result<BTreeSet<(String, String)>> {
        // Only the Clippy of the same toolchain can read the crates that this compiler has built.
        let toolchain = PathBuf::from(printed_by(&self.rustc, &["--print=sysroot"])?);
        let clippy = toolchain.join("bin").join(format!("clippy-driver{EXE_SUFFIX}"));
        ensure!(clippy.is_file(), "that needs Clippy, which `rustup component add clippy` installs");

        let (scratch, source) = (Scratch::new()?, [&*bundle.source, &bundle.harness].concat());
        fs::write(scratch.join("bundle.rs"), &source)?;
        fs::write(scratch.join("clippy.toml"), format!("msrv = \"{version}\"\n"))?;
        let output = Command::new(clippy)
            .args(&bundle.rustc_arguments)
            .args(["--edition", bundle.edition.as_str(), "--emit=metadata", "--error-format=json"])
            .args(["--cap-lints=allow", "-Aclippy::all", "--force-warn", LINT, "--out-dir"])
            .args([scratch.path(), &scratch.join("bundle.rs")])
            .env("CLIPPY_CONF_DIR", scratch.path())
            .output()?;
        ensure!(output.status.success(), "Clippy could not compile it");
        let messages = serde_json::Deserializer::from_slice(&output.stderr).into_iter::<Value>().flatten();
        Ok(messages
            .filter(|it| it["code"]["code"] == LINT)
            .filter_map(|it| newer_item(&it, &source))
            .collect())
    }
}

/// The message ends in "this item is stable since `1.84.0`", and points at the item or its call.
fn newer_item(message: &Value, source: &str) -> Option<(String, String)> {
    let offset = |key| message["spans"][0][key].as_u64().map(|offset| offset as usize);
    let item = source.get(offset("byte_start")?..offset("byte_end")?)?.split('(').next()?;
    let since = message["message"].as_str()?.rsplit('`').nth(1)?;
    Some((item.to_owned(), since.strip_suffix(".0").unwrap_or(since).to_owned()))
}

/// The first two numbers of a version.
fn release(version: &str) -> Vec<u32> {
    version.split('.').take(2).flat_map(str::parse).collect()
}

fn printed_by(program: &Path, arguments: &[&str]) -> Result<String> {
    let output = Command::new(program).args(arguments).output();
    let output = output.with_context(|| format!("cannot run {}", show::path(program)))?;
    let [printed, said] =
        [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it).trim().to_owned());
    ensure!(output.status.success(), "{} failed: {said}", show::path(program));
    Ok(printed)
}
