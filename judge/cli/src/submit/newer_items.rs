//! Warns of the items of the standard library that a bundle uses, and that the judge's older compiler lacks.

use super::compiler::Compiler;
use super::judges::Judge;
use anyhow::Result;
use judge_bundler::{Bundle, NewerItem, OlderRust};
use std::path::Path;

pub struct Search<'a> {
    judge: &'static str,
    /// The judge's version of Rust.
    theirs: &'static str,
    /// `None` if Clippy is not installed.
    clippy: Result<Option<&'a Path>>,
}

impl<'a> Search<'a> {
    /// `None` if the judge's compiler is not known to be older.
    pub fn new(judge: &Judge, compiler: &'a Compiler) -> Option<Self> {
        let theirs = judge.rust_version.filter(|theirs| release(theirs) < release(&compiler.version))?;
        let clippy = compiler.clippy().map(|clippy| clippy.is_file().then_some(clippy));
        Some(Self { judge: judge.name, theirs, clippy })
    }

    /// What the bundler needs for the search.
    pub fn older_rust(&self) -> Option<OlderRust<'a>> {
        Some(OlderRust { version: self.theirs, clippy: (*self.clippy.as_ref().ok()?)? })
    }

    /// Whether the search itself failed, so that repeating it might give a better result.
    pub fn has_failed(&self, bundle: &Bundle) -> bool {
        bundle.newer_items.is_none() && !matches!(self.clippy, Ok(None))
    }

    pub fn warnings(&self, bundle: &Bundle) -> Vec<String> {
        let Self { judge, theirs, clippy } = self;
        let warning = |NewerItem { name, since }: &_| {
            format!(
                "`{name}` needs Rust {since}, and {judge} has {theirs}, so the bundle will not compile there"
            )
        };
        let why = match (&bundle.newer_items, clippy) {
            (Some(items), _) => return items.iter().map(warning).collect(),
            (None, Ok(Some(_))) => "Clippy could not compile it".to_owned(),
            (None, Ok(None)) => "that needs Clippy, which `rustup component add clippy` installs".to_owned(),
            (None, Err(why)) => format!("{why:#}"),
        };
        vec![format!("{judge} has Rust {theirs}, and the bundle was not checked for newer functions: {why}")]
    }
}

/// The first two numbers of a version.
fn release(version: &str) -> Vec<u32> {
    version.split('.').take(2).flat_map(str::parse).collect()
}
