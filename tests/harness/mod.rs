//! Makes a test of each case and of each other Rust solution, and runs the tests that the filters select.
//!
//! It uses libtest-mimic, because rstest's `#[files]` misses a new file until something is compiled again.

mod case;
mod filters;
mod tool;

pub use case::{is_accepted_for, snapshot_text, solver, solver_with_interactor, Case, Failure};

use filters::Filters;
use judge_json::ListedProblem;
use libtest_mimic::{Completion, Trial};
use std::process::ExitCode;
use std::sync::OnceLock;
use tool::Built;

type Test = fn(&Case) -> Result<(), Failure>;

/// This environment variable names the only problem to test, even if that problem is a draft.
const ONLY_PROBLEM: &str = "JUDGE_PROBLEM";

/// The selected tests' problems. They are built together, before the first test runs.
static BUILT: OnceLock<Result<Built, String>> = OnceLock::new();

pub fn run_for_each_case(test: Test) -> ExitCode {
    let filters = Filters::from_command_line();
    let only = std::env::var(ONLY_PROBLEM).ok().filter(|name| !name.is_empty());
    let (problems, complaint) = tool::list(only.as_deref());

    let mut trials = Vec::from_iter(complaint.map(|complaint| failing("problems", complaint)));
    let (mut to_build, mut with_other_solutions) = (Vec::new(), false);
    for problem in problems.iter().filter(|problem| only.is_some() || !problem.archived) {
        if problem.draft && only.is_none() {
            trials.push(draft(&problem.problem));
            continue;
        }
        let (cases, solutions) = (case_tests(problem, test), solution_tests(problem));
        if cases.iter().chain(&solutions).any(|trial| filters.select(trial)) {
            to_build.push(problem.problem.clone());
        }
        with_other_solutions |= solutions.iter().any(|trial| filters.select(trial));
        trials.extend(cases.into_iter().chain(solutions).chain(folder_test(problem)));
    }
    if !filters.only_list() && !to_build.is_empty() {
        BUILT.get_or_init(|| Built::prepare(to_build, with_other_solutions));
    }
    // A failed test's message is printed with the results, so the panic need not print it too.
    std::panic::set_hook(Box::new(|_| {}));
    let conclusion = filters.run(trials);
    if let (true, Some(Ok(built))) = (conclusion.has_failed(), BUILT.get()) {
        eprint!("{}", built.messages);
    }
    conclusion.exit_code()
}

fn case_tests(problem: &ListedProblem, test: Test) -> Vec<Trial> {
    let trial = |name: &String| {
        let is_slow = problem.slow_cases.contains(name);
        let (problem, name) = (problem.problem.clone(), name.clone());
        Trial::test(format!("{problem}::{}", name.escape_debug()), move || {
            let built = built()?;
            test(&Case::find(built, &problem, &name)?).map_err(|Failure(message)| {
                built.count_failure(&problem);
                message.trim_end().into()
            })
        })
        .with_ignored_flag(is_slow)
    };
    problem.case_names.iter().map(trial).collect()
}

fn solution_tests(problem: &ListedProblem) -> Vec<Trial> {
    let trial = |name: &String| {
        let (problem, name) = (problem.problem.clone(), name.clone());
        Trial::test(format!("{problem}::solutions::{}", name.escape_debug()), move || {
            Ok(built()?.require_expected_verdict(&problem, &name)?)
        })
    };
    problem.solutions.iter().filter(|solution| solution.rust).map(|solution| trial(&solution.name)).collect()
}

/// A test that fails, if the problem has no cases or has files that would never be used.
fn folder_test(problem: &ListedProblem) -> Option<Trial> {
    let (name, mut faults) = (&problem.problem, problem.unpaired_files.clone());
    if problem.case_names.is_empty() {
        faults.push(format!("{name} has no cases; `just add {name}` adds one"));
    }
    (!faults.is_empty()).then(|| failing(&format!("{name}::cases"), faults.join("\n")))
}

fn draft(problem: &str) -> Trial {
    let hint = format!("a draft; `just test {problem}` runs it");
    let trial =
        Trial::ignorable_test(format!("{problem}::draft"), move || Ok(Completion::ignored_with(hint)));
    trial.with_ignored_flag(true)
}

fn failing(name: &str, message: String) -> Trial {
    Trial::test(name, move || Err(message.into()))
}

fn built() -> Result<&'static Built, String> {
    BUILT.get().ok_or("its problem was not built")?.as_ref().map_err(String::clone)
}
