//! A library's flattened text depends only on its crate and its files, so the next bundle can use it again.

use judge_cargo::digest;
use serde::{Deserialize, Serialize};

use crate::cargo::Crate;
use crate::inputs::Files;
use crate::Result;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Flattened {
    pub text: String,
    /// A digest of all that Cargo has said about the crate.
    krate: u64,
    files: Files,
}

impl Flattened {
    pub fn new(krate: &Crate, earlier: &[Self]) -> Result<Self> {
        let identity = digest(krate);
        if let Some(same) = earlier.iter().find(|it| it.krate == identity && it.files.are_unchanged()) {
            same.files.note_again();
            return Ok(same.clone());
        }
        let (text, files) = Files::read_by(|| super::flatten(krate));
        Ok(Self { text: text?, krate: identity, files })
    }
}
