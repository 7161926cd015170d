//! Code that compiles in two editions and acts differently, as the compiler's migration lints find it.

use std::collections::BTreeSet;

use cargo_metadata::diagnostic::{Applicability, Diagnostic};

use super::drops::{self, IF_LET, TAIL};
use crate::cargo::CrateId;
use crate::notes::Notes;
use crate::rustc::{bytes, code_of, is_in_draft};
use crate::syntax::tokens::Token;
use crate::syntax::Edits;
use crate::{origin, Edition, Result};

const EXPR_FRAGMENT: &str = "edition_2024_expr_fragment_specifier";

/// Each lint's name, the construct that it is about, and how to write that construct for every edition.
const CHANGES: [(&str, &str, &str); 6] = [
    ("array_into_iter", "`into_iter` on an array", "call `iter`"),
    ("rust_2021_incompatible_closure_captures", "a closure that captures a field", "capture the whole value"),
    ("boxed_slice_into_iter", "`into_iter` on a boxed slice", "call `iter`, or `into_vec` first"),
    (IF_LET, "a temporary in an `if let` with an `else`", "bind it with `let` first"),
    (TAIL, "a temporary in a block's last expression", "end that with `;`, or bind it with `let`"),
    (EXPR_FRAGMENT, "a macro's `expr` fragment", "give `_` and `const` blocks rules of their own"),
];

pub struct Change<'a> {
    pub lint: &'a Diagnostic,
    construct: &'static str,
    remedy: &'static str,
}

impl<'a> Change<'a> {
    pub fn of(lint: &'a Diagnostic) -> Option<Self> {
        let &(_, construct, remedy) = CHANGES.iter().find(|(name, ..)| *name == code_of(lint))?;
        Some(Self { lint, construct, remedy })
    }

    pub fn is_about_expr_fragment(&self) -> bool {
        code_of(self.lint) == EXPR_FRAGMENT
    }

    /// Whether it can change what the program with these `tokens` does.
    pub fn matters(&self, tokens: &[Token]) -> bool {
        !matches!(code_of(self.lint), IF_LET | TAIL) || drops::may_be_noticed(self.lint, tokens)
    }

    pub fn has_fix(&self) -> bool {
        !fix(self.lint).is_empty()
    }

    pub fn report(&self, home: CrateId, edition: Edition, notes: &mut Notes) -> Result<()> {
        let line = self.lint.spans.iter().find(|span| span.is_primary).and_then(|span| span.text.first());
        let line: String = line.map_or("", |line| line.text.trim()).chars().take(200).collect();
        let place = origin::of_subject(self.lint);
        let why = format!("acts differently in edition {edition}; {}:\n    {line}{place}", self.remedy);
        notes.differs(home, self.construct, &why)
    }
}

/// The compiler's own suggestion, as the start, the end and the new text of each edit.
fn fix(lint: &Diagnostic) -> Vec<(usize, usize, &str)> {
    (lint.children.iter().flat_map(|help| &help.spans))
        .filter(|span| {
            span.suggestion_applicability == Some(Applicability::MachineApplicable) && is_in_draft(span)
        })
        .filter_map(|span| Some((bytes(span).start, bytes(span).end, span.suggested_replacement.as_deref()?)))
        .collect()
}

pub fn apply_fixes<'a>(lints: impl Iterator<Item = &'a Diagnostic>, edits: &mut Edits) {
    // A macro's body gets the same suggestion for each call.
    let fixes: BTreeSet<_> = lints.map(fix).collect();
    // A position past the end is in the harness.
    let length = edits.source().len();
    for (start, end, text) in fixes.into_iter().flatten().filter(|&(_, end, _)| end <= length) {
        edits.replace(start..end, text);
    }
}
