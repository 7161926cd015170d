//! Pairs each input with its output.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::block::Block;
use super::ending::Habits;
use super::heading::Topic;
use super::literal::{self, Shape};
use super::page::Line;
use super::rules::streams;
use super::section::Section;
use super::wording::{self, Wording};

pub(super) struct Example {
    pub input: String,
    pub output: String,
    pub shape: Shape,
}

#[derive(Default)]
pub(super) struct Examples {
    pub found: Vec<Example>,
    /// The numbers of the lines that are data.
    pub data: Vec<RangeInclusive<usize>>,
    pub notes: Vec<String>,
}

/// An input or an output.
struct Half<'a> {
    section: &'a Section<'a>,
    block: Block<'a>,
}

impl Examples {
    /// `description_above` gives the prose above a line.
    pub fn find(sections: &[Section], description_above: impl Fn(usize) -> String) -> Self {
        let mut examples = Self::default();
        let pairs = examples.pair(sections);
        let Some(start) = pairs.first().map(|(input, _)| input.section.heading.line.number) else {
            return examples;
        };
        let is_explained = |section: &Section| {
            section.heading.line.number > start && section.heading.topic == Topic::Explanation
        };
        let outputs = pairs.iter().map(|(_, output)| &output.block);
        let habits = Habits::of(&description_above(start), outputs, sections.iter().any(is_explained));
        let mut seen = HashSet::new();
        for (input, output) in &pairs {
            let (example, notes) = examples.read(input, output, &habits);
            if seen.insert((example.input.clone(), example.output.clone())) {
                examples.found.push(example);
                examples.notes.extend(notes);
            }
        }
        examples
    }

    fn pair<'a>(&mut self, sections: &'a [Section<'a>]) -> Vec<(Half<'a>, Half<'a>)> {
        let (mut pairs, mut waiting) = (Vec::new(), Vec::new());
        for section in sections {
            match section.heading.topic {
                Topic::Columns if section.is_example => {
                    self.pass_over(section, "its two columns cannot be told apart");
                }
                Topic::Input => waiting.push(section),
                Topic::Output => match take_input(&mut waiting, section) {
                    Some(input) => {
                        let pair = (Half::of(input), Half::of(section));
                        if self.is_example(&pair.0, &pair.1) {
                            pairs.push(pair);
                        }
                    }
                    None if section.is_example => self.pass_over(section, "it has no input"),
                    None => {}
                },
                _ => {}
            }
        }
        for input in waiting.into_iter().filter(|input| input.is_example) {
            self.pass_over(input, "it has no output");
        }
        pairs
    }

    /// Bare `Input` and `Output` headings also stand above the format's description, and above file names.
    fn is_example(&mut self, input: &Half, output: &Half) -> bool {
        let is_marked = input.section.is_example || output.section.is_example;
        if input.block.lines.is_empty() {
            // Two columns of a table come out as both headings, then both blocks run together.
            if is_marked {
                self.pass_over(input.section, "nothing stands between it and its output's heading");
            }
            return false;
        }
        if input.section.is_example || literal::is_arguments(&input.text()) && output.starts_as_literal() {
            return true;
        }
        let is_described = input.block.lines.iter().chain(output.block.lines.first()).any(is_sentence);
        if is_described || streams::is_name(input.block.lines[0].text) {
            if output.section.is_example {
                self.pass_over(output.section, "it has no input");
            }
            return false;
        }
        let has_words = |line: &Line| wording::words(line.text).nth(2).is_some();
        let is_doubtful = input.block.lines.iter().chain(output.block.lines.first()).any(has_words);
        if is_doubtful {
            self.pass_over(input.section, "it may describe the format, since no `Example` stands above it");
        }
        !is_doubtful
    }

    /// The example, and the notes on it.
    fn read(&mut self, input: &Half, output: &Half, habits: &Habits) -> (Example, Vec<String>) {
        let (input_text, output_text) = (input.text(), output.text());
        self.mark_as_data(&input.block.lines);
        let is_inline = !input.section.heading.inline.is_empty();
        let has_literals =
            literal::is_arguments(&input_text) || is_inline && input_text.starts_with(['[', '"']);
        if let Some(answer) = has_literals.then(|| literal::answer(&output_text)).flatten() {
            let lines = &output.block.lines[..answer.literal.lines().count()];
            self.mark_as_data(lines);
            let remark = lines.last().zip(answer.remark).map(|(line, text)| Line { text, ..*line });
            let example = Example {
                shape: literal::shape(&input_text, answer.literal),
                input: literal::arguments(&input_text),
                output: literal::tidy(answer.literal),
            };
            return (example, Vec::from_iter(remark.map(|line| line.note("left out, after the answer"))));
        }
        let ending = habits.ending(&output.section.heading, &input.block, &output.block);
        self.mark_as_data(ending.lines);
        let last = ending.lines.last().map_or(output.section.heading.line.number, |line| line.number);
        let lookalikes = [input, output].into_iter().filter_map(|half| half.section.lookalike);
        let lookalikes = lookalikes.filter(|line| line.number <= last);
        let mut notes: Vec<_> =
            lookalikes.map(|line| line.note("taken for data, and not for a heading")).collect();
        notes.extend(ending.guess);
        if ending.lines.is_empty() {
            notes.push(format!("line {last}: this example's output is empty"));
        }
        (Example { input: input_text, output: output.block.text(ending.lines), shape: Shape::Text }, notes)
    }

    fn mark_as_data(&mut self, lines: &[Line]) {
        self.data.extend(lines.first().zip(lines.last()).map(|(first, last)| first.number..=last.number));
    }

    fn pass_over(&mut self, section: &Section, reason: &str) {
        let line = section.heading.line;
        self.notes.push(format!("line {}: passed over `{}`: {reason}", line.number, line.start()));
    }
}

impl<'a> Half<'a> {
    fn of(section: &'a Section<'a>) -> Self {
        Self { section, block: Block::of(section) }
    }

    fn text(&self) -> String {
        self.block.text(&self.block.lines)
    }

    fn starts_as_literal(&self) -> bool {
        !self.section.heading.inline.is_empty() || literal::answer(&self.text()).is_some()
    }
}

fn is_sentence(line: &Line) -> bool {
    wording::of(line.text) >= Wording::Sentence
}

/// The latest input of the same number, or else the latest of all if either has no number.
fn take_input<'a>(waiting: &mut Vec<&'a Section<'a>>, output: &Section) -> Option<&'a Section<'a>> {
    let number = output.heading.number;
    let same_number = |input: &&Section| number.is_some() && input.heading.number == number;
    let latest = || {
        let is_unnumbered = number.is_none() || waiting.last()?.heading.number.is_none();
        waiting.len().checked_sub(1).filter(|_| is_unnumbered)
    };
    let index = waiting.iter().rposition(same_number).or_else(latest)?;
    Some(waiting.remove(index))
}
