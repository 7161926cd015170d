//! Says what a stress test has covered, if it has found no failure.

use crate::ui::report;
use judge_core::grade::Verdict;
use judge_core::process::MIB;
use judge_core::show::{count, printable};
use judge_core::stress::{Coverage, Round, Subject};
use judge_core::suite::Summary;

/// AC only if some answer was checked.
pub fn of(label: &str, subject: &Subject, round: &Round) -> (Verdict, String) {
    let (runs, seed) = (count(round.runs as usize, "run"), round.seed);
    let (verdict, text) = match round.judged_runs {
        0 => (
            Verdict::RAN,
            format!("no crash or time-out in {runs} (seed {seed}). No brute force answered, so wrong answers were not looked for."),
        ),
        judged if judged < round.runs => {
            (Verdict::AC, format!("no failure in {runs}, {judged} of them with the answer judged (seed {seed})"))
        }
        _ => (Verdict::AC, format!("no failure in {runs} (seed {seed})")),
    };
    let headline = format!("{} {}: {text}\n", report::verdict(verdict), printable(label));
    (
        verdict,
        headline + &sizes_covered(subject, &round.coverage) + &last_round(subject, round.largest.as_ref()),
    )
}

/// Says how large the inputs were, and why they were no larger.
fn sizes_covered(subject: &Subject, coverage: &Coverage) -> String {
    let Coverage { largest_size: largest, largest_judged_size: judged, .. } = *coverage;
    let reached = match judged {
        _ if largest == 0 => return String::new(),
        0 => format!("Sizes went up to {largest}."),
        _ if judged == largest => format!("Sizes went up to {largest}, with the answers judged."),
        _ => format!("Sizes went up to {largest}, and answers were judged up to size {judged}."),
    };
    let why = match subject.ceiling.get() {
        ceiling if ceiling <= largest && (judged < largest || !subject.has_largest()) => {
            format!(" The brute force is slow past size {ceiling}, so no larger input was compared.")
        }
        _ if !subject.has_largest() => {
            " No larger size was tried; with --max-size N, sizes go up to N.".to_owned()
        }
        _ => String::new(),
    };
    format!("{reached}{why}\n")
}

fn last_round(subject: &Subject, largest: Option<&(u64, Summary)>) -> String {
    let Some((size, usage)) = largest else { return String::new() };
    let limits = subject.setup.limits;
    let usage = report::usage(usage.longest_time, usage.peak_memory);
    let size = if *size > 0 { format!(" ({size})") } else { String::new() };
    format!(
        "At the largest size{size}: {usage}, of {} ms and {} MiB",
        limits.time.as_millis(),
        limits.memory / MIB
    )
}
