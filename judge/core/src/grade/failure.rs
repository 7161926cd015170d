//! Turns the way that a run ended into a verdict, before its output is examined.

use super::outcome::Ruling;
use super::{Graded, Outcome, Ran, Verdict};
use crate::compare::Remedy;
use crate::excerpt;
use crate::process::{granted_stack, signal_name, End, Limit, Limits, Run};
use crate::show::mebibytes as mib;
use std::path::PathBuf;

const WINDOWS_STACK_OVERFLOW: End = End::Status(0xC000_00FD_u32 as i32);
/// What Rust, C++, and Java or Python print when an allocation is refused.
const REFUSED_MEMORY: [&str; 3] = ["memory allocation of ", "std::bad_alloc", "MemoryError"];
/// What Rust and Python print when an environment variable is missing. HackerRank's starter code needs
/// `OUTPUT_PATH`.
const MISSING_VARIABLE: [&str; 2] = ["NotPresent", "KeyError: 'OUTPUT_PATH'"];
const OUTPUT_PATH: Remedy = Remedy {
    condition: "it writes to the file that OUTPUT_PATH names, as on HackerRank",
    flag: "--output-file output.txt",
};

pub fn graded(run: &Run, limits: &Limits, stderr: &[u8], output: PathBuf) -> Graded {
    let ran = measured(run, stderr, output);
    let stderr = String::from_utf8_lossy(stderr);
    if let Some(message) = stack_overflow(run, limits, &stderr) {
        return Graded::Judged(Outcome {
            overflowed_stack: true,
            ..ran.ruled(Ruling::new(Verdict::RE, message))
        });
    }
    match failure(run, limits, &stderr) {
        Some((Verdict::RE, message)) if MISSING_VARIABLE.iter().any(|words| stderr.contains(words)) => {
            Graded::Judged(Outcome { verdict: Verdict::RE, ..ran.missed(message, Some(OUTPUT_PATH)) })
        }
        Some((verdict, message)) => Graded::Judged(ran.ruled(Ruling::new(verdict, message))),
        None => Graded::Unchecked(ran),
    }
}

pub fn measured(run: &Run, stderr: &[u8], output: PathBuf) -> Ran {
    let time = run.cpu.unwrap_or(run.elapsed);
    Ran { time, peak_memory: run.peak_memory, stderr: excerpt::last_lines(stderr), output }
}

fn last_words<'a>(run: &Run, stderr: &'a str, words: &str) -> Option<&'a str> {
    let crashed = !matches!(run.end, End::Status(0) | End::Stopped);
    stderr.lines().rfind(|line| crashed && line.contains(words))
}

fn stack_overflow(run: &Run, limits: &Limits, stderr: &str) -> Option<String> {
    match last_words(run, stderr, "has overflowed its stack") {
        Some(report) if !report.contains("'main'") => {
            Some("stack overflow, in a thread whose stack the program chose".to_owned())
        }
        None if run.end != WINDOWS_STACK_OVERFLOW => None,
        _ if !run.has_limits_stack => Some(
            "stack overflow; on Windows, a command with arguments keeps the stack that it was linked with"
                .to_owned(),
        ),
        _ => Some(format!("stack overflow; {}", stack_limit(limits))),
    }
}

fn stack_limit(limits: &Limits) -> String {
    match granted_stack(limits.stack) {
        granted if granted < limits.stack => {
            format!("the stack's limit is {}, since the system allows no more (`ulimit -Hs`)", mib(granted))
        }
        granted => format!("the stack's limit is {}", mib(granted)),
    }
}

pub fn failure(run: &Run, limits: &Limits, stderr: &str) -> Option<(Verdict, String)> {
    const SIGSEGV: End = End::Signal(11);
    let seconds = format!("{} s", limits.time.as_secs_f64());
    let last_words = |words| last_words(run, stderr, words);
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
        None => match REFUSED_MEMORY.into_iter().find_map(last_words) {
            Some(refusal) => (Verdict::MLE, refusal.trim().to_owned()),
            None if run.end == SIGSEGV && granted_stack(limits.stack) < limits.stack => {
                (Verdict::RE, format!("{}; {}", ending(run.end), stack_limit(limits)))
            }
            None => (Verdict::RE, panic_message(stderr).unwrap_or_else(|| ending(run.end))),
        },
    })
}

pub fn was_idle(run: &Run) -> bool {
    run.cpu.is_some_and(|cpu| cpu < run.elapsed / 10)
}

pub fn ending(end: End) -> String {
    match end {
        WINDOWS_STACK_OVERFLOW => "stack overflow".to_owned(),
        End::Status(status) => match status as u32 {
            0xC000_0005 => "a bad memory access".to_owned(),
            0xC000_0094 => "a division by zero".to_owned(),
            0xC000_0409 => "aborted".to_owned(),
            code @ 0x8000_0000.. => format!("exit status {code:#X}"),
            _ => format!("exit status {status}"),
        },
        End::Signal(signal) => format!("killed by {}", signal_name(signal)),
        End::Stopped => "stopped".to_owned(),
    }
}

/// The first panic's message. If a thread panics, the `join` panics too, but the thread's message is the
/// useful one.
fn panic_message(stderr: &str) -> Option<String> {
    let mut lines = stderr[stderr.find("panicked at ")?..].lines();
    Some(excerpt::shortened(&format!("{} {}", lines.next()?, lines.next().unwrap_or_default())))
}
