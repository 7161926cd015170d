//! Runs one input that has no answer, and shows all that the solution prints.

use super::diagnosis;
use super::listing::{Format, Listing};
use crate::build::{self, Profile, Source};
use crate::ui::{report, terminal, Status};
use crate::workspace::Problem;
use anyhow::Result;
use judge_core::cases::Case;
use judge_core::cleanup::write_whole;
use judge_core::grade::{Grader, UNWRITTEN};
use judge_core::suite::Suite;
use judge_core::{excerpt, show};
use std::path::Path;

const MOST_LINES: usize = 100;

/// If the problem has an interactor, the input is that interactor's. Otherwise the solution reads it, and what it
/// prints is also written to `output`.
pub fn run(problem: &Problem, input: &Path, output: &Path) -> Result<Status> {
    let (setup, source) = (build::setup(problem)?, Source::main_of(problem));
    let solution = source.build(Profile::Release)?;
    let case = Case::new(&problem.cases_folder, "your input".to_owned(), input.to_owned(), None)?;
    let mut grader = Grader::new(&setup, &solution)?;
    if grader.toolkit.is_interactive("").unwrap_or(false)
        && !grader.grade(&case)?.message.ends_with(UNWRITTEN)
    {
        let suite = Suite::new(&problem.name, &solution, &setup, std::slice::from_ref(&case));
        let (summary, _) =
            Listing::new(Suite { has_stderr_in_full: true, ..suite }, Format::EveryCase).judge()?;
        return Ok(Status::of(&summary));
    }
    let (outcome, printed) = grader.run_and_keep(&case)?;
    write_whole(output, printed.as_ref().map_or(&[], |printed| &printed.stdout))?;
    let (output, stderr) = match printed {
        Some(printed) => (lines_of(&printed.stdout), lines_of(&printed.stderr)),
        None => (outcome.evidence.output.clone(), outcome.evidence.stderr.clone()),
    };
    let sections =
        [("input", excerpt::first_lines(&case.input)?), ("output", output), ("standard error", stderr)];
    let sections: String = sections.iter().map(|(title, lines)| report::section(title, lines)).collect();
    terminal::say(format_args!("{}\n{}", report::headline(&case.name, &outcome), sections.trim_end()));
    let status = Status::of_verdict(outcome.verdict);
    if status != Status::Passed {
        problem.record_failure(&case);
    }
    diagnosis::look_for_overflow(&problem.name, &source, &setup, &[(case, outcome)]);
    Ok(status)
}

fn lines_of(printed: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(printed);
    let mut lines = text.lines();
    let mut shown =
        Vec::from_iter(lines.by_ref().take(MOST_LINES).map(|it| excerpt::shortened(&show::printable(it))));
    shown.extend(Some(lines.count()).filter(|&left| left > 0).map(|left| format!("… and {left} more")));
    shown
}
