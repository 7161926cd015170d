//! Rewrites the paths and visibilities that were relative to a crate's root.

use cargo_metadata::Edition;

use super::Unit;
use crate::syntax::tokens::Cursor;
use crate::syntax::Edits;

pub fn rewrite_token(unit: &Unit, cursor: Cursor, edits: &mut Edits) {
    let token = cursor.token();
    let Some(name) = token.name() else { return };
    let follows_type = cursor.text(-2) == ">" && cursor.text(1) != "::";
    if cursor.text(-1) == "::" && !cursor.continues_path() && !follows_type {
        if let Some(path) = from_root(unit, name) {
            edits.replace(cursor.path_start()..token.end(), path);
        }
    }
    // A module that a macro generates has been given no import of the crate.
    if cursor.in_macro && cursor.text(-1) == "use" && cursor.text(1) == "::" {
        unit.crate_paths.get(name).into_iter().for_each(|path| edits.replace(token.range(), path));
    }
    let Some(module) = unit.module else { return };
    match token.text {
        "crate" if names_own_root(unit, cursor) => edits.insert(token.end(), format!("::{module}")),
        // A keyword from edition 2024 on.
        "gen" if cursor.text(-1) != "$" => edits.replace(token.range(), "r#gen"),
        _ => {}
    }
}

/// Narrows a library's `pub(crate)` to its own module, so that the solution still cannot see those items.
pub fn confine(unit: &Unit, cursor: Cursor, edits: &mut Edits) {
    let is_for_crate = cursor.text(-1) == "pub"
        && matches!(&cursor.token().children[..], [only] if only.text == "crate")
        && !cursor.in_exported_macro;
    if let Some(module) = unit.module.filter(|_| is_for_crate) {
        edits.replace(cursor.token().range(), format!("(in crate::{module})"));
    }
}

/// The new form of the path `::name`.
pub fn from_root(unit: &Unit, name: &str) -> Option<String> {
    let is_own =
        unit.edition == Edition::E2015 && !matches!(name, "std" | "core" | "crate" | "self" | "super");
    let own = is_own
        .then(|| unit.module.map_or(format!("crate::{name}"), |module| format!("crate::{module}::{name}")));
    unit.crate_paths.get(name).cloned().or(own)
}

/// In an exported macro `$crate` is the library, and a plain `crate` is whoever calls the macro.
fn names_own_root(unit: &Unit, cursor: Cursor) -> bool {
    if cursor.text(-1) == "$" {
        return true;
    }
    let is_callers = || cursor.in_exported_macro && !unit.outline.root_names().contains(cursor.text(2));
    matches!(cursor.text(1), "::" | "as") && !is_callers()
}
