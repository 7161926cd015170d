//! Rewrites each crate's `#![…]` attributes, because in a bundle the solution's attributes apply to every
//! crate.

use syn::{Attribute, Expr, ExprLit, Lit};

use super::{Linker, Unit};
use crate::syntax::{range, Edits};

/// The compiler's limits that a crate can raise, with their defaults.
const LIMITS: [(&str, u64); 2] = [("recursion_limit", 128), ("type_length_limit", 1 << 24)];

pub fn rewrite(linker: &Linker, unit: &Unit, edits: &mut Edits) {
    let attributes = &unit.outline.file.attrs;
    let is = |attribute: &Attribute, name| attribute.path().is_ident(name);
    if unit.module.is_some() {
        let is_for_crates = |attribute: &&Attribute| !is(attribute, "allow") && !is(attribute, "cfg");
        attributes.iter().filter(is_for_crates).for_each(|attribute| edits.remove(range(attribute)));
    } else if linker.owns_file && !linker.modules.is_empty() {
        // `forbid` becomes `deny`, because a library's `#[allow]` can override only `deny`.
        attributes
            .iter()
            .filter(|it| is(it, "forbid"))
            .for_each(|it| edits.replace(range(it.path()), "deny"));
        for (name, default) in LIMITS {
            let setting =
                |attributes: &[Attribute]| attributes.iter().find(|it| is(it, name)).and_then(number);
            let settings =
                linker.outlines.values().map(|outline| setting(&outline.file.attrs).unwrap_or(default));
            if let Some(highest) = settings.max().filter(|&it| it > setting(attributes).unwrap_or(default)) {
                attributes.iter().filter(|it| is(it, name)).for_each(|it| edits.remove(range(it)));
                edits.insert(0, format!("#![{name} = \"{highest}\"]\n"));
            }
        }
    }
}

fn number(attribute: &Attribute) -> Option<u64> {
    match &attribute.meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => text.value().parse().ok(),
        _ => None,
    }
}
