//! Every pair under `cases/` as a test of its own, against its problem's real binary.
//!
//! The cases are found when the tests run, so a new one needs no edit and no rebuild.

mod case;
mod limited;

use anyhow::{anyhow, Result};
use judge::cargo::{self, Profile};
use judge::problem::Problem;
use judge::process::Program;
use judge::settings::RuleSettings;
use judge::workspace::Workspace;
use libtest_mimic::{Arguments, Trial};
use std::collections::HashMap;
use std::process::ExitCode;
use std::sync::{Arc, OnceLock};

/// Names the one problem to test, even if it is a draft.
const ONLY_PROBLEM: &str = "JUDGE_PROBLEM";

fn main() -> Result<ExitCode> {
    judge::process::supervise_if_asked();
    judge::cleanup::on_interrupt()?;
    if let Some(status) = limited::run_if_asked()? {
        return Ok(status);
    }
    let only = std::env::var(ONLY_PROBLEM).ok().filter(|name| !name.is_empty());
    let trials = trials(&Workspace::find()?, only)?;
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

fn trials(workspace: &Workspace, only: Option<String>) -> Result<Vec<Trial>> {
    let (mut trials, mut problems) = (Vec::new(), Vec::new());
    if let Some(name) = only {
        problems.push(workspace.problem(&name)?);
    } else {
        for name in workspace.orphaned_cases()? {
            trials.push(failing(&name, anyhow!("cases/{name} is never run: there is no problems/{name}")));
        }
        for name in workspace.problem_names()? {
            match workspace.problem(&name) {
                Ok(problem) if problem.settings.draft => trials.push(skipped(&name)),
                Ok(problem) => problems.push(problem),
                Err(error) => trials.push(failing(&name, error)),
            }
        }
    }
    let solutions = Arc::new(Solutions { problems, built: OnceLock::new() });
    for problem in &solutions.problems {
        trials.extend(
            case_trials(problem, &solutions).unwrap_or_else(|error| vec![failing(&problem.name, error)]),
        );
    }
    Ok(trials)
}

fn case_trials(problem: &Problem, solutions: &Arc<Solutions>) -> Result<Vec<Trial>> {
    let rules = problem.rules(&RuleSettings::default())?;
    let cases = problem.cases(&rules)?;
    let trial = |case: judge::cases::Case| {
        let (name, rules, solutions) = (problem.name.clone(), rules.clone(), solutions.clone());
        Trial::test(judge::terminal::printable(format!("{name}::{}", case.name)), move || {
            let tested = case::test(&name, solutions.of(&name)?, &rules, &case);
            tested.map_err(|error| format!("{error:#}").into())
        })
    };
    Ok(cases.into_iter().map(trial).collect())
}

fn failing(problem: &str, error: anyhow::Error) -> Trial {
    Trial::test(format!("{problem}::cases"), move || Err(format!("{error:#}").into()))
}

fn skipped(problem: &str) -> Trial {
    let name = format!("{problem}::draft");
    let hint = format!("a draft; `just test {problem}` runs it");
    Trial::ignorable_test(name, move || Ok(libtest_mimic::Completion::ignored_with(hint)))
}

/// Built by Cargo when the first test needs one, so none is stale.
struct Solutions {
    problems: Vec<Problem>,
    built: OnceLock<Result<HashMap<String, Option<Program>>, String>>,
}

impl Solutions {
    fn of(&self, name: &str) -> Result<&Program, String> {
        let build = || {
            let binaries =
                cargo::build_solutions(&self.problems.iter().collect::<Vec<_>>(), Profile::Release);
            let programs = binaries
                .map_err(|error| format!("{error:#}"))?
                .into_iter()
                .map(|path| path.map(Program::built));
            Ok(self.problems.iter().map(|problem| problem.name.clone()).zip(programs).collect())
        };
        let built = self.built.get_or_init(build).as_ref()?;
        built[name].as_ref().ok_or_else(|| format!("{name} does not compile"))
    }
}
