//! Runs a solution on the user's terminal, with no verdict.

use super::Choice;
use crate::build;
use crate::ui::{report, terminal};
use crate::workspace::{Problem, Solution};
use anyhow::{bail, Result};
use judge_core::cases::{self, text, Case};
use judge_core::cleanup::Scratch;
use judge_core::grade::{self, Toolkit};
use judge_core::process::{run_attached, Limits, Program, Run, MIB};
use judge_core::setup::Setup;
use judge_core::show;
use std::fs::File;
use std::io;
use std::process::Stdio;

pub fn one_case(problem: &Problem, name: &str) -> Result<Case> {
    // Only the input is needed, so a missing answer is no fault here.
    let mut found =
        cases::matching(cases::discover(&problem.cases_folder, false, |_| Ok(false))?.inputs(), name)?;
    let case = match &found[..] {
        [] => bail!("no case matches `{name}`"),
        [_] => found.remove(0),
        many => bail!(
            "`{name}` could be any of {}",
            show::listed(&Vec::from_iter(many.iter().map(|it| it.name.clone())), 12)
        ),
    };
    require_plain(problem, case)
}

/// Refuses a case whose input is not the solution's.
pub(super) fn require_plain(problem: &Problem, case: Case) -> Result<Case> {
    let setup = build::setup(problem)?;
    if Toolkit::new(&setup).is_interactive(case.group())? {
        let test = Choice::default().rerun_command(Some(&problem.name), Solution::MAIN, &case);
        bail!("an interactive case is the interactor's input, not the solution's; run: {test}");
    }
    Ok(case)
}

/// If the problem uses named files, standard input is copied to its input file, and its output file is
/// printed.
pub fn run_with_files(mut program: Program, setup: &Setup, case: Option<&Case>) -> Result<Run> {
    let scratch = Scratch::new()?;
    let input = case.map(|case| text::plain_file(&case.input, scratch.join(".plain"))).transpose()?;
    let mut input = input.map(File::open).transpose()?;
    if setup.rules.input_file.is_some() || setup.rules.output_file.is_some() {
        program = program.moved_to(scratch.path().to_owned());
    }
    if let Some(name) = &setup.rules.input_file {
        let mut file = File::create(scratch.join(name))?;
        match input.take() {
            Some(mut input) => io::copy(&mut input, &mut file)?,
            None => io::copy(&mut io::stdin(), &mut file)?,
        };
    }
    let input = input.map_or_else(Stdio::inherit, Stdio::from);
    let run = run_attached(program, setup.limits.stack, input, setup.rules.output_file.as_deref())?;
    if let Some(name) = &setup.rules.output_file {
        match File::open(scratch.join(name)) {
            Ok(mut output) => drop(io::copy(&mut output, &mut io::stdout())),
            Err(_) => terminal::warn(format!("it wrote no file named `{name}`")),
        }
    }
    Ok(run)
}

pub fn summary(run: &Run, limits: &Limits) -> String {
    let time = run.cpu.unwrap_or(run.elapsed);
    let remarks = [
        (!run.is_clean()).then(|| grade::ending(run.end)),
        (run.cpu > Some(limits.time)).then(|| format!("over the limit of {} s", limits.time.as_secs_f64())),
        (run.peak_memory > Some(limits.memory))
            .then(|| format!("over the limit of {} MiB", limits.memory / MIB)),
    ];
    let parts: Vec<String> =
        [report::usage(time, run.peak_memory)].into_iter().chain(remarks.into_iter().flatten()).collect();
    console::style(format!("({})", parts.join("; "))).for_stderr().dim().to_string()
}
