//! Code that Cargo accepted can break a lint in a bundle: Cargo caps a published crate's lints, a manifest
//! can allow some, the solution's `#![deny]` reaches the libraries, and edition 2024 denies more than 2021.

use std::collections::BTreeSet;

use cargo_metadata::diagnostic::Diagnostic;

use crate::program::Program;
use crate::rustc::{code_of, positions, Findings};
use crate::syntax::range;
use crate::Result;

/// Allows each lint among `errors`, on the outermost items that break it. Any other error is returned.
pub fn allow_denied(program: Program, errors: Vec<Diagnostic>) -> Result<Program> {
    let items: Vec<_> = syn::parse_file(&program.text())?.items.iter().map(range).collect();
    let mut allowances = BTreeSet::new();
    // The last error only counts the others.
    for error in errors.iter().filter(|error| !error.spans.is_empty()) {
        let lint = code_of(error);
        if !lint.starts_with(char::is_lowercase) {
            return Err(Findings { errors, ..Findings::default() }.into_error());
        }
        for position in positions(error) {
            allowances
                .extend(items.iter().find(|item| item.contains(&position)).map(|item| (item.start, lint)));
        }
    }
    Ok(program.edited(|edits| {
        allowances
            .into_iter()
            .for_each(|(position, lint)| edits.insert(position, format!("#[allow({lint})]\n")))
    }))
}
