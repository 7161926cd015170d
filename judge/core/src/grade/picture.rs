//! The picture that the `vis` of a heuristic contest draws.

use super::protocol::{Role, AHC_FOLDER};
use super::Grader;
use crate::cases::Case;
use anyhow::{bail, Result};
use judge_rules::Protocol;
use std::path::{Path, PathBuf};

const PICTURE_EXTENSIONS: [&str; 3] = ["html", "svg", "png"];

impl Grader<'_> {
    /// The picture that `vis` draws of an output, if there is a picture. The file lasts until the grader's
    /// next run.
    pub fn draw(&mut self, case: &Case, output: &Path) -> Result<Option<PathBuf>> {
        let Some(vis) = self.setup.visualiser() else { return Ok(None) };
        let (case, output) = (self.in_plain_text(case)?, std::path::absolute(output)?);
        let (call, launch) = self.prepare_call(Role::Checker, vis, Protocol::Ahc, &case, &output)?;
        let run = self.runner.run(launch)?;
        if !run.is_clean() {
            bail!(call.ruling(&run).message);
        }
        let drawn = Vec::from_iter(self.file(AHC_FOLDER).read_dir()?.flatten().map(|entry| entry.path()));
        let with = |extension: &str| drawn.iter().find(|file| file.extension() == Some(extension.as_ref()));
        Ok(PICTURE_EXTENSIONS.into_iter().find_map(with).cloned())
    }
}
