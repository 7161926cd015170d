//! Builds the programs that a stress test runs.

use super::{tools, Request};
use crate::build::{self, Profile, Source};
use crate::workspace::settings;
use anyhow::{ensure, Result};
use judge_core::cases;
use judge_core::grade::Toolkit;
use judge_core::show;
use judge_core::stress::{Subject, Written};

pub(super) fn build(request: &Request) -> Result<Subject> {
    let Request { problem, solution, group, .. } = request;
    let folder = problem.cases_folder.join(group.as_str());
    ensure!(group.as_str().is_empty() || folder.is_dir(), "there is no group {}", show::path(&folder));
    let mut setup = build::setup_with(problem, &request.flags)?;
    let is_interactive = Toolkit::new(&setup).is_interactive(group.as_str())?;
    let mut against = request.against.as_deref().map(|name| problem.solution(Some(name))).transpose()?;
    ensure!(
        against.is_none() || !is_interactive,
        "--against has no part here, because the interactor judges each run"
    );
    ensure!(
        against.as_ref().is_none_or(|it| it.source != solution.source),
        "--against names the solution itself"
    );
    let (needs_brute, mut written) = (against.is_none() && !is_interactive, Written::default());
    if needs_brute || request.generator.is_none() {
        let had_kit = setup.kit.is_some();
        written = tools::ask_kit(problem, &mut setup, group)?;
        if !had_kit && setup.kit.is_some() {
            settings::review(&request.flags, &problem.settings.rules, &setup, &problem.cases_folder)?;
        }
    }
    written.brute_reach.take_if(|_| !needs_brute);
    let generator = match &request.generator {
        Some(line) => tools::named_generator(line, problem, &setup)?,
        None if request.is_from_format => tools::from_format(problem, &setup, &written)?,
        None => tools::generator(problem, &setup, &written)?,
    };
    if needs_brute {
        let spare = problem.brute()?.filter(|brute| brute.source != solution.source);
        against = spare.filter(|it| tools::is_used("brute force", &it.source, written.brute_reach.is_some()));
    }

    let source = Source::of(problem, solution, setup.limits);
    let (release, checked) = (source.build(Profile::Release)?, source.build(Profile::CheckedQuietly)?);
    let brute = against.map(|brute| build::brute_force(problem, &brute, &setup)).transpose()?;
    Ok(Subject {
        generator,
        knows_answers: brute.is_some() || written.brute_reach.is_some() || is_interactive,
        brute: brute.map(|brute| brute.hurried(setup.limits.time)),
        max_size: request.max_size,
        ceiling: Default::default(),
        arguments: cases::arguments(&problem.cases_folder, group.as_str())?,
        group: group.clone(),
        setup,
        release,
        checked,
    })
}
