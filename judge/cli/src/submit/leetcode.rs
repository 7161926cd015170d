//! What LeetCode would call in a problem, and which of its cases a call can take.

use crate::build::driver;
use crate::workspace::Problem;
use anyhow::{anyhow, bail, ensure, Result};
use judge_bundler::leetcode::MODULE;
use judge_core::cases::Case;
use judge_core::leetcode::{Fault, Interface, Question};
use judge_core::show;
use leetcode_driver::Source;
use std::path::{Path, PathBuf};

/// `None` where the solution itself is written for LeetCode.
pub fn adapter_of(problem: &Problem) -> Result<Option<PathBuf>> {
    let path = problem.folder.join("src").join(format!("{MODULE}.rs"));
    ensure!(
        problem.has_driver() || path.is_file(),
        "{} has no LeetCode adapter: write `impl Solution` in {}, as docs/leetcode.md shows",
        problem.name,
        show::path(&path)
    );
    Ok(Some(path).filter(|_| !problem.has_driver()))
}

pub fn adapter_interface(problem: &Problem, adapter: &Path) -> Result<Interface> {
    Source::new(&driver::text(adapter)?).adapter_interface().map_err(|why| match why.is_ours_alone() {
        true => driver::cannot_run(problem, &why),
        false => anyhow!("{}: {why}", show::path(adapter)),
    })
}

/// The cases whose values the interface's types can hold, and for each other why it is left out.
pub fn select(interface: &Interface, cases: Vec<Case>) -> Result<(Vec<Case>, Vec<String>)> {
    let (mut fit, mut skipped) = (Vec::new(), Vec::new());
    for case in cases {
        match Question::text(interface, &case.input)
            .and_then(|text| Question::new(interface, &text).map(drop))
        {
            Ok(()) => fit.push(case),
            Err(Fault::PastTypes(why)) => skipped.push(format!("{}: {why}", case.name)),
            Err(Fault::Malformed(why)) => bail!("cannot read {} as a call: {why}", show::path(&case.input)),
        }
    }
    Ok((fit, skipped))
}
