//! What an import has learnt about a problem that may later explain a WA. It never changes a verdict.

use crate::compare::{Comparison, Remedy};
use crate::show;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Imported {
    /// The source allows answers other than the expected one.
    pub needs_checker: bool,
    /// The answers whose end the import had to guess, by the name of the case.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub guessed_ends: BTreeMap<String, GuessedEnd>,
}

/// The last lines under an answer's heading, which may be an explanation.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct GuessedEnd {
    /// The number of lines before `lines`.
    pub after: usize,
    pub lines: Vec<String>,
    /// How many of `lines` were stored in the answer.
    pub kept: usize,
}

impl Imported {
    /// Suggests a checker if the source allows several answers. `--any-order` is then not suggested, because
    /// it would accept wrong orders too.
    pub fn advise(&self, message: String, remedy: Option<Remedy>) -> (String, Option<Remedy>) {
        if !self.needs_checker || remedy.is_some_and(|it| !it.flag.starts_with("--any-order")) {
            return (message, remedy);
        }
        (
            message
                + "; other answers may be right too, so this problem needs a checker (see docs/problems.md)",
            None,
        )
    }
}

impl GuessedEnd {
    /// Says how to correct the stored answer, if the output would be right had the import guessed another
    /// end.
    pub fn advice(&self, comparison: &Comparison, expected: &Path, output: &Path) -> Result<Option<String>> {
        let stored = String::from_utf8_lossy(&fs::read(expected)?).into_owned();
        let (sure, doubtful) = (stored.lines().take(self.after), stored.lines().skip(self.after));
        let is_as_imported = doubtful.eq(self.lines.iter().take(self.kept));
        if !is_as_imported {
            return Ok(None);
        }
        let (mut answer, file) =
            (sure.flat_map(|line| [line, "\n"]).collect::<String>(), show::path(expected));
        for count in 0..=self.lines.len() {
            if comparison.first_difference(answer.as_bytes(), BufReader::new(File::open(output)?))?.is_none()
            {
                return Ok(Some(match count < self.kept {
                    true => format!(
                        "only the trailing lines of {file} differ, from line {} on, and they may be an explanation \
                         that was pasted with the answer: if so, delete them",
                        self.after + count + 1
                    ),
                    false => format!(
                        "only the trailing lines of the output differ, and the import took just those for an \
                         explanation: if they are part of the answer, add them to {file}"
                    ),
                }));
            }
            answer.extend(self.lines.get(count).map(|line| format!("{line}\n")));
        }
        Ok(None)
    }
}
