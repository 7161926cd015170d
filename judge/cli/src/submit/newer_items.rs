//! Uses Clippy to find items of the standard library that a bundle uses, and that the judge's older compiler
//! lacks.

use super::compilation::Compilation;
use super::compiler::Compiler;
use super::judges::Judge;
use anyhow::{ensure, Result};
use judge_bundler::Bundle;
use judge_cargo::digest;
use judge_core::cleanup::Scratch;
use serde_json::Value;
use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

const LINT: &str = "clippy::incompatible_msrv";

pub struct Search {
    judge: &'static str,
    /// The judge's version of Rust.
    theirs: &'static str,
    source: String,
    /// A digest of the bundle's libraries, and of all that decides what is found in them.
    libraries: u64,
    /// `None` if Clippy is not installed.
    clippy: Result<Option<Compilation>>,
}

#[derive(Default)]
pub struct NewerItems {
    pub warnings: Vec<String>,
    /// Whether the search itself failed, so that repeating it might give a better result.
    pub has_failed: bool,
    /// If nothing was found, this lets a later search pass over the same libraries.
    pub cleared_libraries: Option<u64>,
}

impl Search {
    /// `None` if the judge's compiler is not known to be older. `cleared` comes from an earlier search.
    pub fn start(bundle: &Bundle, judge: &Judge, compiler: &Compiler, cleared: Option<u64>) -> Option<Self> {
        let theirs = judge.rust_version.filter(|theirs| release(theirs) < release(&compiler.version))?;
        let Bundle { edition, rustc_arguments, .. } = bundle;
        let libraries = digest((bundle.libraries(), edition, rustc_arguments, theirs, &compiler.identity));
        let hollow = (cleared == Some(libraries)).then(|| bundle.with_hollow_libraries().ok()).flatten();
        let source = [&*hollow.as_ref().unwrap_or(bundle).source, &bundle.harness].concat();
        let start = || {
            let Some(clippy) = Some(compiler.clippy()?).filter(|it| it.is_file()) else { return Ok(None) };
            let scratch = Scratch::new()?;
            fs::write(scratch.join("bundle.rs"), &source)?;
            fs::write(scratch.join("clippy.toml"), format!("msrv = \"{theirs}\"\n"))?;
            let mut command = Command::new(clippy);
            command.args(["--emit=metadata", "--error-format=json"]).env("CLIPPY_CONF_DIR", scratch.path());
            command.args(["--cap-lints=allow", "-Aclippy::all", "--force-warn", LINT]);
            Compilation::start(command, bundle, scratch, "bundle.rs").map(Some)
        };
        Some(Self { judge: judge.name, theirs, clippy: start(), source, libraries })
    }

    pub fn finish(self) -> NewerItems {
        let Self { judge, theirs, source, libraries, clippy } = self;
        let unchecked = |why: &str| {
            vec![format!(
                "{judge} has Rust {theirs}, and the bundle was not checked for newer functions: {why}"
            )]
        };
        let items = clippy.and_then(|clippy| clippy.map(|clippy| items_found(clippy, &source)).transpose());
        let warnings = match &items {
            Ok(Some(items)) => Vec::from_iter(items.iter().map(|(item, since)| {
                format!("`{item}` needs Rust {since}, and {judge} has {theirs}, so the bundle will not compile there")
            })),
            Ok(None) => unchecked("that needs Clippy, which `rustup component add clippy` installs"),
            Err(why) => unchecked(&format!("{why:#}")),
        };
        let cleared_libraries = warnings.is_empty().then_some(libraries);
        NewerItems { warnings, has_failed: items.is_err(), cleared_libraries }
    }
}

/// Each item that is too new, with the version that it needs.
fn items_found(mut clippy: Compilation, source: &str) -> Result<BTreeSet<(String, String)>> {
    ensure!(clippy.succeeds(), "Clippy could not compile it");
    let messages = clippy.messages()?;
    let messages = serde_json::Deserializer::from_str(&messages).into_iter::<Value>().flatten();
    Ok(messages.filter(|it| it["code"]["code"] == LINT).filter_map(|it| newer_item(&it, source)).collect())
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
