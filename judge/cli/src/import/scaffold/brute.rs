//! Starts a problem's brute force. It is never a copy of the solution, because a stress test would then compare
//! the solution with itself.

use super::reading;
use crate::build::driver;
use crate::ui::terminal;
use crate::workspace::Problem;
use anyhow::{Context, Result};
use judge_core::{cleanup, show};
use std::path::PathBuf;

const NAME: &str = "brute";

/// Returns the file of the brute force, which is made only if the problem has none.
pub fn brute_force(problem: &Problem) -> Result<PathBuf> {
    if let Some(known) = problem.solutions()?.0.into_iter().find(|it| it.answers_to(NAME)) {
        return Ok(known.source);
    }
    let code = match problem.has_driver {
        true => driver::record(problem)?,
        false => reading::unsolved_main(problem)?,
    };
    let file = problem.folder.join("solutions").join(NAME).with_extension("rs");
    let code =
        code.with_context(|| format!("there is no starter code; write {} yourself", show::path(&file)))?;
    cleanup::write_whole(&file, code.as_bytes())?;
    terminal::say(format_args!("made {}", show::path(&file)));
    Ok(file)
}
