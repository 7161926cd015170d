//! Code that Cargo accepted can break a lint in a bundle: Cargo caps a published crate's lints, and edition
//! 2024 denies some that 2021 only warns of.

use std::collections::BTreeSet;

use crate::rustc::{positions, Rustc};
use crate::syntax::{range, Edits};
use crate::{Bundle, Result};

/// Allows each lint that would stop the build, on the outermost items that break it.
pub fn allow_denied(bundle: &mut Bundle, rustc: &Rustc) -> Result<()> {
    let errors = rustc.errors_with_lints(&bundle.source, bundle.edition)?;
    if errors.is_empty() {
        return Ok(());
    }
    let items: Vec<_> = syn::parse_file(&bundle.source)?.items.iter().map(range).collect();
    let mut allowances = BTreeSet::new();
    for error in &errors {
        let Some(lint) = error.code.as_ref().filter(|it| it.code.starts_with(char::is_lowercase)) else {
            continue;
        };
        for position in positions(error) {
            allowances.extend(
                items.iter().find(|item| item.contains(&position)).map(|item| (item.start, &lint.code)),
            );
        }
    }
    let mut edits = Edits::new(&bundle.source);
    allowances.into_iter().for_each(|(position, lint)| edits.insert(position, format!("#[allow({lint})]\n")));
    bundle.source = edits.apply();
    Ok(())
}
