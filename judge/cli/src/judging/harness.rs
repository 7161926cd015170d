//! Answers the case tests in a workspace's `tests/`. [`judge_json::harness`] describes each request.

use crate::build::{self, Source};
use crate::judging::listing::{Format, Listing};
use crate::judging::standings::Standings;
use crate::judging::{diagnosis, Choice, Ready, Subject, Test};
use crate::ui::{report, terminal, Status};
use crate::workspace::settings::Expected;
use crate::workspace::{Problem, Solution, Workspace};
use anyhow::{Context, Result};
use judge_core::cases::Case;
use judge_core::cleanup::{self, Scratch};
use judge_core::grade::{Grader, Outcome, Toolkit, Verdict};
use judge_core::process::Program;
use judge_core::setup::Setup;
use judge_core::suite::Suite;
use judge_json::harness::{self, Job, Prepared, PreparedProblem, Programs, Request, RUN_FAILED};
use judge_rules::Rules;
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

/// If the command line is a request, this answers it and never returns.
pub fn serve_if_asked() {
    let arguments = Vec::from_iter(std::env::args_os().skip(1));
    let [flag, request] = &arguments[..] else { return };
    if flag == harness::FLAG {
        let served = cleanup::on_interrupt().and_then(|()| serve(request.as_encoded_bytes()));
        cleanup::yield_to_interrupt();
        std::process::exit(served.unwrap_or_else(|error| {
            terminal::error(&error);
            failed()
        }))
    }
}

fn failed() -> i32 {
    terminal::say(harness::NO_OUTPUT.trim_end());
    RUN_FAILED
}

/// Answers one request, and returns the exit status.
fn serve(request: &[u8]) -> Result<i32> {
    let request = serde_json::from_slice(request)
        .context("tests/ and the tool are of different versions; `judge upgrade` renews tests/")?;
    let workspace = Workspace::find()?;
    match request {
        Request::Prepare { problems, other_solutions } => prepare(&workspace, &problems, other_solutions),
        Request::Run(job) => Entrant::of(&workspace, &job.programs)?.run(&job),
        Request::Check(job) => Entrant::of(&workspace, &job.programs)?.check(&job),
        Request::Interact(job) => Entrant::of(&workspace, &job.programs)?.interact(&job),
        Request::Expect(programs) => Entrant::of(&workspace, &programs)?.expect(),
    }
}

/// The content of [`Programs`]: every program that had to be built, so that no later request needs Cargo.
#[derive(Deserialize, Serialize)]
struct BuiltPrograms {
    problem: String,
    solution: String,
    program: Program,
    kit: Option<PathBuf>,
    checker: Option<Program>,
    interactor: Option<Program>,
}

fn prepare(workspace: &Workspace, names: &[String], other_solutions: bool) -> Result<i32> {
    let subject = if other_solutions { Subject::AllRust } else { Subject::Main };
    let all = Choice { subject, ..Choice::default() }.prepare(workspace, names)?;
    let problems = all.into_iter().map(|ready| ready.and_then(describe).map_err(in_words));
    let prepared =
        Prepared { tool: std::env::current_exe()?, problems: names.iter().cloned().zip(problems).collect() };
    terminal::say(serde_json::to_string(&prepared)?);
    Ok(0)
}

fn describe(Ready { problem, setup, found, solutions }: Ready) -> Result<PreparedProblem> {
    let mut prepared = PreparedProblem {
        main: Err("none of its inputs can be judged".to_owned()),
        other_solutions: Default::default(),
        cases: found.invalid.into_iter().map(|(case, reason)| (case.name, Err(reason))).collect(),
    };
    let mut toolkit = Toolkit::new(&setup);
    for case in found.cases {
        let (is_interactive, snapshot) = (toolkit.is_interactive(case.group())?, case.snapshot());
        let Case { name, input, expected: answer, arguments } = case;
        prepared.cases.insert(
            name.clone(),
            Ok(harness::Case {
                name,
                input,
                answer,
                snapshot,
                arguments,
                is_interactive,
                is_scored: setup.rules.is_scored(),
            }),
        );
    }
    for (solution, built) in solutions {
        let describe = || {
            let built = BuiltPrograms {
                problem: problem.name.clone(),
                solution: solution.name.clone(),
                program: built?,
                kit: setup.kit.clone(),
                checker: setup.checker.clone(),
                interactor: setup.interactor.clone(),
            };
            Ok(Programs(serde_json::to_string(&built)?))
        };
        let programs = describe().map_err(in_words);
        if solution.is_main() {
            prepared.main = programs;
        } else {
            prepared.other_solutions.insert(solution.name, programs);
        }
    }
    Ok(prepared)
}

