//! The programs that a package brings: its checker, its interactor and its jury's solutions.

mod folder;

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read};
use std::sync::LazyLock;

pub use folder::Folder;
pub use judge_rules::{Expected, Protocol, Verdict};
use regex_lite::{Captures, Regex};

use crate::Content;

/// The programs are only listed here. None of them has been read or run.
#[derive(Debug, Default)]
pub struct Jury {
    pub checker: Option<Program>,
    pub interactor: Option<Program>,
    pub protocol: Protocol,
    /// What the checker or the interactor is given after its files.
    pub flags: Vec<String>,
    /// How a heuristic contest's tools print a score.
    pub result_line: Option<String>,
    pub solutions: Vec<Solution>,
    /// Notes on what cannot be copied. They are shown only if the user asks for the programs.
    pub notes: Vec<String>,
    /// The package's files, by path.
    pub(crate) files: BTreeMap<String, Content>,
    /// Where a header is looked for if it is not beside the file that includes it.
    pub(crate) header_folder: &'static str,
    pub(crate) constants: Constants,
}

/// One source file of the package.
#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    pub path: String,
}

#[derive(Debug, PartialEq)]
pub struct Solution {
    pub program: Program,
    pub expected: Expected,
}

impl Jury {
    pub fn is_empty(&self) -> bool {
        self.checker.is_none() && self.interactor.is_none() && self.solutions.is_empty()
    }

    /// Kattis tells the two versions of Python apart by a program's `#!` line.
    pub fn asks_for_python_2(&self, program: &Program) -> bool {
        let first_line =
            self.files[&program.path].read(|raw| Ok(BufReader::new(raw.take(200)).lines().next()));
        matches!(first_line, Ok(Some(Ok(line))) if line.starts_with("#!") && line.contains("python2"))
    }

    /// The program at `path`, or a note that the package lacks it.
    pub(crate) fn program(&mut self, path: &str) -> Option<Program> {
        if !self.files.contains_key(path) {
            self.notes.push(format!("the package names {path}, and does not hold it"));
            return None;
        }
        Some(Program { path: path.to_owned() })
    }

    pub(crate) fn add_solution(&mut self, path: &str, expected: Expected) {
        let solution = self.program(path).map(|program| Solution { program, expected });
        self.solutions.extend(solution);
    }
}

impl Program {
    pub fn file_name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    /// Its file's name before the last dot, and after it.
    pub fn stem_and_extension(&self) -> (&str, &str) {
        self.file_name().rsplit_once('.').unwrap_or((self.file_name(), ""))
    }
}

/// The values of a Kattis package's `{{name}}`s, in its settings and in its programs.
#[derive(Clone, Debug, Default)]
pub(crate) struct Constants(pub BTreeMap<String, String>);

impl Constants {
    /// A longer value is left out, so that no text grows much by being filled in.
    pub const MAX_BYTES: usize = 100;

    /// Replaces each `{{name}}` that is a constant. Other double braces are kept, because C++ code has them
    /// too.
    pub fn fill_in(&self, text: &str) -> String {
        static NAME: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"\{\{([^{}]+)\}\}").expect("the pattern is valid"));
        NAME.replace_all(text, |found: &Captures| self.0.get(&found[1]).map_or(&found[0], |it| it).to_owned())
            .into()
    }
}
