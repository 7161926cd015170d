//! What `timeout` is to a command, for all of a problem's limits: this executable again, which runs the
//! solver and passes its output on. Without it assert_cmd would accept a run that a judge would not.

use anyhow::Result;
use judge::cases::Case;
use judge::grade::Grader;
use judge::process::Program;
use judge::rules::Rules;
use judge::settings::RuleSettings;
use judge::workspace::Workspace;
use std::fs::File;
use std::process::{Command, ExitCode};

const FLAG: &str = "--limited";

pub fn command(problem: &str, solution: &Program, case: &Case) -> Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args([FLAG, problem]).arg(&case.input).arg(&solution.executable).args(&case.arguments);
    Ok(command)
}

pub fn run_if_asked() -> Result<Option<ExitCode>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [flag, problem, input, executable, arguments @ ..] = &words[..] else { return Ok(None) };
    if flag != FLAG {
        return Ok(None);
    }
    let problem = Workspace::find()?.problem(problem)?;
    let rules = Rules::resolve(&RuleSettings::default(), &problem.settings.rules, &problem.folder)?;
    let case =
        Case { name: String::new(), input: input.into(), expected: None, arguments: arguments.to_vec() };
    let solution = Program::built(executable);
    let mut grader = Grader::new(&rules, &solution)?;
    let (outcome, output) = grader.run(&case)?;
    if let Err(failure) = crate::case::require_accepted(&case, &outcome) {
        eprint!("{failure}");
        return Ok(Some(ExitCode::FAILURE));
    }
    std::io::copy(&mut File::open(output)?, &mut std::io::stdout())?;
    Ok(Some(ExitCode::SUCCESS))
}
