//! Gives a page to the problems that it is about. A problem is known by its examples, so the page may be that of
//! another problem of the round, or that of the whole contest.

use super::{doubts, input, settings, Import};
use crate::ui::terminal;
use crate::workspace::input::input_of;
use crate::workspace::{imported, Problem};
use anyhow::{ensure, Result};
use judge_core::cases::Group;
use judge_core::imported::Imported;
use judge_draft::Page;
use judge_formats::Package;
use judge_rules::Rules;

/// Returns false if the package is to be added to `problem` in the usual way. `round` has the problems of
/// `judge live`. Those also take the page's rules, because the browser sends only limits.
pub fn share(package: &mut Package, page: &Page, problem: &Problem, round: &[Problem]) -> Result<bool> {
    let (inputs, is_contest) = (input::inputs_of(package)?, page.problems() > 1);
    let mut owners = Vec::new();
    for candidate in if round.is_empty() { std::slice::from_ref(problem) } else { round } {
        let examples = examples_among(candidate, &inputs)?;
        let text = page.text_with(&Vec::from_iter(examples.iter().map(String::as_str)));
        owners.extend(text.map(|text| (candidate, examples, text)));
    }
    if !is_contest && owners.len() > 1 {
        // The easy and the hard version of a problem may have the same examples.
        let text = package.page.as_deref().unwrap_or_default();
        owners.retain(|(owner, ..)| owner.title.as_ref().is_some_and(|title| text.contains(title)));
        owners = if owners.len() == 1 { owners } else { Vec::new() };
    }
    ensure!(
        !is_contest || round.is_empty() || !owners.is_empty(),
        "the page has several problems, and none of them has the examples of a problem of this round"
    );
    if owners.is_empty() || (round.is_empty() && !is_contest) {
        return Ok(false);
    }
    for (owner, examples, text) in owners {
        terminal::say(format_args!("found {} on the page", owner.name));
        let rules = if is_contest {
            input::draft(owner, page, &examples)?;
            judge_formats::read_text(text.as_bytes())?.rules
        } else {
            doubts::settle(package)?;
            Import::new(owner, &Group::default(), None)?.add_with_page(package, Some(page), None)?;
            package.rules.clone()
        };
        imported::add(owner, Imported { needs_checker: rules.needs_checker, ..Imported::default() })?;
        if !round.is_empty() {
            add_rules(owner, &rules)?;
        }
        settings::note_differences(&rules, &Problem::load(&owner.workspace, &owner.name)?)?;
    }
    Ok(true)
}

/// The problem's examples that are among the page's `inputs`. There are none unless its first example is.
fn examples_among(problem: &Problem, inputs: &[String]) -> Result<Vec<String>> {
    let is_on_page = |own: &String| inputs.iter().any(|it| it.split_whitespace().eq(own.split_whitespace()));
    let examples = problem.examples()?.iter().map(input_of).collect::<Result<Vec<_>>>()?;
    Ok(examples.into_iter().take_while(is_on_page).collect())
}

/// Stores each rule that the problem has no setting for.
fn add_rules(problem: &Problem, rules: &Rules) -> Result<()> {
    problem.edit_settings(|table| {
        for (key, value) in settings::to_settings(rules).entries()? {
            if !table.contains_key(&key) {
                terminal::say(format_args!("set {key} = {value}"));
                table.insert(&key, toml_edit::value(value));
            }
        }
        Ok(())
    })
}
