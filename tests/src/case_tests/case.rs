//! One case's test.

use crate::limited;
use anyhow::{anyhow, ensure, Result};
use judge::cases::{text, Case};
use judge::grade::{Grader, Outcome, Verdict};
use judge::process::Program;
use judge::rules::Rules;
use judge::{excerpt, report};

pub fn test(problem: &str, solution: &Program, rules: &Rules, case: &Case) -> Result<()> {
    let mut grader = Grader::new(rules, solution)?;
    if grader.toolkit.is_interactive(case.group())? {
        return require_accepted(case, &grader.grade(case)?);
    }
    let run =
        assert_cmd::Command::from_std(limited::command(problem, solution, case)?).assert().try_success();
    let run =
        run.map_err(|failed| anyhow!("{}", String::from_utf8_lossy(&failed.assert().get_output().stderr)))?;
    let output = grader.file("output");
    std::fs::write(&output, &run.get_output().stdout)?;
    require_accepted(case, &grader.check(case, &output)?)
}

pub fn require_accepted(case: &Case, outcome: &Outcome) -> Result<()> {
    let details =
        || text::open(&case.input).and_then(excerpt::head).map(|input| report::details(&input, outcome));
    ensure!(outcome.verdict == Verdict::AC, "{}: {}\n{}", outcome.verdict, outcome.message, details()?);
    Ok(())
}
