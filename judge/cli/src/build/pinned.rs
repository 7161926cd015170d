//! Gives a problem the crates that its code names and the workspace pins. The compiler says which names are
//! missing, so a comment or a module of the same name adds nothing.

use super::packages::Target;
use crate::ui::terminal;
use crate::workspace::{manifest, real_path};
use anyhow::{Context, Result};
use judge_cargo::Report;
use judge_core::show;
use std::collections::BTreeSet;
use std::path::Path;
use toml_edit::{value, DocumentMut, Item, Table};

/// The tool's own crates, which no bundle can hold.
const SUPPORT: [&str; 3] = ["kit", "leetcode-driver", "leetcode-main"];

/// How the line about a new dependency ends. `judge live` shows that line even from a job that it keeps quiet.
pub const AS_PINNED: &str = "as the workspace pins it";

/// Returns whether the target's manifest has gained a crate.
pub(super) fn add_missing(target: &Target, report: &Report) -> Result<bool> {
    let problem = target.problem;
    let folders = [&problem.folder, &target.manifest.with_file_name("")].map(|folder| real_path(folder));
    let is_own = |root: &Path| folders.iter().any(|folder| real_path(root).starts_with(folder));
    let unknown =
        BTreeSet::from_iter(report.unknown_crates().filter(|(root, _)| is_own(root)).map(|it| it.1));
    let (root, mut has_gained) = (manifest::read(&problem.workspace.manifest()), false);
    for name in unknown.into_iter().filter_map(|word| pinned_as(word, &root)) {
        if depend_on(name, &problem.manifest())? {
            terminal::remark(format!("added {name} to {}, {AS_PINNED}", show::path(&problem.manifest())));
            // A file of `solutions/` is built from a copy of that manifest.
            depend_on(name, &target.manifest)?;
            has_gained = true;
        }
    }
    Ok(has_gained)
}

/// The workspace's dependency that code calls `word`, if it has an exact version or a path.
fn pinned_as<'a>(word: &str, root: &'a DocumentMut) -> Option<&'a str> {
    let is_pinned = |entry: &Item| {
        let version = entry.get("version").unwrap_or(entry).as_str();
        entry.get("path").is_some() || version.is_some_and(|version| version.trim_start().starts_with('='))
    };
    // The package `ac-library-rs` has the library `ac_library`.
    let is_called =
        |name: &str| [name, name.trim_end_matches("-rs")].iter().any(|it| it.replace('-', "_") == word);
    let mut all = root.get("workspace")?.get("dependencies")?.as_table_like()?.iter();
    all.find(|(name, entry)| is_called(name) && is_pinned(entry) && !SUPPORT.contains(name)).map(|it| it.0)
}

/// Returns false if the manifest has that dependency already.
fn depend_on(name: &str, path: &Path) -> Result<bool> {
    manifest::edit(path, |manifest| {
        let dependencies = manifest.entry("dependencies").or_insert(Table::new().into()).as_table_like_mut();
        let mut entry = Table::from_iter([("workspace", value(true))]);
        entry.set_dotted(true);
        dependencies.context("its `dependencies` is not a table")?.entry(name).or_insert(entry.into());
        Ok(())
    })
}
