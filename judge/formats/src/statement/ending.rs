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

/// What a whole page shows of its outputs.
pub(super) struct Habits {
    /// The openings of the phrases that the statement quotes, or says to print.
    quoted: HashSet<String>,
    /// The openings of the outputs' first lines.
    first_lines: HashSet<String>,
    /// The fewest blank lines above an output that starts with plain data.
    usual_gap: Option<usize>,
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
            !block.is_delimited && block.lines.windows(2).any(is_set_apart)
        };
        Self {
            quoted: quoted_phrases(description).filter_map(opening).collect(),
            first_lines: starts.filter_map(|(_, text)| opening(text)).collect(),
            usual_gap: data_starts.map(|(gap, _)| gap).min(),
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
        // AtCoder and Baekjoon number their examples, USACO shouts, and all three explain with no heading.
        let site_explains = heading.style.numbered || heading.line.text.contains("SAMPLE OUTPUT");
        let has_sentences = wording::of(lines[0].text) >= Wording::Sentence;
        let is_counted = counter(lines[0].text).is_some_and(|(_, count)| count == 1);
        let mut has_words = wording::of(lines[0].text) > Wording::Data;
        let mut echoes: Option<HashSet<String>> = None;
        let mut kept = None;
        for index in counted_lines(lines)..lines.len() {
            let (line, is_set_apart) = (&lines[index], lines[index - 1].is_blank());
            let wording = wording::of(line.text);
            if wording == Wording::Data || wording == Wording::Phrase && (has_words || !is_set_apart) {
                has_words |= wording == Wording::Phrase;
                continue;
            }
            let echoes = echoes
                .get_or_insert_with(|| input.lines.iter().filter_map(|line| opening(line.text)).collect());
            let known = [&self.quoted, &self.first_lines, &*echoes];
            if opening(line.text).is_some_and(|opening| known.iter().any(|set| set.contains(&opening))) {
                continue;
            }
            let is_explanation = match wording {
                _ if has_sentences && !is_set_apart => false,
                Wording::Commentary => is_set_apart || heading.is_explicit(),
                Wording::Sentence if is_set_apart => site_explains || !has_words,
                Wording::Sentence => {
                    let is_among_data = !line.text.trim_end().ends_with(':')
                        && lines.get(index + 1).is_some_and(|next| !next.is_blank())
                        && lines.last().is_some_and(|last| wording::of(last.text) == Wording::Data);
                    let may_explain = !is_counted && (site_explains || heading.is_explicit() && !has_words);
                    may_explain && !is_among_data && !self.sets_explanations_apart && kept.is_none()
                }
                _ => site_explains,
            };
            if is_explanation {
                return cut(index);
            }
            kept = kept.or((is_set_apart || !has_sentences).then_some(line));
        }
        Ending { lines, guess: kept.map(|line| line.note("kept as output, though it may be an explanation")) }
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
