//! Gives each input its outputs, and says which of them is the right answer.

use super::heading::{Heading, Topic, Whose};
use super::report;
use super::section::Section;

/// An input, and the outputs that are shown for it. Each output has a different [`Whose`].
pub(super) struct Pair<'a> {
    pub input: &'a Section<'a>,
    pub outputs: Vec<&'a Section<'a>>,
    /// Whether a verdict or a checker's log is shown with this input.
    has_verdict: bool,
    /// The last heading that belongs to this pair. It may be the heading of a log.
    pub last_heading: &'a Heading<'a>,
}

impl<'a> Pair<'a> {
    fn of(input: &'a Section<'a>) -> Self {
        let has_verdict = input.is_under_verdict || report::is_panel(input);
        Self { input, outputs: Vec::new(), has_verdict, last_heading: &input.heading }
    }

    /// The output that is the right answer. In a report, a bare `Output` is not that, but what the user's
    /// program printed.
    pub fn answer(&self) -> Option<&'a Section<'a>> {
        let unsaid = self.output(Whose::Unsaid);
        self.output(Whose::Judge).or(unsaid.filter(|it| !self.has_verdict || it.heading.style.marked))
    }

    /// Whether it is a test from a report on a submission, and not an example from a statement.
    pub fn is_reported(&self) -> bool {
        match self.outputs.as_slice() {
            [] => self.has_verdict,
            [only] if only.heading.style.marked => false,
            [only] => self.has_verdict || only.heading.whose == Whose::User,
            _ => true,
        }
    }

    /// Whether `output` can belong to this pair. Below a complete example, `Answer` may head the user's own
    /// notes or code.
    fn has_room_for(&self, output: &Heading) -> bool {
        let input = &self.input.heading;
        let are_inline = !input.inline.is_empty() && !output.inline.is_empty();
        let is_alike = (output.is_explicit() || are_inline) && output.style == input.style;
        let is_complete = self.input.is_example && !self.outputs.is_empty();
        self.output(output.whose).is_none() && !(output.is_of_reports && is_complete && !is_alike)
    }

    fn output(&self, whose: Whose) -> Option<&'a Section<'a>> {
        self.outputs.iter().copied().find(|output| output.heading.whose == whose)
    }
}

/// A pair for every input, in the page's order, and the outputs that have no input.
pub(super) fn find<'a>(sections: &'a [Section<'a>]) -> (Vec<Pair<'a>>, Vec<&'a Section<'a>>) {
    let (mut pairs, mut without_input) = (Vec::<Pair>::new(), Vec::new());
    // The pair that is being read. Prose ends it.
    let mut open = None;
    for section in sections {
        match section.heading.topic {
            Topic::Input => {
                open = Some(pairs.len());
                pairs.push(Pair::of(section));
            }
            Topic::Output => {
                open = owner(&pairs, open, section);
                match open {
                    Some(index) => pairs[index].outputs.push(section),
                    None if section.heading.is_of_reports => {}
                    None => without_input.push(section),
                }
            }
            Topic::Report => {
                if let Some(pair) = open.map(|index| &mut pairs[index]) {
                    pair.has_verdict |= !pair.input.is_example;
                }
            }
            Topic::Unknown => {}
            _ => open = None,
        }
        if let Some(index) = open {
            pairs[index].last_heading = &section.heading;
        }
    }
    (pairs, without_input)
}

/// Finds the pair that an output belongs to. That is the latest pair with the same number, or else the pair
/// that is being read, or else the latest pair that has no output yet.
fn owner(pairs: &[Pair], open: Option<usize>, output: &Section) -> Option<usize> {
    let number = output.heading.number;
    let has_room = |pair: &Pair| pair.has_room_for(&output.heading);
    let same_number = |pair: &Pair| number.is_some() && pair.input.heading.number == number && has_room(pair);
    let latest = || {
        let open = open.filter(|&index| has_room(&pairs[index]));
        let is_waiting = |pair: &Pair| pair.outputs.is_empty() && !output.heading.is_of_reports;
        let index = open.or_else(|| pairs.iter().rposition(is_waiting))?;
        // Pages misnumber their examples, so an output right under an input belongs to it in any case.
        let is_right_under = open.is_some() && pairs[index].outputs.is_empty();
        (is_right_under || number.is_none() || pairs[index].input.heading.number.is_none()).then_some(index)
    };
    pairs.iter().rposition(same_number).or_else(latest)
}
