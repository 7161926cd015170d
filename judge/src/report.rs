//! Outcomes as people and scripts read them.

use crate::cases::Case;

use crate::grade::{Outcome, Verdict};
use crate::process::MIB;
use crate::terminal::printable;
use console::{style, StyledObject};
use std::time::Duration;

/// One line of `judge test --json`.
pub fn json(problem: &str, case: &Case, outcome: &Outcome) -> String {
    #[derive(serde::Serialize)]
    struct Line<'a> {
        problem: &'a str,
        case: &'a str,
        verdict: Verdict,
        time_ms: u128,
        memory_kib: Option<u64>,
        message: &'a str,
    }
    let Outcome { verdict, time, peak_memory, ref message, .. } = *outcome;
    let memory_kib = peak_memory.map(|bytes| bytes / 1024);
    let line = Line { problem, case: &case.name, verdict, time_ms: time.as_millis(), memory_kib, message };
    serde_json::to_string(&line).expect("plain fields always serialise")
}

pub fn verdict(verdict: Verdict) -> StyledObject<String> {
    let text = style(format!("{verdict:3}")).bold();
    match verdict {
        Verdict::AC => text.green(),
        Verdict::JE => text.magenta(),
        Verdict::WA | Verdict::RE => text.red(),
        Verdict::TLE | Verdict::MLE | Verdict::OLE => text.yellow(),
    }
}

/// `12 ms, 2.1 MiB`.
pub fn usage(time: Duration, peak_memory: Option<u64>) -> String {
    let memory = peak_memory.map(|bytes| format!("{:.1} MiB", bytes as f64 / MIB as f64));
    format!("{} ms, {}", time.as_millis(), memory.as_deref().unwrap_or("memory not measured"))
}

/// The verdict, what it is of, the measurements and the reason, on one line.
pub fn headline(subject: &str, outcome: &Outcome) -> String {
    let usage = style(format!("({})", usage(outcome.time, outcome.peak_memory))).dim();
    let line = format!("{} {} {usage}  {}", verdict(outcome.verdict), printable(subject), outcome.message);
    line.trim_end().to_owned()
}

/// The input, and whatever else there is to show for a failure.
pub fn details(input: &[String], outcome: &Outcome) -> String {
    let evidence = &outcome.evidence;
    let sections = [
        ("input", input),
        ("expected", &evidence.expected),
        ("output", &evidence.output),
        ("end of the dialogue", &evidence.transcript),
        ("end of standard error", &evidence.stderr),
    ];
    sections.into_iter().map(|(title, lines)| section(title, lines)).collect()
}

/// Indented lines under a title, or nothing if there are none.
pub fn section(title: &str, lines: &[String]) -> String {
    let title = (!lines.is_empty()).then(|| format!("  {}\n", style(format!("{title}:")).cyan()));
    title.into_iter().chain(lines.iter().map(|line| format!("    {line}\n"))).collect()
}
