//! Where an output ends, when no markup says so and an explanation may follow it with no heading.
//!
//! A line of words stays in the output if something vouches for it: the statement quotes it, the input
//! has it, an output starts with it, or a count such as `Round #2` goes on after it. Otherwise the
//! page's habits decide, and the line is named in a note.

use std::collections::HashSet;

use super::block::Block;
use super::heading::Heading;
use super::page::{has_any, without_blank_ends, Line};
use super::wording::{self, counter, opening, Wording};

/// No explanation is longer, so the lines of an output before these are not looked at.
const MAX_EXPLANATION_LINES: usize = 1_000;

/// What a whole page shows of its outputs.
pub(super) struct Habits {
    /// The openings of the phrases that the statement quotes, or says to print.
    quoted: HashSet<String>,
    /// The openings of the outputs' first lines.
    first_lines: HashSet<String>,
    /// The fewest blank lines above an output that starts with plain data.
    usual_gap: Option<usize>,
    /// How many lines each output has that ends in plain data.
    plain_lengths: HashSet<usize>,
    /// Some explanation has a heading or a blank line above it, so one with neither is unlikely.
    sets_explanations_apart: bool,
}

/// The lines that are output, and the note on a guess.
pub(super) struct Ending<'a, 'b> {
    pub lines: &'a [Line<'b>],
    pub guess: Option<String>,
}

impl Habits {
    /// `description` is the prose above the examples.
    pub fn of<'a>(
        description: &str,
        outputs: impl Iterator<Item = &'a Block<'a>> + Clone,
        has_headed_explanation: bool,
    ) -> Self {
        let starts = outputs.clone().filter_map(|block| Some((block.gap, block.lines.first()?.text)));
        let data_starts = starts.clone().filter(|(_, text)| wording::of(text) == Wording::Data);
        let has_paragraph = |block: &Block| {
            let is_set_apart =
                |pair: &[Line]| pair[0].is_blank() && wording::of(pair[1].text) >= Wording::Sentence;
            !block.is_delimited && block.lines.windows(2).rev().take(MAX_EXPLANATION_LINES).any(is_set_apart)
        };
        let is_plain =
            |block: &&Block| block.lines.last().is_some_and(|line| wording::of(line.text) == Wording::Data);
        Self {
            quoted: quoted_phrases(description).filter_map(opening).collect(),
            first_lines: starts.filter_map(|(_, text)| opening(text)).collect(),
            usual_gap: data_starts.map(|(gap, _)| gap).min(),
            plain_lengths: outputs.clone().filter(is_plain).map(|block| block.lines.len()).collect(),
            sets_explanations_apart: has_headed_explanation || outputs.into_iter().any(has_paragraph),
        }
    }

    pub fn ending<'a, 'b>(&self, heading: &Heading, input: &Block, output: &'a Block<'b>) -> Ending<'a, 'b> {
        let lines = output.lines.as_slice();
        let cut = |index: usize| Ending {
            lines: without_blank_ends(&lines[..index]),
            guess: Some(lines[index].note("taken for an explanation, and not for more output")),
        };
        if output.is_delimited || lines.is_empty() {
            return Ending { lines, guess: None };
        }
        if self.explains_empty_output(output) {
            return cut(0);
        }
        let mut reading = Reading::of(self, heading, input, lines);
        let first_doubtful = counted_lines(lines).max(lines.len().saturating_sub(MAX_EXPLANATION_LINES));
        for index in first_doubtful..lines.len() {
            if reading.starts_explanation(index) {
                return cut(index);
            }
        }
        let guess = reading.doubtful.map(|line| line.note("kept as output, though it may be an explanation"));
        Ending { lines, guess }
    }

    /// A sentence where other examples have data, further from its heading or about printing nothing.
    fn explains_empty_output(&self, output: &Block) -> bool {
        let first = output.lines[0].text;
        let says_nothing = has_any(first, "nothing|empty|blank line|何も|空行|ничего|пуст|아무것도");
        let wording = wording::of(first);
        let is_further = self.usual_gap.is_some_and(|usual| output.gap > usual);
        (wording >= Wording::Sentence && is_further || wording == Wording::Commentary && says_nothing)
            && !opening(first).is_some_and(|opening| self.quoted.contains(&opening))
    }
}

/// One output, gone through line by line.
struct Reading<'a> {
    habits: &'a Habits,
    lines: &'a [Line<'a>],
    /// The openings of the input's lines.
    echoes: HashSet<String>,
    /// AtCoder and Baekjoon number their examples, USACO shouts, and all three explain with no heading.
    site_explains: bool,
    /// It is not under a bare `Output`, as on Codeforces and CSES, which head their explanations.
    is_explicit: bool,
    has_one_rule: bool,
    /// The most like prose of the lines so far that are surely output.
    own_wording: Wording,
    /// The first line that was kept though nothing vouches for it.
    doubtful: Option<&'a Line<'a>>,
}

