//! What a problem needs beyond its files when it starts from the tools of an AtCoder Heuristic Contest.

use super::jury::TOOLS_PACKAGE;
use crate::build;
use crate::import::Import;
use crate::ui::terminal;
use crate::workspace::Problem;
use anyhow::{bail, ensure, Result};
use judge_core::cases::Case;
use judge_core::grade::{ending, Grader};
use judge_core::process::{Launch, Limits, Program, Runner};
use judge_core::{excerpt, show};
use judge_formats::Package;
use judge_rules::{Objective, Rules, INPUT, SOLUTION};
use std::io::{self, IsTerminal};
use std::time::Duration;

/// The seeds of an official download.
const USUAL_SEEDS: std::ops::Range<u32> = 0..100;
const GENERATING_TIME: Duration = Duration::from_secs(600);

/// A contest's tools do not state an objective, so without the flag the user is asked.
pub fn settle_objective(flag: Option<Objective>, rules: &mut Rules) -> Result<()> {
    rules.objective = flag.or(rules.objective);
    if rules.objective.is_none() && rules.is_scored() && io::stdin().is_terminal() {
        rules.objective = ask_objective()?;
    }
    Ok(())
}

fn ask_objective() -> Result<Option<Objective>> {
    loop {
        terminal::note("Is a higher score better (max), or a lower one (min)? Press Enter to say it later.");
        let mut answer = String::new();
        io::stdin().read_line(&mut answer)?;
        match answer.trim().to_lowercase().as_str() {
            "max" | "higher" => return Ok(Some(Objective::Max)),
            "min" | "lower" => return Ok(Some(Objective::Min)),
            "" => return Ok(None),
            _ => {}
        }
    }
}

/// Builds the tools that were brought, makes the inputs if there are none, and says what is still to be set.
pub(super) fn finish(problem: &Problem, package: &Package, import: &mut Import) -> Result<()> {
    let (rules, name) = (&problem.settings.rules, &problem.name);
    let set = |flags: &[&str]| terminal::judge_command(["set", name].iter().chain(flags).copied());
    if rules.objective.is_none() {
        let (max, min) = (set(&["--objective", "max"]), set(&["--objective", "min"]));
        terminal::remark(format!(
            "the tools do not say whether a higher or a lower score is better: run `{max}` or `{min}`"
        ));
    }
    let limits = set(&["--time-limit", "SECONDS", "--memory-limit", "MIB"]);
    terminal::remark(format!("the tools do not state the limits: set the statement's with `{limits}`"));

    let is_trusted = problem.folder.join(TOOLS_PACKAGE).is_dir();
    if is_trusted {
        build::setup(problem)?;
    }
    match (package.cases.is_empty(), is_trusted) {
        (true, true) => import.add_package(&generate(problem, &mut Runner::start()?)?, None)?,
        (true, false) => {
            terminal::remark("the tools hold no inputs in in/, and generating them takes --trust")
        }
        (false, _) => {}
    }
    import.added.first().filter(|_| is_trusted).map_or(Ok(()), |case| settle_testers_call(problem, case))
}

/// Most testers read the input from standard input, and some take its file before the solution. The right call is
/// the one at which the tester starts a solution.
fn settle_testers_call(problem: &Problem, case: &Case) -> Result<()> {
    let Some(usual) = &problem.settings.rules.interactor else { return Ok(()) };
    for command in [usual.clone(), usual.replace(SOLUTION, &format!("{INPUT} {SOLUTION}"))] {
        let mut tried = problem.clone();
        tried.settings.rules.interactor = Some(command.clone());
        if Grader::new(&build::setup(&tried)?, &Program::built(""))?.host_starts_solution(case)? {
            return problem.edit_settings(|table| {
                table.insert("interactor", toml_edit::value(&command));
                Ok(())
            });
        }
    }
    terminal::warn(
        "the tester started no solution in a trial: correct the setting `interactor`, as its README says",
    );
    Ok(())
}

/// Runs `gen seeds.txt < seeds.txt`, since some generators read standard input. The inputs last as long as the runner.
fn generate(problem: &Problem, runner: &mut Runner) -> Result<Package> {
    let (tools, folder) = (problem.folder.join(TOOLS_PACKAGE), runner.fresh_folder("generated")?);
    let (source, own_seeds) = (tools.join("src/bin/gen.rs"), tools.join("seeds.txt"));
    ensure!(source.is_file(), "the tools hold no inputs in in/, and no src/bin/gen.rs to generate them");
    if own_seeds.is_file() {
        std::fs::copy(own_seeds, folder.join("seeds.txt"))?;
    } else {
        terminal::remark(format!(
            "the tools have no seeds.txt, so the seeds are 0 to {}",
            USUAL_SEEDS.end - 1
        ));
        std::fs::write(
            folder.join("seeds.txt"),
            String::from_iter(USUAL_SEEDS.map(|seed| format!("{seed}\n"))),
        )?;
    }
    std::fs::create_dir(folder.join("in"))?;
    let command = Program::from_words([source.as_os_str(), "seeds.txt".as_ref()], &folder)?;
    let program = build::helper(command, Some(problem))?;

    let (_spinner, stderr) = (terminal::spinner("generating"), runner.file("stderr"));
    let launch = Launch::of_tool(program, Limits { time: GENERATING_TIME, ..Limits::TOOLS });
    let (stdin, stdout) = (Some(folder.join("seeds.txt")), runner.file("stdout"));
    let run = runner.run(Launch { stdin, stdout, stderr: stderr.clone(), ..launch })?;
    let package = judge_formats::read(&folder.join("in"), None)?;
    if !run.is_clean() || package.cases.is_empty() {
        let (source, said) = (show::path(&source), excerpt::as_one_line(&excerpt::tail(&stderr)?));
        bail!("{source} did not generate the inputs ({}): {said}", ending(run.end));
    }
    Ok(package)
}
