//! A problem's rules, with the programs that they need built.

use super::kit;
use crate::settings::{self, RuleSettings};
use crate::workspace::Problem;
use anyhow::{Context, Result};
use judge_core::rules::Rules;

/// The problem's rules, with `flags` in place of the settings that they name.
pub fn rules(problem: &Problem, flags: &RuleSettings) -> Result<Rules> {
    rules_of_each(&[problem], flags)?.remove(0)
}

/// The same for many problems, whose kits are built together. A fault in one leaves the others.
pub fn rules_of_each(problems: &[&Problem], flags: &RuleSettings) -> Result<Vec<Result<Rules>>> {
    let needs_kit: Vec<bool> = problems.iter().map(|problem| kit::may_judge(problem)).collect();
    let with_kits: Vec<&Problem> =
        problems.iter().zip(&needs_kit).filter(|it| *it.1).map(|it| *it.0).collect();
    let mut kits = kit::kits(&with_kits)?.into_iter();
    let resolve = |(problem, needs_kit): (&&Problem, bool)| {
        let kit = needs_kit.then(|| kits.next()).flatten().transpose()?;
        let rules = settings::resolve(flags, &problem.settings.rules, &problem.folder);
        Ok(Rules { kit, ..rules.with_context(|| format!("the rules of {}", problem.name))? })
    };
    Ok(problems.iter().zip(needs_kit).map(resolve).collect())
}
