//! What the official tools of an AtCoder Heuristic Contest (AHC) mean by their exit status and their words.
//!
//! A valid output gets a line with its score. The tools of each contest refuse an output in a way of their own: with
//! the score 0, with only a message, with the exit status 1, or with a crash.

use super::decision::{Decided, Decision};
use super::failure;
use crate::excerpt;
use crate::process::End;
use crate::score::Score;
use judge_rules::{Objective, SCORE};

/// How the tools start a line about a fault in the set-up.
const OWN_FAULTS: [&str; 4] = ["usage", "[ie]", "no such file", "failed to execute"];
/// How Rust and Python start the report of a crash.
const CRASHES: [&str; 2] = ["panicked at", "Traceback (most recent"];

/// What a tool has printed.
pub struct Report<'a> {
    result_line: &'a str,
    score: Option<Score>,
    other_lines: Vec<&'a str>,
}

impl<'a> Report<'a> {
    pub fn new(printed: &'a str, result_line: &'a str) -> Self {
        // An error message may quote the solution's output, which could hold a false score. So a zero always wins.
        let scores = || printed.lines().filter_map(|line| score_in(line, result_line));
        let score = scores().find(|&score| score == Score::ZERO).or_else(|| scores().next_back());
        let is_other = |line: &&str| !line.is_empty() && score_in(line, result_line).is_none();
        Self { result_line, score, other_lines: printed.lines().map(str::trim).filter(is_other).collect() }
    }

    /// Every line except the score, joined into one line.
    pub fn message(&self) -> String {
        excerpt::as_one_line(self.other_lines.join("\n").as_bytes())
    }

    /// The report of a crash that came before any score. It leaves out the thread, whose number always differs.
    pub fn crash(&self) -> Option<String> {
        let text = self.other_lines.join("\n");
        let start = CRASHES.iter().find_map(|words| text.find(words)).filter(|_| self.score.is_none())?;
        Some(text[start..].to_owned())
    }

    /// A 0 without a message can be a real score, but only if a higher score is better.
    pub fn decision(&self, status: i32, objective: Option<Objective>) -> Decided {
        let is_own_fault = |line: &&str| OWN_FAULTS.iter().any(|it| line.to_lowercase().starts_with(it));
        let is_silent = self.other_lines.is_empty();
        match (status, self.score, self.crash()) {
            (0, Some(score), _) if score > Score::ZERO || objective == Some(Objective::Max) && is_silent => {
                Ok(Decision::Right(Some(score)))
            }
            (_, Some(score), _) if status == 0 || score == Score::ZERO => Ok(Decision::Wrong),
            // The solution ended before the dialogue had.
            (_, None, Some(crash)) if crash.contains("BrokenPipe") => Ok(Decision::Wrong),
            (0, None, _)
                if is_silent || self.other_lines.iter().any(|it| is_own_fault(it) || is_figure(it)) =>
            {
                Err(format!("it printed no line `{}`, which is the setting `result-line`", self.result_line))
            }
            (0 | 1, None, None) if !self.other_lines.iter().any(is_own_fault) => Ok(Decision::Wrong),
            _ => Err(failure::ending(End::Status(status))),
        }
    }
}

/// The spaces between the words of `result_line` do not matter.
fn score_in(line: &str, result_line: &str) -> Option<Score> {
    let (before, after) = result_line.split_once(SCORE)?;
    let rest =
        before.split_whitespace().try_fold(line.trim(), |rest, word| rest.trim_start().strip_prefix(word))?;
    Score::parse(rest.strip_suffix(after.trim())?.trim())
}

/// Whether the line looks like a score of another form, as `12` and `Total Cost = 12` do.
fn is_figure(line: &str) -> bool {
    let (label, number) = line.split_once('=').unwrap_or(("", line));
    let is_label =
        label.split_whitespace().count() <= 2 && label.chars().all(|it| it.is_alphabetic() || it == ' ');
    is_label && Score::parse(number.trim()).is_some()
}
