//! The steps between the bundler's file and a submission: the judges' rules, the check, and the destination.

mod allocation;
mod atcoder;
pub mod browser;
mod cache;
mod check;
pub mod clipboard;
mod compilation;
mod compiler;
pub mod destination;
mod fit;
pub mod judges;
mod leetcode;
mod making;
pub mod plan;
mod signature;
pub mod size;
mod trial;
mod variant;

use crate::build::{Profile, Source};
use crate::ui::{terminal, Status};
use crate::workspace::{Problem, Workspace};
use anyhow::{anyhow, Result};
use destination::Destination;
use judge_bundler::Error;
use judge_core::process::Limits;
use judge_core::show;
use making::Made;
use plan::{Plan, Request};

/// A bundle that has been written.
pub struct Delivery {
    pub plan: Plan,
    pub made: Made,
    pub destination: Destination,
    pub has_ended_draft: bool,
}

pub enum Outcome {
    Delivered(Box<Delivery>),
    /// The bundle was only made ahead of time, or it has failed and the user has been told why.
    Withheld(Status),
}

pub fn bundle(workspace: &Workspace, request: &Request) -> Result<Outcome> {
    let (problem, destination) = claim(workspace, request)?;
    let outcome = deliver(problem, &destination, request).or_else(blame_solution);
    if !matches!(outcome, Ok(Outcome::Delivered(_))) {
        destination.warn_of_leftover();
    }
    outcome
}

/// Finds the problem, and removes its earlier bundle even if its settings cannot be read.
fn claim(workspace: &Workspace, request: &Request) -> Result<(Problem, Destination)> {
    let claim = |name: &str| match request.ahead {
        true => Ok(Destination::Nowhere),
        false => Destination::claim(workspace, name, request.output.as_deref()),
    };
    let problem = workspace.problem_or_current(request.problem.as_deref()).inspect_err(|_| {
        let name = request.problem.clone().or_else(|| workspace.current_problem());
        if let Some(name) = name.filter(|it| workspace.problem_names().is_ok_and(|all| all.contains(it))) {
            claim(&name).ok();
        }
    })?;
    if let Some(typed) = &request.problem {
        workspace.require_no_later_edit_of_letter(typed, &problem)?;
    }
    claim(&problem.name).map(|destination| (problem, destination))
}

fn deliver(problem: Problem, destination: &Destination, request: &Request) -> Result<Outcome> {
    let mut plan = Plan::new(problem, request)?;
    let made = match making::make(&mut plan, request.no_check) {
        // An ordinary build adds the crates that the workspace pins, or else shows the errors.
        Err(error) if matches!(error.downcast_ref(), Some(Error::Solution(_))) => {
            let before = plan.problem.manifest_without_draft();
            let source = Source::of(&plan.problem, &plan.solution, Limits::TOOLS);
            source.build(Profile::Release)?;
            if plan.problem.manifest_without_draft() == before {
                return Err(error);
            }
            making::make(&mut plan, request.no_check)?
        }
        made => made?,
    };
    if made.status != Status::Passed {
        let path = show::path(&destination::set_aside(&plan.problem, &made.fitted.bundle.source)?);
        terminal::error(&anyhow!(
            "the bundle failed its check, so there is nothing to submit; it is in {path}"
        ));
    }
    if made.status != Status::Passed || request.ahead {
        return Ok(Outcome::Withheld(made.status));
    }
    destination.write(&made.fitted.bundle.source)?;
    let has_ended_draft = !request.no_check && plan.problem.settings.draft && plan.solution.is_main();
    if has_ended_draft {
        plan.problem.clear_draft()?;
    }
    Ok(Outcome::Delivered(Box::new(Delivery {
        plan,
        made,
        destination: destination.clone(),
        has_ended_draft,
    })))
}

/// Shows an error that is the solution's fault, and passes any other on.
fn blame_solution(error: anyhow::Error) -> Result<Outcome> {
    if let None | Some(Error::JudgesCrates(_) | Error::Setup(_) | Error::Io { .. }) = error.downcast_ref() {
        return Err(error);
    }
    terminal::error(&error);
    if let Some(Error::TooNew(_)) = error.downcast_ref() {
        let remedy = format!("give its version with --rustc, or under {} in Cargo.toml", compiler::TABLE);
        terminal::remark(format!("if the judge has a newer Rust by now, {remedy}"));
    }
    Ok(Outcome::Withheld(Status::SolutionAtFault))
}
