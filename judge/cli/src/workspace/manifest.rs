//! Reads and edits a `Cargo.toml` without Cargo.

use anyhow::{Context, Result};
use judge_core::{cleanup, show};
use std::path::{Path, PathBuf};
use toml_edit::{DocumentMut, Item, Table, TableLike};

/// A manifest that is missing or malformed is read as an empty one. Cargo will report the fault.
pub fn read(path: &Path) -> DocumentMut {
    std::fs::read_to_string(path).ok().and_then(|text| text.parse().ok()).unwrap_or_default()
}

/// Keeps the file's layout and line ends. Returns whether the edit has changed anything.
pub fn edit(path: &Path, edit: impl FnOnce(&mut DocumentMut) -> Result<()>) -> Result<bool> {
    let _turn = cleanup::Turn::at(&path.with_file_name(""));
    let rewrite = || {
        let text = std::fs::read_to_string(path)?;
        let mut manifest: DocumentMut = text.parse()?;
        let before = manifest.to_string();
        edit(&mut manifest)?;
        let after = manifest.to_string();
        if after != before {
            let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
            cleanup::write_whole(path, after.replace("\r\n", "\n").replace('\n', line_end).as_bytes())?;
        }
        anyhow::Ok(after != before)
    };
    rewrite().with_context(|| format!("cannot update {}", show::path(path)))
}

/// The table under these keys, which is added if it is missing.
pub fn table_at<'a>(manifest: &'a mut DocumentMut, keys: [&str; 3]) -> Result<&'a mut dyn TableLike> {
    let mut table: &mut dyn TableLike = manifest.as_table_mut();
    for key in keys {
        let mut new = Table::new();
        new.set_implicit(true);
        let inner = table.entry(key).or_insert(new.into()).as_table_like_mut();
        table = inner.with_context(|| format!("its `{key}` is not a table"))?;
    }
    Ok(table)
}

/// The folders of the dependencies that the manifest in `folder` names by a path.
pub fn path_dependencies(folder: &Path) -> Vec<PathBuf> {
    let manifest = read(&folder.join("Cargo.toml"));
    let owners = [Some(manifest.as_item()), manifest.get("workspace")].into_iter().flatten();
    let tables = owners.flat_map(|it| [it.get("dependencies"), it.get("dev-dependencies")]).flatten();
    let entries = tables.filter_map(Item::as_table_like).flat_map(TableLike::iter);
    entries.filter_map(|(_, entry)| Some(folder.join(entry.get("path")?.as_str()?))).collect()
}
