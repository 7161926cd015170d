//! Each input in `cases/` is a test: assert_cmd runs the problem's binary on it, a predicate checks the output
//! against the expected answer, and insta compares the run with its snapshot.
//!
//! The cases are found when the tests run, so a new case needs no edit and no rebuild.

mod harness;

use harness::{is_accepted_for, solver, solver_with_interactor, Case, Failure};
use std::process::ExitCode;

fn test(case: &Case) -> Result<(), Failure> {
    if case.is_interactive() {
        solver_with_interactor(case).assert().try_success()?;
        return Ok(());
    }

    let mut run = solver(case).write_stdin(case.input()).assert();

    if case.has_answer() || case.is_scored() {
        run = run.try_success()?.try_stdout(is_accepted_for(case))?;
    }
    if let Some(snapshot) = case.snapshot() {
        let printed = harness::snapshot_text(&run)?;
        snapshot.bind(|name| insta::assert_snapshot!(name, printed))?;
    }
    Ok(())
}

fn main() -> ExitCode {
    harness::run_for_each_case(test)
}
