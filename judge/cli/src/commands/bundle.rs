//! `judge bundle`.

use crate::submit::browser::Page;
use crate::submit::destination::Destination;
use crate::submit::plan::{host_of, Request};
use crate::submit::size::Size;
use crate::submit::{self, clipboard, judges, Delivery, Outcome};
use crate::ui::{report, terminal, Status};
use crate::workspace::Workspace;
use anyhow::Result;
use clap::builder::PossibleValuesParser;
use console::style;
use judge_core::grade::Verdict;
use judge_core::show;
use leetcode_driver::RECORD;
use std::path::PathBuf;

/// Write a solution as one checked file
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge bundle swim                           writes target/submit/swim.rs
  judge bundle swim --for leetcode --copy     `impl Solution`, on the clipboard too
  judge bundle maze --for codeforces -o -     prints it
  judge bundle swim --group blocked           the variant for cases/swim/blocked/args")]
pub struct Args {
    /// The problem to bundle [default: the problem whose folder you are in]
    problem: Option<String>,
    /// Bundle this Rust file of solutions/ in place of src/main.rs
    #[arg(long, value_name = "NAME")]
    solution: Option<String>,
    /// The judge whose edition, size limit and crates apply [default: the problem's `for`, or its URL's]
    #[arg(long = "for", value_name = "JUDGE", value_parser = PossibleValuesParser::new(judges::names()))]
    judge: Option<String>,
    /// Where to write the bundle, or - to print it [default: target/submit/PROBLEM.rs]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Build in the `args` of this folder of cases, since a judge passes none
    #[arg(long, value_name = "DIR")]
    group: Option<PathBuf>,
    /// Remove every comment, and every space that is not needed
    #[arg(long)]
    minify: bool,
    /// The judge's version of Rust, as in 1.84, or the compiler to check with: a path, or a toolchain as in +1.75
    #[arg(long, value_name = "RUST")]
    rustc: Option<PathBuf>,
    /// Put the bundle on the clipboard too
    #[arg(long)]
    copy: bool,
    /// Open the problem's page once the bundle is written
    #[arg(long)]
    open: bool,
    /// Do not run the cases on the bundle
    #[arg(long)]
    no_check: bool,
    /// Make and check the bundle, but do not write it, so that the next `bundle` does not have to wait
    #[arg(long, hide = true, conflicts_with_all = ["output", "copy", "open", "no_check"])]
    ahead: bool,
    /// Used by `judge live` to describe the bundle in one line
    #[arg(long, hide = true)]
    brief: bool,
}

pub fn run(args: Args) -> Result<Status> {
    let Args { problem, solution, judge, output, group, minify, rustc, copy, open, no_check, ahead, brief } =
        args;
    let request = Request { problem, solution, judge, output, group, rustc, minify, open, no_check, ahead };
    let delivery = match submit::bundle(&Workspace::find()?, &request)? {
        Outcome::Delivered(delivery) => delivery,
        Outcome::Withheld(status) => return Ok(status),
    };
    let say = |line: &str| match delivery.destination {
        Destination::StandardOutput => terminal::note(line),
        _ => terminal::say(line),
    };
    let lines = if brief { vec![describe_briefly(&delivery)] } else { describe(&delivery) };
    lines.iter().for_each(|line| say(line));
    if copy {
        say(clipboard::copy(&delivery.made.fitted.bundle.source)?);
    }
    if open {
        Page::of(&delivery.plan.problem)?.open()?;
    }
    Ok(Status::Passed)
}

fn describe_briefly(Delivery { plan, made, .. }: &Delivery) -> String {
    let check = match &made.extent {
        Some(extent) => format!("it passed {extent}"),
        None => "it compiles, but it is unchecked".to_owned(),
    };
    let bundle = &made.fitted.bundle;
    let judge = if plan.judge.is_named() { plan.judge.name } else { "no named judge" };
    format!("{check} ({}, edition {}, for {judge})", Size::Bytes(bundle.source.len()), bundle.edition)
}

fn describe(Delivery { plan, made, destination, has_ended_draft }: &Delivery) -> Vec<String> {
    let (problem, judge, bundle) = (&plan.problem, plan.judge, &made.fitted.bundle);
    let name = show::printable(plan.solution.label(problem));
    let mut lines = vec![match &made.extent {
        Some(extent) => {
            let accepted = report::verdict(Verdict::AC);
            format!("{accepted} {name}: the bundle passed {extent} on rustc {}", plan.compiler.version)
        }
        None => {
            format!("{} {name}: the bundle is unchecked; no case was run on it", style("??").yellow().bold())
        }
    }];
    let place = destination.path().map_or("printed".to_owned(), show::path);
    let gap = if judge.is_named() { "" } else { ", checked for no judge; name one with --for JUDGE" };
    lines.push(format!("{place}: {}, edition {}{gap}", Size::Bytes(bundle.source.len()), bundle.edition));
    if made.is_cached {
        lines.push("nothing has changed since that check, so it was not repeated".to_owned());
    }
    lines.extend(made.fitted.shrinking.clone());
    let record = problem.folder.join(RECORD);
    if judge.calls_adapter && !record.exists() {
        let remedy = format!("paste LeetCode's starter code into {}", show::path(&record));
        lines.push(format!("to have the method's name and types checked too, {remedy}"));
    }
    if !plan.arguments.is_empty() {
        lines.push(format!("`{}` is built in", show::printable(plan.arguments.join(" "))));
    }
    if *has_ended_draft {
        lines.push(format!("{name} is no longer a draft, so the test suite now runs it"));
    }
    if let Some(url) = problem.settings.url.as_ref().map(show::printable) {
        lines.push(match host_of(problem).filter(|host| host.calls_adapter && !judge.calls_adapter) {
            Some(host) => format!("this one reads standard input; {url} takes `--for {}`", host.name),
            None => format!("submit it at {url}"),
        });
    }
    lines
}
