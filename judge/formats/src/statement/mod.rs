//! The examples and limits in a statement's text, as copied from its page or kept as Markdown.

mod heading;
mod limits;
mod section;

use anyhow::{ensure, Result};
use heading::Topic;
use section::Section;

use crate::text::Limit;
use crate::{Case, Package};

pub(crate) const LIMIT: Limit = Limit { mebibytes: 16, of: "a statement" };
const MAX_LINES: usize = 250_000;

pub(crate) fn parse(statement: &str) -> Result<Package> {
    let is_short = statement.lines().nth(MAX_LINES).is_none();
    ensure!(is_short, "it has over {MAX_LINES} lines, the limit for a statement");
    let mut examples = Examples::default();
    for section in section::split(statement) {
        examples.take(section);
    }
    let Examples { pairs, mut notes, waiting, .. } = examples;
    let strays = waiting.iter().filter(|input| input.is_example);
    notes.extend(strays.map(|input| passed_over(&input.section, "it has no output")));
    let cases = pairs.into_iter().map(|(input, output)| Case::example(input, Some(output))).collect();
    Ok(Package { rules: limits::find(statement), cases, notes, ..Package::default() }.without_transcripts())
}

#[derive(Default)]
struct Examples<'a> {
    pairs: Vec<(String, String)>,
    notes: Vec<String>,
    waiting: Vec<Input<'a>>,
    under_examples_heading: bool,
}

/// An input section whose output has not come yet.
struct Input<'a> {
    section: Section<'a>,
    /// Its heading, or the one above it, says so. Otherwise only its content can tell.
    is_example: bool,
}

impl<'a> Examples<'a> {
    fn take(&mut self, section: Section<'a>) {
        let is_example = section.heading.explicit || self.under_examples_heading;
        match section.heading.topic {
            Topic::Examples => self.under_examples_heading = true,
            Topic::Prose => self.under_examples_heading = false,
            Topic::Columns => self.notes.push(passed_over(&section, "its two columns cannot be told apart")),
            Topic::Input => self.waiting.push(Input { section, is_example }),
            Topic::Output => match self.input_of(&section) {
                Some(input) if input.is_example || !input.section.has_words() && !section.has_words() => {
                    self.pair(&input.section, &section);
                }
                _ if is_example => self.notes.push(passed_over(&section, "it has no input")),
                _ => {}
            },
        }
    }

    /// The latest input of the same number, or else the latest of all if either has no number.
    fn input_of(&mut self, output: &Section) -> Option<Input<'a>> {
        let number = output.heading.number;
        let same_number = |input: &Input| number.is_some() && input.section.heading.number == number;
        let latest = || {
            let is_unnumbered = number.is_none() || self.waiting.last()?.section.heading.number.is_none();
            self.waiting.len().checked_sub(1).filter(|_| is_unnumbered)
        };
        let index = self.waiting.iter().rposition(same_number).or_else(latest)?;
        Some(self.waiting.remove(index))
    }

    fn pair(&mut self, input: &Section, output: &Section) {
        let answer = output.block();
        let pair = (input.block().text, answer.text);
        if pair.0.is_empty() {
            // Two columns of a table come out as both headings, then both blocks run together.
            self.notes.push(passed_over(input, "nothing stands between it and its output's heading"));
        } else if !self.pairs.contains(&pair) {
            if pair.1.is_empty() {
                self.notes.push(format!("line {}: this example's output is empty", output.label.1));
            }
            self.pairs.push(pair);
            let guess = |line| format!("line {line}: taken for an explanation, and not for more output");
            self.notes.extend(answer.prose_from.map(guess));
        }
    }
}

fn passed_over(section: &Section, reason: &str) -> String {
    let (heading, line) = section.label;
    format!("line {line}: passed over `{heading}`: {reason}")
}
