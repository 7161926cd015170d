//! Cuts a statement at its headings.

use super::heading::{is_copy_button, Heading, Topic};

/// A heading and the lines up to the next one.
pub(super) struct Section<'a> {
    pub heading: Heading<'a>,
    /// The heading as it was written, and its line counted from 1.
    pub label: (&'a str, usize),
    lines: Vec<Line<'a>>,
}

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

/// The data of a section, and the line where prose took over from it, if that had to be guessed.
pub(super) struct Block {
    pub text: String,
    pub prose_from: Option<usize>,
}

pub(super) fn split(statement: &str) -> Vec<Section<'_>> {
    let mut sections: Vec<Section> = Vec::new();
    let mut fenced = false;
    for (number, text) in (1..).zip(statement.lines()) {
        let is_data = fenced && sections.last().is_some_and(Section::is_fenced_data);
        if let Some(heading) = Heading::parse(text).filter(|_| !is_data) {
            let inline = Some(Line { number, text: heading.inline }).filter(|line| !line.text.is_empty());
            sections.push(Section { heading, label: (text.trim(), number), lines: Vec::from_iter(inline) });
        } else if let Some(open) = sections.last_mut() {
            open.lines.push(Line { number, text });
        }
        fenced ^= is_fence(text);
    }
    sections
}

impl Section<'_> {
    /// Whether any line is made of words, as the description of a format is.
    pub fn has_words(&self) -> bool {
        let is_assignment = self.heading.inline.contains(" = ");
        !is_assignment && self.lines.iter().any(|line| word_count(line.text) >= 3 || line.text.contains('。'))
    }

    pub fn block(&self) -> Block {
        let mut lines = without_blank_ends(&self.lines);
        if let [button, rest @ ..] = lines {
            if is_copy_button(button.text) && !rest.is_empty() {
                lines = without_blank_ends(rest);
            }
        }
        let is_inline = !self.heading.inline.is_empty();
        let mut prose_from = None;
        if lines.first().is_some_and(|line| is_fence(line.text)) {
            lines = until(&lines[1..], is_fence);
        } else {
            lines = until(lines, |text| is_fence(text) || is_inline && text.trim().is_empty());
            if let Some(start) = start_of_prose(lines).filter(|_| self.heading.topic == Topic::Output) {
                prose_from = Some(lines[start].number);
                lines = without_blank_ends(&lines[..start]);
            }
        }
        Block { text: lines.iter().flat_map(|line| [line.text, "\n"]).collect(), prose_from }
    }

    fn is_fenced_data(&self) -> bool {
        matches!(self.heading.topic, Topic::Input | Topic::Output)
            && without_blank_ends(&self.lines).first().is_some_and(|line| is_fence(line.text))
    }
}

/// AtCoder and USACO explain an output right under it, with no heading. That is the first
/// sentence after data that has none, unless it starts as the data does: `Case #2: It is so.`
fn start_of_prose(lines: &[Line]) -> Option<usize> {
    let first_word = |line: &Line| line.text.split_whitespace().next().map(str::to_owned);
    let start = lines.iter().position(|line| is_sentence(line.text))?;
    (first_word(&lines[start]) != first_word(&lines[0])).then_some(start)
}

fn is_sentence(text: &str) -> bool {
    text.contains('。') || word_count(text) >= 4 && text.trim_end().ends_with(['.', ':'])
}

fn word_count(text: &str) -> usize {
    text.split_whitespace().filter(|word| word.chars().filter(|c| c.is_alphabetic()).count() >= 2).count()
}

fn is_fence(text: &str) -> bool {
    text.trim_start().starts_with("```")
}

fn until<'a, 'b>(lines: &'a [Line<'b>], is_end: impl Fn(&str) -> bool) -> &'a [Line<'b>] {
    &lines[..lines.iter().position(|line| is_end(line.text)).unwrap_or(lines.len())]
}

fn without_blank_ends<'a, 'b>(lines: &'a [Line<'b>]) -> &'a [Line<'b>] {
    let has_text = |line: &Line| !line.text.trim().is_empty();
    match (lines.iter().position(has_text), lines.iter().rposition(has_text)) {
        (Some(first), Some(last)) => &lines[first..=last],
        _ => &[],
    }
}
