//! Finds the items of the standard library that a bundle uses, and that the judge's older compiler lacks.
//!
//! Clippy knows them, and is a whole compiler too. So it compiles the drafts, and needs no run of its own.

use std::path::Path;

use cargo_metadata::diagnostic::Diagnostic;
use serde::{Deserialize, Serialize};

use crate::rustc::{bytes, subjects};

pub const LINT: &str = "clippy::incompatible_msrv";

#[derive(Clone, Copy)]
pub struct OlderRust<'a> {
    /// The judge's version, such as `1.75`.
    pub version: &'a str,
    /// The `clippy-driver` that belongs to the compiler in use.
    pub clippy: &'a Path,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct NewerItem {
    pub name: String,
    /// The version of Rust that it needs.
    pub since: String,
}

impl NewerItem {
    /// The lint's message ends in "this item is stable since `1.84.0`", and points at the item or its call.
    pub(crate) fn of(lint: &Diagnostic, draft: &str) -> Option<Self> {
        let name = draft.get(bytes(subjects(lint).next()?))?.split('(').next()?;
        let since = lint.message.rsplit('`').nth(1)?;
        Some(Self { name: name.to_owned(), since: since.strip_suffix(".0").unwrap_or(since).to_owned() })
    }
}