impl<'a> Reading<'a> {
    fn of(habits: &'a Habits, heading: &Heading, input: &Block, lines: &'a [Line<'a>]) -> Self {
        Self {
            habits,
            lines,
            echoes: input
                .lines
                .iter()
                .take(MAX_EXPLANATION_LINES)
                .filter_map(|line| opening(line.text))
                .collect(),
            site_explains: heading.style.numbered || heading.line.text.contains("SAMPLE OUTPUT"),
            is_explicit: heading.is_explicit(),
            has_one_rule: lines
                .iter()
                .rev()
                .take(MAX_EXPLANATION_LINES)
                .filter(|line| line.is_rule())
                .count()
                == 1,
            own_wording: wording::of(lines[0].text),
            doubtful: None,
        }
    }

    fn starts_explanation(&mut self, index: usize) -> bool {
        let (above, line) = (&self.lines[index - 1], &self.lines[index]);
        let (wording, is_set_apart) = (wording::of(line.text), above.is_blank());
        let has_words = self.own_wording > Wording::Data;
        let is_explanation = match wording {
            _ if is_set_apart && self.has_one_rule && line.is_rule() => true,
            Wording::Data => return false,
            _ if !is_set_apart && self.own_wording >= Wording::Sentence || self.is_vouched_for(line) => {
                return false
            }
            Wording::Phrase if is_set_apart => self.site_explains,
            Wording::Phrase if has_words || !wording::is_remark(line.text, above.text) => {
                self.own_wording = Wording::Phrase;
                return false;
            }
            Wording::Phrase => {
                self.site_explains
                    && index + 1 == self.lines.len()
                    && self.habits.plain_lengths.contains(&index)
            }
            Wording::Sentence if is_set_apart => self.site_explains || !has_words,
            Wording::Sentence => {
                let is_in_a_round = counter(self.lines[0].text).is_some_and(|(_, count)| count == 1);
                (self.site_explains || self.is_explicit && !has_words)
                    && !(is_in_a_round || self.habits.sets_explanations_apart || self.is_among_data(index))
                    && self.doubtful.is_none()
            }
            Wording::Commentary => is_set_apart || self.is_explicit,
        };
        self.doubtful = self.doubtful.or(Some(line));
        is_explanation
    }

    fn is_vouched_for(&self, line: &Line) -> bool {
        let known = [&self.habits.quoted, &self.habits.first_lines, &self.echoes];
        opening(line.text).is_some_and(|opening| known.iter().any(|set| set.contains(&opening)))
            || self.own_wording >= Wording::Sentence && wording::are_alike(line.text, self.lines[0].text)
    }

    /// Data follows this sentence to the end, and the sentence does not introduce it.
    fn is_among_data(&self, index: usize) -> bool {
        !self.lines[index].text.trim_end().ends_with(':')
            && self.lines.get(index + 1).is_some_and(|next| !next.is_blank())
            && self.lines.last().is_some_and(|last| wording::of(last.text) == Wording::Data)
    }
}

/// How many lines are surely output: the first, or all that a count such as `Round #1`, `Round #2` heads.
fn counted_lines(lines: &[Line]) -> usize {
    let Some((label, mut count)) = counter(lines[0].text) else { return 1 };
    let (mut last, mut longest_round) = (0, 1);
    for (index, line) in lines.iter().enumerate() {
        if counter(line.text) == Some((label, count.wrapping_add(1))) {
            longest_round = longest_round.max(without_blank_ends(&lines[last..index]).len());
            (last, count) = (index, count.wrapping_add(1));
        }
    }
    // The last round is taken to be like the others: one line, or a paragraph.
    let paragraph = lines[last..].iter().take_while(|line| !line.is_blank()).count();
    last + if longest_round > 1 { paragraph } else { 1 }
}

/// What follows each opening quotation mark, and each `print` or `output` that a capital follows.
fn quoted_phrases(description: &str) -> impl Iterator<Item = &str> {
    const MARKS: [char; 10] = ['"', '`', '\'', '“', '”', '‘', '«', '»', '「', '」'];
    let quoted = description.split(MARKS).skip(1).filter(|phrase| phrase.starts_with(char::is_alphanumeric));
    let printed = ["rint ", "utput ", "rite "].into_iter().flat_map(|verb| description.split(verb).skip(1));
    let printed = printed.filter(|phrase| phrase.starts_with(char::is_uppercase));
    quoted.chain(printed.filter_map(|phrase| phrase.split(['.', '!', '\n']).next()))
}
