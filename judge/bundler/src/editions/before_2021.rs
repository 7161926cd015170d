//! Migrates a crate from edition 2015 or 2018 to 2021. The crate is compiled alone, against the dependencies
//! that Cargo has built, because the rest of the bundle may not compile in so old an edition.

use super::changes::{apply_fixes, Change};
use crate::cargo::{Build, CrateId, Role};
use crate::notes::Notes;
use crate::syntax::tokens::{lex, walk};
use crate::syntax::Edits;
use crate::{Edition, Options, Result};

const LINTS: [&str; 3] = ["rust_2021_compatibility", "anonymous_parameters", "keyword_idents"];

/// Rewrites `source`, the crate's text, so that it means the same in its own edition and in 2021.
pub fn lift(
    id: CrateId,
    source: &mut String,
    build: &Build,
    options: &Options,
    notes: &mut Notes,
) -> Result<()> {
    let crates = notes.crates;
    let krate = &crates[id];
    if krate.edition >= Edition::E2021 || krate.role == Role::ProceduralMacro {
        return Ok(());
    }
    let dependencies = krate.dependencies.iter().map(|(name, id)| (name.as_str(), &crates[*id]));
    let rustc = super::cargos_compiler(dependencies, build, options)?;
    let findings = rustc.for_library().check(source, krate.edition, &LINTS)?;
    if !findings.errors.is_empty() {
        let (name, edition) = (&krate.package.name, krate.edition);
        notes.push(format!(
            "{name} is of edition {edition}, and was not checked for a change of meaning in 2021"
        ));
    }
    let mut changes = findings.lints.iter().filter_map(Change::of).filter(|change| !change.has_fix());
    changes.try_for_each(|change| change.report(id, Edition::E2021, notes))?;

    let mut edits = Edits::new(source);
    apply_fixes(findings.lints.iter(), &mut edits);
    // Every `pat` fragment is rewritten, because the lint finds only the fragments that would no longer
    // compile.
    let tokens = lex(source)?;
    walk(&tokens, &mut |it| {
        if (it.text(-3), it.text(-1), it.text(0)) == ("$", ":", "pat") {
            edits.replace(it.token().range(), "pat_param");
        }
    });
    *source = edits.apply();
    Ok(())
}
