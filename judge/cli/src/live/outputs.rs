//! The files that change during one job after another, as a checker's log does. If they counted as saved, each
//! verdict would lead to the next.

use crate::ui::terminal;
use crate::workspace::real_path;
use judge_core::show;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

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

    pub fn has(&self, file: &Path) -> bool {
        !self.0.is_empty() && self.0.get(&real_path(file)).is_some_and(|jobs| jobs.len() >= Self::JOBS)
    }
}
