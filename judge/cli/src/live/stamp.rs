//! Digests of the files that a row's findings rest on.

use super::saves::is_relevant;
use crate::ui::terminal;
use crate::workspace::{real_path, Problem};
use judge_cargo::{digest, files_in, Fingerprint};
use judge_core::show;
use serde::{Deserialize, Serialize};
use std::collections::{HashMap, HashSet};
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

/// The files that change during one job after another, as a checker's log does. If they counted, each verdict
/// would lead to the next.
#[derive(Default)]
pub struct Outputs(HashMap<PathBuf, HashSet<u32>>);

impl Outputs {
    const JOBS: usize = 3;

    /// The file has changed while the job with this process id was running.
    pub fn add(&mut self, file: &Path, job: u32) {
        let jobs = self.0.entry(real_path(file)).or_default();
        if jobs.insert(job) && jobs.len() == Self::JOBS {
            terminal::remark(format!(
                "{} changes during each run, so it is no longer watched",
                show::path(file)
            ));
        }
    }

    fn has(&self, file: &Path) -> bool {
        !self.0.is_empty() && self.0.get(&real_path(file)).is_some_and(|jobs| jobs.len() >= Self::JOBS)
    }
}

pub fn of_files(paths: &[PathBuf]) -> u64 {
    digest(Fingerprint::of(paths.iter().flat_map(|path| relevant_files(path))))
}

fn relevant_files(folder: &Path) -> impl Iterator<Item = PathBuf> + '_ {
    files_in(folder).filter(move |file| file.strip_prefix(folder).is_ok_and(is_relevant))
}
