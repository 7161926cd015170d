//! A new problem's `Cargo.toml`. What comes from outside goes in as TOML values, never as text.

use super::Identity;
use crate::import::settings::to_settings;
use crate::settings::{self, Settings};
use anyhow::{Context, Result};
use judge_formats::Rules;
use std::path::Path;
use toml_edit::{value, DocumentMut, Item};

/// The template's manifest with the problem's title and settings, which replace the template's own.
pub(super) fn complete(template: &str, identity: &Identity, rules: &Rules) -> Result<String> {
    let mut manifest: DocumentMut = template.parse()?;
    let package =
        manifest.get_mut("package").and_then(Item::as_table_like_mut).context("it has no [package]")?;
    package.insert("description", value(&identity.title));

    let table = settings::table_in(&mut manifest)?;
    Settings::from_toml(&Item::Table(table.iter().map(|(key, item)| (key, item.clone())).collect()))?;
    for (key, setting) in
        (Settings { url: identity.url.clone(), draft: true, ..to_settings(rules) }).entries()?
    {
        table.insert(&key, value(setting));
    }
    Ok(manifest.to_string())
}

/// `None` if it is missing or malformed, which is for Cargo to report.
pub(super) fn read(path: &Path) -> Option<DocumentMut> {
    std::fs::read_to_string(path).ok()?.parse().ok()
}
