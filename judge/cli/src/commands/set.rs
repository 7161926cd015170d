//! `judge set`.

use crate::settings::{self, RuleSettings, Settings};
use crate::status::Status;
use crate::submit::judges;
use crate::terminal;
use crate::workspace::Workspace;
use anyhow::{ensure, Result};
use clap::builder::PossibleValuesParser;
use judge_core::show;

/// Keep rules in a problem's Cargo.toml, or show the ones it has
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge set swim                                    show its settings
  judge set swim --tolerance 1e-6 --for codeforces  change some
  judge set swim --unset tolerance                  back to the default")]
pub struct Args {
    /// The problem [default: the one you stand in]
    problem: Option<String>,
    /// The problem's page
    #[arg(long)]
    url: Option<String>,
    /// The judge that it is bundled for
    #[arg(long = "for", value_name = "JUDGE", value_parser = PossibleValuesParser::new(judges::names()))]
    judge: Option<String>,
    /// Remove a setting, such as `tolerance` or `draft`
    #[arg(long, value_name = "KEY")]
    unset: Vec<String>,
    #[command(flatten)]
    rules: RuleSettings,
}

pub fn run(args: Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let problem = workspace.problem_or_current(args.problem.as_deref())?;
    settings::resolve(&args.rules, &RuleSettings::default(), &problem.folder)?;
    // The narrower tolerances would otherwise hide the new one.
    let narrower =
        ["absolute-tolerance", "relative-tolerance"].into_iter().filter(|_| args.rules.tolerance.is_some());
    let hidden: Vec<&str> = narrower.collect();
    let changes =
        Settings { url: args.url, judge: args.judge, rules: args.rules, ..Settings::default() }.entries()?;

    if !changes.is_empty() || !args.unset.is_empty() {
        problem.edit_settings(|settings| {
            for key in &args.unset {
                ensure!(settings.remove(key).is_some(), "{} has no setting `{key}`", problem.name);
            }
            hidden.into_iter().for_each(|key| drop(settings.remove(key)));
            for (key, mut value) in changes {
                let old = settings.entry(&key).or_insert(toml_edit::Item::None);
                *value.decor_mut() = old.as_value().map(|old| old.decor().clone()).unwrap_or_default();
                *old = value.into();
            }
            Ok(())
        })?;
    }
    let lines = workspace.problem(&problem.name)?.settings.lines()?;
    if lines.is_empty() {
        terminal::say("no settings; the defaults apply");
    }
    lines.iter().for_each(|line| terminal::say(show::printable(line)));
    Ok(Status::Passed)
}
