//! What a run's ending means, before any look at its answer.

use super::{Evidence, Outcome, Verdict};
use crate::excerpt;
use crate::process::{signal_name, End, Limit, Limits, Run, MIB};

pub fn outcome_of(run: &Run, limits: &Limits, stderr: Vec<u8>) -> Outcome {
    let mut outcome = Outcome {
        time: run.cpu.unwrap_or(run.elapsed),
        peak_memory: run.peak_memory,
        evidence: Evidence { stderr: excerpt::last_lines(&stderr), ..Evidence::default() },
        ..Outcome::default()
    };
    if let Some((verdict, message)) = failure(run, limits, &String::from_utf8_lossy(&stderr)) {
        outcome.fail(verdict, message);
    }
    outcome
}

pub fn failure(run: &Run, limits: &Limits, stderr: &str) -> Option<(Verdict, String)> {
    let mib = |bytes: u64| format!("{} MiB", (bytes as f64 / MIB as f64 * 1000.0).round() / 1000.0);
    let seconds = format!("{} s", limits.time.as_secs_f64());
    let crashed = !matches!(run.end, End::Status(0) | End::Stopped);
    let last_words = |words: &str| stderr.lines().rfind(|line| crashed && line.contains(words));

    if last_words("has overflowed its stack").is_some() {
        return Some((Verdict::RE, format!("stack overflow; the stack's limit is {}", mib(limits.stack))));
    }
    Some(match run.exceeded {
        Some(Limit::Time) if was_idle(run) => {
            (Verdict::TLE, format!("ran past {seconds}, mostly asleep or waiting"))
        }
        Some(Limit::Time) => (Verdict::TLE, format!("ran past {seconds}")),
        Some(Limit::Memory) => (Verdict::MLE, format!("used more than {}", mib(limits.memory))),
        Some(Limit::Output) => (Verdict::OLE, format!("printed more than {}", mib(limits.output))),
        Some(Limit::ErrorOutput) => {
            (Verdict::OLE, format!("printed more than {} on standard error", mib(limits.output)))
        }
        None if run.is_clean() => return None,
        None => match last_words("memory allocation of ").or(last_words("std::bad_alloc")) {
            Some(refusal) => (Verdict::MLE, refusal.trim().to_owned()),
            None => (Verdict::RE, panic_message(stderr).unwrap_or_else(|| ending(run.end))),
        },
    })
}

pub fn was_idle(run: &Run) -> bool {
    run.cpu.is_some_and(|cpu| cpu < run.elapsed / 10)
}

pub fn ending(end: End) -> String {
    const WINDOWS_STACK_OVERFLOW: i32 = 0xC000_00FD_u32 as i32;
    match end {
        End::Status(WINDOWS_STACK_OVERFLOW) => "stack overflow".to_owned(),
        End::Status(status) => format!("exit status {status}"),
        End::Signal(signal) => format!("killed by {}", signal_name(signal)),
        End::Stopped => "stopped".to_owned(),
    }
}

/// The first panic: a thread's, rather than that of the `join` that follows it.
fn panic_message(stderr: &str) -> Option<String> {
    let mut lines = stderr[stderr.find("panicked at ")?..].lines();
    Some(excerpt::shortened(&format!("{} {}", lines.next()?, lines.next().unwrap_or_default())))
}
