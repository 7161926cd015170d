//! What a user should be told of the libraries in a bundle.

use crate::cargo::Crate;
use crate::link::Program;
use crate::syntax::tokens::{contains_word, lex};
use crate::{Error, Options, Result};

pub fn on_libraries(program: &Program, crates: &[Crate], options: &Options) -> Result<Vec<String>> {
    let mut notes = Vec::new();
    for (id, text) in program.parts() {
        let (krate, tokens) = (&crates[id], lex(text)?);
        let name = &krate.package.name;
        notes.extend(
            version_mismatch(krate, options).map(|mismatch| format!("{name} is inlined: {mismatch}")),
        );
        for absent in
            krate.absent_dependencies.iter().filter(|it| contains_word(&tokens, &it.replace('-', "_")))
        {
            notes.push(format!("on some other platforms {name} needs {absent}, which is not in the bundle"));
        }
    }
    Ok(notes)
}

/// Adds to a refusal that the judge's own copy of a crate would need no inlining.
pub fn explain_refusal(error: Error, crates: &[Crate], options: &Options) -> Error {
    let Error::Refused(what) = error else { return error };
    let mismatches = crates.iter().filter_map(|krate| version_mismatch(krate, options));
    Error::Refused(mismatches.fold(what, |text, mismatch| format!("{text}\n{mismatch}")))
}

/// Says that the judge has `krate`, but in another version.
fn version_mismatch(krate: &Crate, options: &Options) -> Option<String> {
    let package = &krate.package;
    let offer = options.provided.iter().find(|offer| package.name == offer.name && !offer.covers(package))?;
    let (name, theirs, ours) = (offer.name, offer.version, &package.version);
    Some(format!(
        "the judge has {name} {theirs}, not {ours}; depend on `{name} = \"{theirs}\"` to use the judge's"
    ))
}
