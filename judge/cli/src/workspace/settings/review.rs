//! Finds the rules and the kit's tools that would have no effect.
//!
//! A flag that would have no effect is an error. A stored setting or a kit's tool only gets a warning, unless
//! continuing would skip a check.

use super::Settings;
use crate::ui::terminal;
use anyhow::{bail, ensure, Result};
use judge_core::grade::{Toolkit, Uses};
use judge_core::kit_process::Registered;
use judge_core::parallel::locked;
use judge_core::setup::Setup;
use judge_core::show;
use judge_rules::{Protocol, Rules};
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Mutex;

const COMPARISON_KEYS: [&str; 7] = [
    "tolerance",
    "absolute-tolerance",
    "relative-tolerance",
    "ignore-case",
    "exact-whitespace",
    "by-line",
    "any-order",
];

/// `setup` is made from `flags` and `stored`, and includes any kit. `cases` is the problem's
/// folder of cases.
pub fn review(flags: &Rules, stored: &Rules, setup: &Setup, cases: &Path) -> Result<()> {
    let problem = cases.file_name().map(|name| format!("{}: ", name.display())).unwrap_or_default();
    let warn = |text: String| warn_once(format!("{problem}{text}"));
    let mut toolkit = Toolkit::new(setup);
    let registered = match setup.kit {
        Some(_) => toolkit.with_kit(|kit| Ok(kit.registered.clone()))?,
        None => Vec::new(),
    };
    let groups: BTreeSet<&str> = registered.iter().map(|it| it.group.as_str()).chain([""]).collect();
    let uses = groups.iter().map(|group| toolkit.uses(group)).collect::<Result<Vec<Uses>>>()?;

    let given = keys(flags)?;
    for key in &given {
        let reason = |uses| why_idle(key, flags, setup, uses);
        match (
            reason(&uses[0]),
            groups.iter().zip(&uses).find_map(|(group, uses)| Some((group, reason(uses)?))),
        ) {
            (Some(reason), _) => bail!("--{key} would have no effect: {reason}"),
            (None, Some((group, reason))) => warn(format!("--{key} has no effect in `{group}`: {reason}")),
            (None, None) => {}
        }
    }
    for key in keys(stored)?.difference(&given) {
        if let Some(reason) = why_idle(key, stored, setup, &uses[0]) {
            warn(format!("the setting `{key}` has no effect: {reason}"));
        }
    }
    for (folder, group) in stored.points.iter().filter(|_| cases.is_dir()) {
        for missing in [folder].into_iter().chain(&group.require).filter(|it| !cases.join(it).is_dir()) {
            warn(format!("the setting `points` names `{missing}`, which is no folder of its cases"));
        }
    }
    for group in groups {
        if !group.is_empty() && !cases.join(group).is_dir() {
            warn(format!(
                "kit.rs has tools for a group, but there is no folder {}",
                show::path(&cases.join(group))
            ));
        }
        idle_tools(setup, &mut toolkit, &registered, group)?.into_iter().for_each(warn);
    }
    Ok(())
}

fn keys(rules: &Rules) -> Result<BTreeSet<String>> {
    Ok(Settings::of(rules.clone()).entries()?.into_iter().map(|(key, _)| key).collect())
}

/// Why `key` would have no effect, if that is so. `source` is the flags or the settings that have `key`.
fn why_idle(key: &str, source: &Rules, setup: &Setup, uses: &Uses) -> Option<&'static str> {
    let has_command = setup.checker.is_some() || setup.interactor.is_some();
    Some(match key {
        _ if COMPARISON_KEYS.contains(&key) && !uses.comparison => {
            "a checker or an interactor judges the output"
        }
        "exact-whitespace" | "by-line" | "input-file" | "output-file" | "interactor" | "objective"
            if setup.interface.is_some() =>
        {
            "a LeetCode solution is called with values, and returns one"
        }
        "tolerance" if source.absolute_tolerance.and(source.relative_tolerance).is_some() => {
            "both the absolute and the relative tolerance are given"
        }
        "input-file" | "output-file" if !uses.files => "an interactive solution uses its standard streams",
        // AHC's protocol also says that the inputs need no answers.
        "protocol" if setup.rules.protocol() == Protocol::Kattis && !has_command => {
            "it is for a `checker` or an `interactor` command, and there is none"
        }
        "result-line" if setup.rules.protocol() != Protocol::Ahc && !setup.has_host() => {
            "it is for an `interactor` that has `{solution}`, or for the protocol `ahc`"
        }
        "allow-empty-output" if uses.comparison && setup.interactor.is_none() => "the problem has no checker",
        "checker" if setup.checker.is_none() => "a Kattis interactor is its own checker",
        _ => return None,
    })
}

/// A warning for each of a group's own tools that is never called. A second checker or interactor is an
/// error.
fn idle_tools(
    setup: &Setup,
    toolkit: &mut Toolkit,
    registered: &[Registered],
    group: &str,
) -> Result<Vec<String>> {
    let place = if group.is_empty() { String::new() } else { format!(" for `{group}`") };
    let times = |tool: &str| registered.iter().filter(|it| it.group == group && it.tool == tool).count();
    let tools = toolkit.kit_tools(group)?;
    let mut lines = Vec::new();
    for (tool, is_there, command) in
        [("checker", tools.checker, &setup.checker), ("interactor", tools.interactor, &setup.interactor)]
    {
        ensure!(times(tool) < 2, "kit.rs registers more than one {tool}{place}, and only one could run");
        if is_there && command.is_some() {
            lines.push(format!("the {tool} in kit.rs is not run: the `{tool}` command takes its place"));
        }
    }
    for tool in ["generator", "brute"].into_iter().filter(|tool| times(tool) > 1) {
        lines.push(format!("kit.rs registers more than one `{tool}`{place}, and only one is used"));
    }
    if times("brute") > 0 && tools.interactor && setup.interactor.is_none() {
        lines.push(format!(
            "the brute force{place} in kit.rs has no effect: a kit's interactor reads no answer"
        ));
    }
    Ok(lines)
}

/// One command may work out a problem's rules several times.
fn warn_once(text: String) {
    static GIVEN: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if locked(&GIVEN).insert(text.clone()) {
        terminal::warn(text);
    }
}
