//! The results that one run leaves for the watch and for the next run.

use anyhow::Result;
use judge_core::cases::Case;
use judge_core::cleanup;
use judge_core::grade::{Outcome, Verdict};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::PathBuf;

/// The value of `judge test --watched`.
#[derive(Clone, Deserialize, Serialize)]
pub struct Watched {
    /// The problems' full names, fixed when the watch began, so that a letter such as `d` keeps its meaning.
    pub problems: Vec<String>,
    pub notes: Notes,
    /// Whether the user acts on a failure with keys, and not with commands.
    pub has_keys: bool,
}

impl Watched {
    pub fn to_flag(&self) -> Result<String> {
        Ok(format!("--watched={}", serde_json::to_string(self)?))
    }

    pub fn parse(text: &str) -> Result<Self> {
        Ok(serde_json::from_str(text)?)
    }
}

/// A file with a [`Note`] for each solution that has been judged.
#[derive(Clone, Deserialize, Serialize)]
pub struct Notes(pub PathBuf);

#[derive(Clone, PartialEq, Deserialize, Serialize)]
pub struct Note {
    pub verdict: Verdict,
    /// The first case that failed.
    pub case: Option<String>,
    pub hint: Option<Hint>,
    /// The id of the process that wrote the note. A watch uses it to tell a new note from an old note.
    pub run: u32,
}

/// A rule that would accept the failed case.
#[derive(Clone, PartialEq, Deserialize, Serialize)]
pub struct Hint {
    /// What the statement must say, in words that follow "if".
    pub condition: String,
    /// The flag of `judge set`, with any value.
    pub flag: String,
}

impl Note {
    pub fn of(verdict: Verdict) -> Self {
        Self { verdict, case: None, hint: None, run: std::process::id() }
    }

    pub fn of_failure(case: &Case, outcome: &Outcome) -> Self {
        let hint =
            outcome.remedy.map(|it| Hint { condition: it.condition.to_owned(), flag: it.flag.to_owned() });
        Self { case: Some(case.name.clone()), hint, ..Self::of(outcome.verdict) }
    }
}

impl Notes {
    pub fn on(&self, solution: &str) -> Option<Note> {
        self.all().remove(solution)
    }

    pub fn write(&self, solution: &str, note: Note) {
        let mut all = self.all();
        all.insert(solution.to_owned(), note);
        // An error is harmless: without this note, the next run takes the cases in their usual order.
        cleanup::write_whole(&self.0, &serde_json::to_vec(&all).unwrap_or_default()).ok();
    }

    fn all(&self) -> BTreeMap<String, Note> {
        serde_json::from_slice(&std::fs::read(&self.0).unwrap_or_default()).unwrap_or_default()
    }
}
