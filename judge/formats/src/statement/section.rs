//! Cuts a statement at its headings, and tells them from data that looks like one.

use anyhow::{ensure, Result};

use super::heading::{Heading, Topic, Whose};
use super::page::{without_blank_ends, Line};

const MAX_SECTIONS: usize = 5_000;
/// How many possible headings are looked through for an input's partner.
const LOOKAHEAD: usize = 50;

/// A heading and the lines up to the next one.
pub(super) struct Section<'a> {
    pub heading: Heading<'a>,
    /// Its heading, or the one above it, says so. Otherwise only its content can tell.
    pub is_example: bool,
    /// A verdict stands above it, with no `Examples` between them.
    pub is_under_verdict: bool,
    pub lines: &'a [Line<'a>],
    /// The first of its lines that was taken for data, though a page might have it as a heading.
    pub lookalike: Option<Line<'a>>,
}

/// A line that reads as a heading, and its index among the page's lines.
type Candidate<'a> = (usize, Heading<'a>);

pub(super) fn split<'a>(lines: &'a [Line<'a>]) -> Result<Vec<Section<'a>>> {
    let candidates = candidates(lines);
    let mut sections: Vec<Section> = Vec::new();
    let (mut start, mut part) = (0, Topic::Prose);
    for (position, &(index, heading)) in candidates.iter().enumerate() {
        if let Some(open) = sections.last_mut() {
            let later = &candidates[position + 1..];
            let next = later.first().map_or(lines.len(), |&(next, _)| next);
            let place = Place { above: &lines[start..index], below: &lines[index + 1..next], later };
            if open.heading.heads_data() && place.is_data(open, &heading) {
                let is_doubtful = !heading.style.lower_case && !heading.is_of_reports;
                open.lookalike = open.lookalike.or(is_doubtful.then_some(heading.line));
                continue;
            }
            open.lines = place.above;
        }
        match heading.topic {
            Topic::Examples | Topic::Report => part = heading.topic,
            Topic::Prose if part == Topic::Examples => part = Topic::Prose,
            _ => {}
        }
        start = index + 1;
        sections.push(Section {
            heading,
            is_example: part == Topic::Examples || heading.is_explicit(),
            is_under_verdict: part == Topic::Report && !heading.is_explicit(),
            lines: &lines[start..],
            lookalike: None,
        });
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
    fn is_data(&self, open: &Section, line: &Heading) -> bool {
        match line.is_of_reports {
            true => self.is_data_unless_reported(open, line),
            false => open.is_example && self.is_data_of_example(&open.heading, line),
        }
    }

    /// A program may print `Answer: 5` or `Wrong Answer`.
    fn is_data_unless_reported(&self, open: &Section, line: &Heading) -> bool {
        let (heading, is_first) = (&open.heading, without_blank_ends(self.above).is_empty());
        match line.topic {
            _ if line.style.markdown || line.is_explicit() && line.style == heading.style => false,
            _ if !heading.inline.is_empty() => false,
            _ if !line.inline.is_empty() => true,
            _ if open.is_under_verdict || heading.whose != Whose::Unsaid && !open.is_example => false,
            _ if heading.topic == Topic::Input => open.is_example && self.partner_follows(heading),
            Topic::Report => open.is_example || is_first,
            _ => open.is_example,
        }
    }

    fn is_data_of_example(&self, open: &Heading, line: &Heading) -> bool {
        let next = self.later.first().map(|(_, next)| next);
        let is_one_word = line.line.text.bytes().all(|byte| byte.is_ascii_alphabetic());
        match (open.topic, line.topic) {
            (_, Topic::Unknown) => !open.style.markdown,
            (Topic::Input, Topic::Explanation | Topic::Prose) if is_one_word => self.partner_follows(open),
            _ if !line.may_be_data => false,
            (_, Topic::Input | Topic::Output) if line.style == open.style => false,
            (Topic::Input, Topic::Input) => true,
            (Topic::Input, _) => self.partner_follows(open),
            (_, Topic::Output) if line.whose == Whose::Judge && line.inline.is_empty() => {
                line.style.lower_case
            }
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
            Topic::Output => heading.style == input.style && !heading.is_of_reports,
            Topic::Input => heading.style == input.style || !heading.style.lower_case,
            _ => false,
        };
        let mut later = self.later.iter().take(LOOKAHEAD).map(|(_, heading)| heading);
        later.find(is_telling).is_some_and(|heading| heading.topic == Topic::Output)
    }
}
