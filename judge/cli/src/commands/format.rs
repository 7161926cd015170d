//! `judge format`.

use crate::ui::{report, terminal, Status};
use crate::workspace::input::{self, State, Trust};
use crate::workspace::{Problem, Workspace};
use anyhow::{Context, Result};
use judge_core::cases::Case;
use judge_core::show::{self, printable};
use judge_input::{Breach, Format};
use serde_json::json;

const SKETCH: [&str; 5] = [
    "t: 1 <= t <= 10^4",
    "repeat t tests",
    "  n: 1 <= n <= 2*10^5",
    "  a[n]: -10^9 <= a <= 10^9",
    "sum(n) <= 2*10^5",
];

/// Show a problem's input format and its state, and check each case against it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge format d           exits with 2 if a case breaks the format
  judge format d --code    the Rust that reads this input")]
pub struct Args {
    /// The problem [default: the problem whose folder you are in]
    problem: Option<String>,
    /// Print the code that reads the input, and nothing else
    #[arg(long, conflicts_with = "json")]
    code: bool,
    /// Print one JSON object, and nothing else
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct CheckedCase {
    case: String,
    fits: bool,
    /// The line and the rule that it breaks.
    message: Option<String>,
}

impl CheckedCase {
    fn of((case, breach): (&Case, Option<Breach>)) -> Self {
        let message = breach.map(|breach| printable(breach.to_string()));
        Self { case: case.name.clone(), fits: message.is_none(), message }
    }
}

pub fn run(args: Args) -> Result<Status> {
    let problem = Workspace::find()?.problem_or_current(args.problem.as_deref())?;
    let format = problem.input_format()?;
    if args.code {
        let format = format.with_context(|| format!("there is no {}", show::path(&problem.format_file())))?;
        let code = format.reading_code().context("a LeetCode solution reads no input")?;
        terminal::say(code.functions().trim_end());
        return Ok(Status::Passed);
    }
    let trust = problem.trust_in(format.as_ref())?;
    let cases = match &format {
        Some(format) => {
            input::check(format, &problem.judges_cases()?)?.into_iter().map(CheckedCase::of).collect()
        }
        None => Vec::new(),
    };
    if args.json {
        let unread = format.as_ref().map_or(&[][..], Format::unread);
        terminal::say(
            json!({ "state": trust.state, "unread": unread, "doubts": trust.doubts, "cases": cases }),
        );
    } else if let Some(format) = &format {
        say(&problem, format, &trust, &cases);
    } else {
        let title = format!(
            "Add its page with `judge add`, or write {} like this",
            show::path(&problem.format_file())
        );
        terminal::say(format_args!("none: {} has no input format", problem.name));
        terminal::say(
            report::section(&title, &SKETCH.map(String::from)) + "  docs/input-format.md has the notation.",
        );
    }
    Ok(if cases.iter().all(|case| case.fits) { Status::Passed } else { Status::SetUpAtFault })
}

fn say(problem: &Problem, format: &Format, trust: &Trust, cases: &[CheckedCase]) {
    let lines = Vec::from_iter(format.to_string().lines().map(printable));
    terminal::say(report::section(&show::path(&problem.format_file()), &lines).trim_end());
    terminal::say(match trust.state {
        State::Complete => "complete: every value has its bounds, and no sentence is unread",
        State::Partial => "partial: an input that fits may still be invalid",
        State::None => "none: it does not read the examples",
    });
    // The unread sentences come first, and the file has just shown them.
    trust
        .doubts
        .iter()
        .skip(format.unread().len())
        .for_each(|doubt| terminal::say(format_args!("    {doubt}")));
    let fitting = cases.iter().filter(|case| case.fits).count();
    terminal::say(format_args!("it fits {fitting} of {}", show::count(cases.len(), "case")));
    for CheckedCase { case, message, .. } in cases {
        message.iter().for_each(|message| terminal::say(format_args!("    {}: {message}", printable(case))));
    }
}