fn in_words(error: anyhow::Error) -> String {
    Vec::from_iter(format!("{error:#}").lines().map(judge_core::show::printable)).join("\n")
}

/// One solution, with the rules that it is judged by.
struct Entrant {
    problem: Problem,
    solution: Solution,
    program: Program,
    setup: Setup,
    scratch: Scratch,
}

impl Entrant {
    fn of(workspace: &Workspace, programs: &Programs) -> Result<Self> {
        let BuiltPrograms { problem, solution, program, kit, checker, interactor } =
            serde_json::from_str(&programs.0)?;
        let problem = Problem::load(workspace, &problem)?;
        let setup = Setup { kit, checker, interactor, ..build::unbuilt_setup(&problem, &Rules::default())? };
        let (solution, scratch) = (problem.solution(Some(&solution))?, Scratch::new()?);
        Ok(Self { problem, solution, program, setup, scratch })
    }

    fn run(&self, job: &Job) -> Result<i32> {
        let case = Case { input: self.standard_input()?, ..case_of(job) };
        // With no answer and no scorer, the snapshot decides whether the exit status is the right one.
        let takes_any_status = case.expected.is_none() && !self.setup.rules.is_scored();
        match Grader::new(&self.setup, &self.program)?.run_and_keep(&case)? {
            (outcome, Some(printed)) if outcome.verdict == Verdict::RAN || takes_any_status => {
                io::stdout().write_all(&printed.stdout).and_then(|()| io::stdout().flush())?;
                io::stderr().write_all(&printed.stderr)?;
                Ok(printed.status)
            }
            (outcome, _) => Ok(self.fail(job, outcome)),
        }
    }

    fn check(&self, job: &Job) -> Result<i32> {
        let case = case_of(job);
        let outcome =
            Grader::new(&self.setup, &self.program)?.grade_output(&case, &self.standard_input()?)?;
        let details = self.details(job, &outcome);
        terminal::say(report::json((&self.problem.name, &self.solution.name), &case, &outcome, details));
        self.diagnose(job, outcome);
        Ok(0)
    }

    fn interact(&self, job: &Job) -> Result<i32> {
        let outcome = Grader::new(&self.setup, &self.program)?.grade(&case_of(job))?;
        Ok(if outcome.verdict == Verdict::AC { 0 } else { self.fail(job, outcome) })
    }

    fn expect(self) -> Result<i32> {
        let Self { problem, solution, program, setup, .. } = self;
        let mut found = problem.found_cases(&setup)?;
        // A solution that is meant to fail may do so only on a later case.
        if [Expected::AC, Expected::Any].contains(&solution.expected) {
            let slow_cases = problem.slow_cases()?;
            found.cases.retain(|case| !slow_cases.contains(&case.name));
        }
        let test = Test {
            choice: Choice { subject: Subject::AllRust, ..Choice::default() },
            format: Format::Failures,
            // The other tests use the other cores.
            jobs: 1,
            fails_fast: true,
            shows_unchanged_snapshots: false,
            watched: None,
        };
        let ready = Ready { problem, setup, found, solutions: Vec::new() };
        let mut standings = Standings::new(&ready.problem);
        let status = test.solution(&ready, &solution, &program, &mut standings)?;
        standings.print(true);
        Ok(if status == Status::Passed { 0 } else { RUN_FAILED })
    }

    fn standard_input(&self) -> Result<PathBuf> {
        let file = self.scratch.join("stdin");
        io::copy(&mut io::stdin(), &mut File::create(&file)?)?;
        Ok(file)
    }

    fn fail(&self, job: &Job, outcome: Outcome) -> i32 {
        let details = self.details(job, &outcome).unwrap_or_default();
        terminal::note(format!("{}: {}\n{details}", outcome.verdict, outcome.message).trim_end());
        self.diagnose(job, outcome);
        failed()
    }

    fn details(&self, job: &Job, outcome: &Outcome) -> Option<String> {
        let suite = Suite::new(&self.problem.name, &self.program, &self.setup, &[]);
        let listing = Listing { choice: Some(&Choice::default()), ..Listing::new(suite, Format::Failures) };
        (job.in_detail && outcome.verdict.is_failure()).then(|| listing.details(&case_of(job), outcome))
    }

    fn diagnose(&self, job: &Job, outcome: Outcome) {
        if job.in_detail {
            let source = Source::of(&self.problem, &self.solution, self.setup.limits);
            diagnosis::look_for_overflow(
                &self.problem.name,
                &source,
                &self.setup,
                &[(case_of(job), outcome)],
            );
        }
    }
}

fn case_of(job: &Job) -> Case {
    let harness::Case { name, input, answer, arguments, .. } = job.case.clone();
    Case { name, input, expected: answer, arguments }
}
