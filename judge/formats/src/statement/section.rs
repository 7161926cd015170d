//! Cuts a statement at its headings, and tells them from data that looks like one.

use anyhow::{ensure, Result};

use super::heading::{Heading, Topic};
use super::page::{without_blank_ends, Line};

const MAX_SECTIONS: usize = 5_000;
/// How many possible headings are looked through for an input's partner.
const LOOKAHEAD: usize = 50;

/// A heading and the lines up to the next one.
pub(super) struct Section<'a> {
    pub heading: Heading<'a>,
    /// Its heading, or the one above it, says so. Otherwise only its content can tell.
    pub is_example: bool,
    pub lines: &'a [Line<'a>],
    /// The first of its lines that was taken for data, though a page might have it as a heading.
    pub lookalike: Option<Line<'a>>,
}

/// A line that reads as a heading, and its index among the page's lines.
type Candidate<'a> = (usize, Heading<'a>);

pub(super) fn split<'a>(lines: &'a [Line<'a>]) -> Result<Vec<Section<'a>>> {
    let candidates = candidates(lines);
    let mut sections: Vec<Section> = Vec::new();
    let (mut start, mut under_examples) = (0, false);
    for (position, &(index, heading)) in candidates.iter().enumerate() {
        if let Some(open) = sections.last_mut() {
            let later = &candidates[position + 1..];
            let next = later.first().map_or(lines.len(), |&(next, _)| next);
            let place = Place { above: &lines[start..index], below: &lines[index + 1..next], later };
            if open.is_example && open.heading.heads_data() && place.is_data(&open.heading, &heading) {
                open.lookalike = open.lookalike.or((!heading.style.lower_case).then_some(heading.line));
                continue;
            }
            open.lines = place.above;
        }
        match heading.topic {
            Topic::Examples => under_examples = true,
            Topic::Prose => under_examples = false,
            _ => {}
        }
        start = index + 1;
        let is_example = under_examples || heading.is_explicit();
        sections.push(Section { heading, is_example, lines: &lines[start..], lookalike: None });
        ensure!(
            sections.len() <= MAX_SECTIONS,
            "it has over {MAX_SECTIONS} headings, the limit for a statement"
        );
    }
    Ok(sections)
}

/// Nothing in the fence right under an input's or an output's heading is one.
fn candidates<'a>(lines: &[Line<'a>]) -> Vec<Candidate<'a>> {
    let mut found = Vec::new();
    let (mut fenced, mut fenced_data, mut awaits_data) = (false, false, false);
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.is_blank()) {
        if line.is_fence() {
            fenced = !fenced;
            (fenced_data, awaits_data) = (fenced && awaits_data, false);
        } else if !fenced_data && !line.is_copy_button() {
            let heading = Heading::parse(*line);
            awaits_data = heading.is_some_and(|heading| heading.heads_data() && heading.inline.is_empty());
            found.extend(heading.map(|heading| (index, heading)));
        }
    }
    found
}

/// What surrounds a possible heading inside an example.
struct Place<'a, 'b> {
    /// From the last heading.
    above: &'a [Line<'a>],
    /// To the next possible one.
    below: &'a [Line<'a>],
    later: &'b [Candidate<'a>],
}

impl Place<'_, '_> {
    fn is_data(&self, open: &Heading, line: &Heading) -> bool {
        let next = self.later.first().map(|(_, next)| next);
        let is_one_word = line.line.text.bytes().all(|byte| byte.is_ascii_alphabetic());
        match (open.topic, line.topic) {
            (_, Topic::Unknown) => !open.style.markdown,
            (Topic::Input, Topic::Explanation | Topic::Prose) if is_one_word => self.partner_follows(open),
            _ if !line.may_be_data => false,
            (_, Topic::Input | Topic::Output) if line.style == open.style => false,
            (Topic::Input, Topic::Input) => true,
            (Topic::Input, _) => self.partner_follows(open),
            (_, Topic::Output | Topic::Columns) => true,
            (_, Topic::Input) => {
                let starts_pair = next.is_some_and(|next| next.topic == Topic::Output);
                !starts_pair || line.style.lower_case && open.is_explicit()
            }
            // `Source: 3` under `Sink: 5`, or as the first line of an answer.
            _ if !line.inline.is_empty() => {
                open.inline.is_empty() && self.above.last().is_none_or(|above| above.text.contains(": "))
            }
            // A heading has something under it.
            (_, Topic::Prose) if without_blank_ends(self.below).is_empty() => match next {
                Some(next) => next.topic == Topic::Input,
                None => self.above.is_empty() && open.inline.is_empty(),
            },
            _ => false,
        }
    }

    /// Whether an output's heading in the style of `input` comes before the next example.
    fn partner_follows(&self, input: &Heading) -> bool {
        let is_telling = |heading: &&Heading| match heading.topic {
            Topic::Output => heading.style == input.style,
            Topic::Input => heading.style == input.style || !heading.style.lower_case,
            _ => false,
        };
        let mut later = self.later.iter().take(LOOKAHEAD).map(|(_, heading)| heading);
        later.find(is_telling).is_some_and(|heading| heading.topic == Topic::Output)
    }
}
