//! One file has one edition, whichever its crates were written in.

use cargo_metadata::diagnostic::Applicability;

use crate::rustc::{is_in_draft, Rustc};
use crate::syntax::Edits;
use crate::{Bundle, Edition, Error, Options, Result};

/// The lints for code that compiles in both 2021 and 2024, and may act differently.
const CHANGES_OF_MEANING: [&str; 3] = ["if_let_rescope", "tail_expr_drop_order", "boxed_slice_into_iter"];

/// The judge's editions that the compiler knows, then 2021 if the bundle would have to be moved from there.
pub fn to_try(options: &Options, rustc: &Rustc) -> Result<Vec<Edition>> {
    let mut editions = options.editions.to_vec();
    if editions.contains(&Edition::E2024) && !rustc.knows(Edition::E2024)? {
        editions.retain(|&edition| edition != Edition::E2024);
    }
    match editions[..] {
        [] => {
            Err(Error::Setup(format!("{} is too old for the judge's edition, 2024", options.rustc.display())))
        }
        [Edition::E2024] => Ok(vec![Edition::E2024, Edition::E2021]),
        _ => Ok(editions),
    }
}

/// Leaves `bundle` in an edition that the judge offers and, if possible, in which it means what it did.
pub fn settle(bundle: &mut Bundle, written_in: &[Edition], options: &Options, rustc: &Rustc) -> Result<()> {
    if !options.editions.contains(&bundle.edition) {
        bundle.source = migrated_to_2024(&bundle.source, rustc)?;
        bundle.edition = Edition::E2024;
    }
    let is_2024 = |edition: &Edition| *edition >= Edition::E2024;
    let Some(original) = written_in.iter().find(|&edition| is_2024(edition) != is_2024(&bundle.edition))
    else {
        return Ok(());
    };
    if !meaning_depends_on_edition(&bundle.source, rustc)? {
        return Ok(());
    }
    let can_return = is_2024(original) && options.editions.contains(original);
    if can_return && rustc.check(&bundle.source, *original, &[])?.errors.is_empty() {
        bundle.edition = *original;
    } else {
        let (from, to) = (original.as_str(), bundle.edition.as_str());
        bundle.notes.push(format!(
            "code written for edition {from} may drop its temporaries in another order in {to}"
        ));
    }
    Ok(())
}

fn meaning_depends_on_edition(source: &str, rustc: &Rustc) -> Result<bool> {
    let lints = rustc.check(source, Edition::E2021, &CHANGES_OF_MEANING)?.lints;
    Ok(lints
        .iter()
        .filter_map(|lint| lint.code.as_ref())
        .any(|it| CHANGES_OF_MEANING.contains(&it.code.as_str())))
}

/// As `cargo fix --edition` does it: by the compiler's own suggestions.
fn migrated_to_2024(source: &str, rustc: &Rustc) -> Result<String> {
    let findings = rustc.check(source, Edition::E2021, &["rust_2024_compatibility"])?;
    let mut suggestions: Vec<_> = (findings.lints.iter())
        .flat_map(|lint| &lint.children)
        .flat_map(|help| &help.spans)
        .filter(|span| span.suggestion_applicability == Some(Applicability::MachineApplicable))
        .filter(|span| is_in_draft(span) && span.byte_end as usize <= source.len())
        .filter_map(|span| Some((span.byte_start, span.byte_end, span.suggested_replacement.as_ref()?)))
        .collect();
    // A macro's body draws the same suggestion at each call.
    suggestions.sort_by_key(|&(start, end, _)| (start, end));
    suggestions.dedup();
    let mut edits = Edits::new(source);
    suggestions.into_iter().for_each(|(start, end, text)| edits.replace(start as usize..end as usize, text));
    let migrated = edits.apply();
    let findings = rustc.check(&migrated, Edition::E2024, &[])?;
    if findings.errors.is_empty() {
        Ok(migrated)
    } else {
        Err(findings.into_error())
    }
}
