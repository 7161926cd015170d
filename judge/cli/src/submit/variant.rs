//! A judge passes no arguments. So a bundle is one variant of its solution: the plain one, or the one for a
//! group's `args`, which are then built in.

use crate::workspace::Problem;
use anyhow::{ensure, Context, Result};
use judge_core::cases::{self, Case};
use judge_core::show;
use std::path::Path;

/// The `args` of a folder of cases. Its path is relative to the problem's cases, or to the current folder.
pub fn arguments(problem: &Problem, group: &Path) -> Result<Vec<String>> {
    let below_cases = |folder: &Path| {
        let (folder, cases) = (folder.canonicalize().ok()?, problem.cases_folder.canonicalize().ok()?);
        Some(folder.strip_prefix(cases).ok().filter(|_| folder.is_dir())?.to_str()?.to_owned())
    };
    let found = below_cases(&problem.cases_folder.join(group)).or_else(|| below_cases(group));
    let found = found.with_context(|| {
        format!("--group: {} has no folder {}", show::path(&problem.cases_folder), show::path(group))
    })?;
    let arguments = cases::arguments(&problem.cases_folder, &found)?;
    ensure!(
        !arguments.is_empty(),
        "--group: {} has no `args`, so the plain bundle is the one for it",
        show::path(group)
    );
    Ok(arguments)
}

/// Returns the cases that have these `arguments`, and the reason for leaving out each other case.
pub fn select(cases: Vec<Case>, arguments: &[String]) -> (Vec<Case>, Vec<String>) {
    let (own, others): (Vec<_>, Vec<_>) = cases.into_iter().partition(|case| case.arguments == arguments);
    let why = |case: &Case| match (case.arguments.is_empty(), case.group()) {
        (true, _) => format!("{}: it is for the plain bundle, without --group", case.name),
        (false, "") => format!("{}: its group has `args`, so it is for `--group .`", case.name),
        (false, group) => format!("{}: its group has `args`, so it is for `--group {group}`", case.name),
    };
    let as_on_a_judge = |case| Case { arguments: Vec::new(), ..case };
    (own.into_iter().map(as_on_a_judge).collect(), others.iter().map(why).collect())
}
