//! Digests of the files that a row's findings rest on.

use super::outputs::Outputs;
use super::saves::is_relevant;
use crate::workspace::Problem;
use judge_cargo::{digest, files_in, Fingerprint};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// Each field also covers those before it.
#[derive(Clone, Copy, Default, PartialEq, Deserialize, Serialize)]
pub struct Stamp {
    /// What a bundle is made of: the solution and the libraries.
    pub code: u64,
    /// What a stress test uses: the problem's whole folder.
    pub folder: u64,
    /// What a verdict rests on: the cases too.
    pub all: u64,
}

impl Stamp {
    /// `libraries` is the [`of_files`] digest of what all problems share.
    pub fn of(problem: &Problem, libraries: u64, outputs: &Outputs) -> Self {
        let is_code = |file: &PathBuf| {
            let is_module =
                file.parent() == Some(&problem.folder) && file.extension().is_some_and(|it| it == "rs");
            file.starts_with(problem.folder.join("src")) || (is_module && *file != problem.kit())
        };
        let files =
            relevant_files(&problem.folder).filter(|file| *file != problem.manifest() && !outputs.has(file));
        let (code, others): (Vec<_>, Vec<_>) = files.partition(is_code);
        let code = digest((libraries, Fingerprint::of(code)));
        let folder = digest((code, Fingerprint::of(others), problem.manifest_without_draft()));
        Self { code, folder, all: digest((folder, of_files(std::slice::from_ref(&problem.cases_folder)))) }
    }
}

pub fn of_files(paths: &[PathBuf]) -> u64 {
    digest(Fingerprint::of(paths.iter().flat_map(|path| relevant_files(path))))
}

fn relevant_files(folder: &Path) -> impl Iterator<Item = PathBuf> + '_ {
    files_in(folder).filter(move |file| file.strip_prefix(folder).is_ok_and(is_relevant))
}
