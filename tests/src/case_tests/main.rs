//! Every pair under `cases/` as a test of its own, against its problem's real binary.
//!
//! The cases are found when the tests run, so a new one needs no edit and no rebuild. rstest's `#[files]`
//! would miss it until something recompiled, and cannot mark drafts.

mod verdicts;

use libtest_mimic::{Arguments, Completion, Trial};
use serde_json::Value;
use std::process::ExitCode;
use std::sync::{Arc, OnceLock};
use verdicts::{ask, Verdicts};

/// Names the one problem to test, even if it is a draft.
const ONLY_PROBLEM: &str = "JUDGE_PROBLEM";

fn main() -> ExitCode {
    let arguments = Arguments::from_args();
    let only = std::env::var(ONLY_PROBLEM).ok().filter(|name| !name.is_empty());
    let listed = ask(&[&["list", "--json"], only.as_deref().as_slice()].concat());
    let verdicts = Arc::new(OnceLock::new());

    let (mut trials, mut wanted) = (Vec::new(), Vec::new());
    trials.extend(listed.complaint.map(|complaint| failing("problems", complaint)));
    for problem in listed.lines.iter().filter(|problem| only.is_some() || problem["archived"] != true) {
        let name = text(&problem["problem"]);
        if problem["draft"] == true && only.is_none() {
            trials.push(skipped(name));
            continue;
        }
        let own = trials_of(problem, &verdicts);
        if own.iter().any(|trial| !arguments.is_filtered_out(trial)) {
            wanted.push(name);
        }
        trials.extend(own);
    }
    if !arguments.list && !arguments.ignored {
        verdicts.get_or_init(|| Verdicts::of(&wanted));
    }
    let conclusion = libtest_mimic::run(&arguments, trials);
    // The tool says why a problem was not judged, and may know of a cause, such as an overflow.
    if let Some(complaint) = verdicts.get().and_then(Verdicts::complaint) {
        eprint!("{complaint}");
        return ExitCode::FAILURE;
    }
    conclusion.exit_code()
}

fn trials_of(problem: &Value, verdicts: &Arc<OnceLock<Verdicts>>) -> Vec<Trial> {
    let name = text(&problem["problem"]);
    let cases: Vec<&str> = problem["case_names"].as_array().into_iter().flatten().map(text).collect();
    let trial = |case: &str| {
        let (problem, case, verdicts) = (name.to_owned(), case.to_owned(), verdicts.clone());
        Trial::test(format!("{name}::{}", case.escape_debug()), move || {
            Ok(verdicts.get().ok_or("it was not judged")?.require_accepted(&problem, &case)?)
        })
    };
    let other = |solution: &Value| {
        let [problem, solution, expected] =
            [name, text(&solution["name"]), text(&solution["expect"])].map(String::from);
        let (verdicts, count) = (verdicts.clone(), cases.len());
        Trial::test(format!("{name}::solutions::{}", solution.escape_debug()), move || {
            Ok(verdicts
                .get()
                .ok_or("it was not judged")?
                .require_of(&problem, &solution, &expected, count)?)
        })
    };
    let others = problem["solutions"].as_array().into_iter().flatten().filter(|it| it["rust"] == true);
    // With no case, the one test fails with the tool's reason.
    let tested = if cases.is_empty() { &["cases"] } else { &cases[..] };
    tested.iter().copied().map(trial).chain(others.map(other)).collect()
}

fn failing(name: &str, complaint: String) -> Trial {
    Trial::test(name, move || Err(complaint.into()))
}

fn skipped(problem: &str) -> Trial {
    let hint = format!("a draft; `just test {problem}` runs it");
    Trial::ignorable_test(format!("{problem}::draft"), move || Ok(Completion::ignored_with(hint)))
}

fn text(value: &Value) -> &str {
    value.as_str().expect("the tool names problems and cases by strings")
}
