//! What a tool such as ICPC's `testing_tool.py` means by its exit status and its words.
//!
//! These tools are written for a person to read, and many exit with 0 after they have reported an error.

use super::decision::{by_testlib, Decided, Decision};
use crate::excerpt;
use judge_rules::Objective;

const COMPLAINTS: &str =
    "assertionerror error fail failed failure illegal incorrect invalid rejected traceback wa wrong";
const COMPLAINING_PHRASES: [&str; 2] = ["wrong answer", "too many"];

/// What a tool has printed.
pub struct Report<'a> {
    pub stdout: &'a str,
    pub stderr: &'a str,
    pub result_line: Option<&'a str>,
}

impl Report<'_> {
    pub fn decision(&self, status: i32, objective: Option<Objective>) -> Decided {
        let lacks_result = self.result_line.is_some() && !self.lines().any(|line| self.is_result(line));
        match status {
            0 if lacks_result => Ok(Decision::Wrong),
            0 if self.complaint().is_some() => {
                Err("exit status 0 contradicts its message; see `result-line` in docs/problems.md".to_owned())
            }
            _ => by_testlib(status, self.stderr, objective),
        }
    }

    /// The line that best says what went wrong.
    pub fn message(&self) -> String {
        let line = last_line(self.stderr).or_else(|| self.complaint()).or_else(|| last_line(self.stdout));
        excerpt::shortened(line.unwrap_or_default())
    }

    fn lines(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.stdout.lines().chain(self.stderr.lines())
    }

    fn is_result(&self, line: &str) -> bool {
        self.result_line.is_some_and(|start| line.trim_start().starts_with(start.trim()))
    }

    /// The dialogue is printed too, and may hold any word. So in general only the start of a sentence counts. In a
    /// last line, any word does.
    fn complaint(&self) -> Option<&str> {
        let last_lines = [self.stdout, self.stderr].into_iter().filter_map(last_line);
        let bad_ends = last_lines.filter(|line| words(line).any(is_complaint));
        self.lines().rev().filter(|line| complains(line)).chain(bad_ends).find(|line| !self.is_result(line))
    }
}

fn complains(line: &str) -> bool {
    let is_plain_word = line.chars().all(char::is_lowercase);
    let first_word = words(line.trim_start_matches([' ', '[', ']', '*', '!', '-'])).next();
    first_word.is_some_and(is_complaint) && !is_plain_word
        || COMPLAINING_PHRASES.iter().any(|phrase| line.to_lowercase().contains(phrase))
}

fn is_complaint(word: &str) -> bool {
    COMPLAINTS.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|it: char| !it.is_alphanumeric())
}

fn last_line(text: &str) -> Option<&str> {
    text.lines().map(str::trim).rfind(|line| !line.is_empty())
}
