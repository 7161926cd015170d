//! A new problem's `Cargo.toml`. What comes from outside goes in as TOML values, never as text.

use super::Identity;
use crate::import::rules;
use crate::problem::Problem;
use crate::settings::Settings;
use anyhow::{Context, Result};
use judge_formats::Rules;
use std::path::Path;
use toml_edit::{table, value, DocumentMut, Item};

/// The template's manifest with the problem's title and settings, which replace the template's own.
pub(super) fn complete(template: &str, identity: &Identity, rules: &Rules) -> Result<String> {
    let mut manifest: DocumentMut = template.parse()?;
    let package =
        manifest.get_mut("package").and_then(Item::as_table_like_mut).context("it has no [package]")?;
    package.insert("description", value(&identity.title));

    let metadata = package.entry("metadata").or_insert(table()).as_table_like_mut();
    let item = metadata.context("its metadata is not a table")?.entry("judge").or_insert(table());
    Settings::from_toml(item)?;
    if let Some(url) = &identity.url {
        item["url"] = value(url);
    }
    for (key, setting) in rules::to_settings(rules)? {
        item[&key] = value(setting);
    }
    item["draft"] = value(true);
    Ok(manifest.to_string())
}

pub(super) fn title(problem: &Problem) -> Option<String> {
    Some(read(&problem.manifest())?.get("package")?.get("description")?.as_str()?.to_owned())
}

/// `None` if it is missing or malformed, which is for Cargo to report.
pub(super) fn read(path: &Path) -> Option<DocumentMut> {
    std::fs::read_to_string(path).ok()?.parse().ok()
}
