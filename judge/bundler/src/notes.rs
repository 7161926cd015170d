//! What a user should be told of the crates in a bundle.

use crate::cargo::{Crate, CrateId, Role};
use crate::program::Program;
use crate::syntax::tokens::{contains_word, lex};
use crate::{Error, ProvidedCrate, Result};

#[derive(Clone)]
pub struct Notes<'a> {
    pub crates: &'a [Crate],
    provided: &'a [ProvidedCrate],
    /// Each note, with the crate that it is about. The note is shown only if that crate is in the bundle.
    lines: Vec<(Option<CrateId>, String)>,
}

impl<'a> Notes<'a> {
    pub fn new(crates: &'a [Crate], provided: &'a [ProvidedCrate]) -> Self {
        Self { crates, provided, lines: Vec::new() }
    }

    pub fn push(&mut self, note: impl Into<String>) {
        self.lines.push((None, note.into()));
    }

    /// Refuses a construct that would act differently in the bundle. In a published crate it only gets a
    /// warning, because the user cannot edit that crate and would have no way to submit.
    pub fn differs(&mut self, home: CrateId, construct: &str, why: &str) -> Result<()> {
        let what = format!("{construct} in `{}`", self.crates[home].package.name);
        if !self.crates[home].is_third_party {
            return Err(Error::Refused(format!("{what}, which {why}")));
        }
        let on_one_line = Vec::from_iter(why.lines().map(str::trim)).join(" ");
        self.lines.push((Some(home), format!("{what} {on_one_line}")));
        Ok(())
    }

    /// All the notes so far, and the notes on the judge's crates and on other platforms.
    pub fn finish(self, program: &Program) -> Result<Vec<String>> {
        let is_present = |id: CrateId| program.parts().any(|(part, _)| part == id);
        let relevant = self.lines.iter().filter(|(home, _)| home.is_none_or(is_present));
        let mut notes: Vec<String> = relevant.map(|(_, note)| note.clone()).collect();
        for (id, text) in program.parts() {
            let (krate, tokens) = (&self.crates[id], lex(text)?);
            let name = &krate.package.name;
            notes.extend(self.mismatch(krate).map(|mismatch| format!("{name} is inlined: {mismatch}")));
            for absent in
                krate.absent_dependencies.iter().filter(|it| contains_word(&tokens, &it.replace('-', "_")))
            {
                notes.push(format!(
                    "on some other platforms {name} needs {absent}, which is not in the bundle"
                ));
            }
            let imported = krate.dependencies.iter().filter(|(name, _)| contains_word(&tokens, name));
            for krate in imported.map(|(_, id)| &self.crates[*id]).filter(|it| it.role == Role::Provided) {
                notes.extend(self.offer(krate).into_iter().flat_map(|offer| offer.shortfalls(krate)));
            }
        }
        let mut seen = std::collections::BTreeSet::new();
        notes.retain(|note| seen.insert(note.clone()));
        Ok(notes)
    }

    /// Adds a hint to a refusal, if the judge has its own version of a crate, which would not need to be
    /// inlined.
    pub fn explain(&self, error: Error) -> Error {
        let Error::Refused(what) = error else { return error };
        let mismatches = self.crates.iter().filter_map(|krate| self.mismatch(krate));
        Error::Refused(mismatches.fold(what, |text, mismatch| format!("{text}\n{mismatch}")))
    }

    fn offer(&self, krate: &Crate) -> Option<&ProvidedCrate> {
        self.provided.iter().find(|offer| krate.package.name == offer.name)
    }

    /// A note if the judge has a crate of this name, but not in this version or from this source.
    fn mismatch(&self, krate: &Crate) -> Option<String> {
        let offer =
            self.offer(krate).filter(|_| matches!(krate.role, Role::Library | Role::ProceduralMacro))?;
        let (name, theirs, ours) = (offer.name, offer.version, &krate.package.version);
        Some(if offer.covers(&krate.package) {
            format!(
                "the judge has {name} as it was published, and here it or a dependency is a fork or a patch"
            )
        } else {
            format!("the judge has {name} {theirs}, not {ours}; depend on `{name} = \"{theirs}\"` to use the judge's")
        })
    }
}
