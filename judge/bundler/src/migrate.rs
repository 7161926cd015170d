//! Moves a bundle from edition 2021 to 2024 as `cargo fix --edition` would: by the compiler's own
//! suggestions.

use cargo_metadata::diagnostic::Applicability;

use crate::rustc::{Rustc, FILE_NAME};
use crate::syntax::Edits;
use crate::{Edition, Result};

/// Suggestions that overlap are applied in separate passes.
const PASSES: usize = 2;

/// `harness` is whatever must follow `source` for it to compile.
pub fn to_2024(mut source: String, harness: &str, rustc: &Rustc) -> Result<String> {
    for _ in 0..PASSES {
        let findings =
            rustc.check(&(source.clone() + harness), Edition::E2021, &["rust_2024_compatibility"])?;
        let mut suggestions: Vec<_> = (findings.lints.iter())
            .flat_map(|lint| &lint.children)
            .flat_map(|help| &help.spans)
            .filter(|span| span.suggestion_applicability == Some(Applicability::MachineApplicable))
            .filter(|span| span.file_name.ends_with(FILE_NAME) && span.byte_end as usize <= source.len())
            .filter_map(|span| Some((span.byte_start, span.byte_end, span.suggested_replacement.as_ref()?)))
            .collect();
        // A macro's body draws the same suggestion at each call.
        suggestions.sort();
        suggestions.dedup();
        let mut edits = Edits::new(&source);
        suggestions
            .into_iter()
            .for_each(|(start, end, text)| edits.replace(start as usize..end as usize, text));
        source = edits.apply();
    }
    let findings = rustc.check(&(source.clone() + harness), Edition::E2024, &[])?;
    if findings.errors.is_empty() {
        Ok(source)
    } else {
        Err(findings.into_error())
    }
}
