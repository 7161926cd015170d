//! Recognises the lines that may be headings of a statement's sections.

use super::page::{Line, Markup};
use super::report;
use super::vocabulary::{self, Word};

/// No heading is longer than this, up to its colon.
const MAX_BYTES: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Topic {
    Input,
    Output,
    /// `Sample Input` and `Sample Output` on one line, above a table.
    Columns,
    /// `Example` or `Examples`, above bare `Input` and `Output` headings.
    Examples,
    /// `Test Case 1` or `For example`. Such a line is a heading only if an input's heading comes right after
    /// it.
    Caption,
    /// A verdict, a checker's log and the like, which only a report on a submission has.
    Report,
    /// The heading of an explanation. More examples may follow the explanation.
    Explanation,
    /// `Constraints`, `Note` and the like.
    Prose,
    /// Any other words that are set as a heading in Markdown.
    Unknown,
}

/// Where an output comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Whose {
    /// A bare `Output` is the right answer in a statement, and the user's own in a report.
    Unsaid,
    Judge,
    User,
}

/// The style of a heading. The two headings of one example have the same style, and a line of data seldom has
/// it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Style {
    /// Whether the heading has a word such as `Sample`.
    pub marked: bool,
    pub numbered: bool,
    pub lower_case: bool,
    pub markdown: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Heading<'a> {
    pub line: Line<'a>,
    pub topic: Topic,
    pub whose: Whose,
    pub number: Option<u32>,
    pub style: Style,
    /// Whether a program could read or print this same line. If so, only its position shows whether it is a
    /// heading.
    pub may_be_data: bool,
    /// Whether its words, such as `Answer` or `Wrong Answer`, are a heading in a report but data in a
    /// statement.
    pub is_of_reports: bool,
    /// Whether the text of a button, such as `Copy`, was copied with the heading.
    pub has_button: bool,
    /// What follows the colon, as in LeetCode's `Output: 2`.
    pub inline: &'a str,
}

impl<'a> Heading<'a> {
    pub fn parse(line: Line<'a>) -> Option<Self> {
        let heading = Self {
            line,
            topic: Topic::Prose,
            whose: Whose::Unsaid,
            number: None,
            style: Style::default(),
            may_be_data: false,
            is_of_reports: false,
            has_button: false,
            inline: "",
        };
        let title = || (line.markup == Markup::Title).then_some(Self { topic: Topic::Unknown, ..heading });
        heading.with_text().or_else(title)
    }

    fn with_text(self) -> Option<Self> {
        let (line, text) = (self.line, self.line.text.trim());
        if report::is_verdict(text) {
            return Some(Self { topic: Topic::Report, is_of_reports: true, ..self });
        }
        if text.starts_with(|first: char| first.is_ascii_digit()) {
            return None;
        }
        let (head, inline) = split_at_colon(text)?;
        let lower_case = head.chars().find(|c| c.is_alphabetic())?.is_lowercase();
        let is_title = line.markup == Markup::Title
            || text.starts_with('#') && text.trim_start_matches('#').starts_with(' ');
        let markdown = is_title || text.starts_with("**") || text.starts_with("__");
        let style = Style { lower_case, markdown, ..Style::default() };
        let heading = Self { style, inline, ..self };
        if is_score(head, inline) || is_footer(head) {
            return Some(heading);
        }
        heading.with_words(head).or_else(|| {
            let has_word = head.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
            let is_bold = text.starts_with("**") && text.trim_end_matches(':').ends_with("**");
            (has_word && (is_title || is_bold)).then_some(Self { topic: Topic::Unknown, ..heading })
        })
    }

    /// Whether the heading itself says that an example follows. A bare `Input` may head a description of the
    /// format.
    pub fn is_explicit(&self) -> bool {
        self.style.marked || self.style.numbered
    }

    pub fn heads_data(&self) -> bool {
        matches!(self.topic, Topic::Input | Topic::Output)
    }

    pub fn is_title(&self) -> bool {
        self.line.markup == Markup::Title || self.line.text.starts_with('#')
    }

    /// Whether the heading's data is on the lines below it, and not after its colon.
    pub fn awaits_data(&self) -> bool {
        self.heads_data() && self.inline.is_empty()
    }

    fn with_words(mut self, head: &str) -> Option<Self> {
        let (letters, numbers) = letters_and_numbers(head)?;
        let words = vocabulary::words(&letters)?;
        let count = |word| words.iter().filter(|&&other| other == word).count();
        let has = |word| count(word) > 0;
        let is_one_heading = has(Word::And) || head.contains(['/', '&']);
        let names_output = has(Word::Output) || has(Word::Expected) && !has(Word::Input);
        self.whose = match (has(Word::Expected) || has(Word::Right), has(Word::Own) || has(Word::Received)) {
            (false, true) => Whose::User,
            (false, false) if !has(Word::Answer) => Whose::Unsaid,
            _ => Whose::Judge,
        };
        let is_output = names_output
            || has(Word::Answer)
            || letters == "correct" && !self.inline.is_empty()
            || has(Word::Result) && self.whose != Whose::Unsaid
            || has(Word::Received) && !has(Word::Input);
        self.topic = match (has(Word::Input), is_output) {
            _ if words == [Word::Log] => Topic::Report,
            _ if has(Word::Log) => return None,
            (false, false) if self.whose != Whose::Unsaid => return None,
            _ if has(Word::Explanation) => Topic::Explanation,
            _ if has(Word::Format) || has(Word::Other) => Topic::Prose,
            (true, true) if has(Word::For) && count(Word::Input) == 1 => Topic::Output,
            (true, true) if is_one_heading && has(Word::Example) => Topic::Examples,
            (true, true) if is_one_heading => Topic::Prose,
            (true, true) => Topic::Columns,
            (true, false) => Topic::Input,
            (false, true) => Topic::Output,
            (false, false) if words == [Word::For, Word::Example] && self.inline.is_empty() => Topic::Caption,
            (false, false) if has(Word::Example) && self.inline.is_empty() => Topic::Examples,
            (false, false) if has(Word::Test) && self.inline.is_empty() => Topic::Caption,
            (false, false) => return None,
        };
        // A program may print `note` in lower case, but pages start such a heading with a capital letter.
        let needs_capital = match self.topic {
            Topic::Explanation => self.inline.is_empty(),
            topic => matches!(topic, Topic::Prose | Topic::Examples),
        };
        if needs_capital && self.style.lower_case && !self.style.markdown
            || numbers.len() > (count(Word::Input) + count(Word::Output)).max(1)
        {
            return None;
        }
        self.number = numbers.first().copied();
        self.style.numbered = self.number.is_some();
        self.style.marked = has(Word::Example) || has(Word::Test);
        self.is_of_reports = self.topic == Topic::Report || self.topic == Topic::Output && !names_output;
        self.has_button = has(Word::CopyButton);
        self.may_be_data = !self.style.markdown
            && !self.has_button
            && match self.topic {
                Topic::Examples => !self.style.numbered,
                Topic::Explanation => false,
                Topic::Output if self.whose != Whose::Unsaid && has(Word::Output) => false,
                _ => !self.style.marked && !has(Word::Format),
            };
        Some(self)
    }
}

/// Splits a line into the heading and the text after its colon, without Markdown's marks.
fn split_at_colon(text: &str) -> Option<(&str, &str)> {
    let mut start = text.char_indices().take_while(|&(offset, _)| offset <= MAX_BYTES);
    let is_in_brackets = |offset: usize| text[..offset].rfind('(') > text[..offset].rfind(')');
    let is_colon =
        |&(offset, character): &(usize, char)| matches!(character, ':' | '：') && !is_in_brackets(offset);
    let Some((offset, colon)) = start.find(is_colon) else {
        return (text.len() <= MAX_BYTES).then_some((text, ""));
    };
    let (head, mut inline) = (&text[..offset], &text[offset + colon.len_utf8()..]);
    for mark in ["**", "__"].into_iter().filter(|mark| head.matches(mark).count() == 1) {
        inline = inline.strip_prefix(mark).or(inline.strip_suffix(mark)).unwrap_or(inline);
    }
    let inline = inline.trim().trim_matches('`');
    Some((head, if Line::of(inline).is_button() { "" } else { inline }))
}

/// The letters in lower case, and the numbers. Words in brackets, as in `(file a.in)`, are left out.
fn letters_and_numbers(head: &str) -> Option<(String, Vec<u32>)> {
    let (mut letters, mut digits) = (String::new(), String::new());
    let aside = head.find(['(', '（']).zip(head.rfind([')', '）'])).map(|(start, end)| start..end);
    let aside =
        aside.filter(|aside| head.get(aside.clone()).is_some_and(|text| text.contains(char::is_alphabetic)));
    for (offset, character) in head.char_indices() {
        match character {
            _ if aside.as_ref().is_some_and(|aside| aside.contains(&offset)) => digits.push(' '),
            '0'..='9' => digits.push(character),
            '０'..='９' => digits.push(char::from_digit(character as u32 - '０' as u32, 10)?),
            _ if character.is_alphabetic() => {
                letters.extend(character.to_lowercase());
                digits.push(' ');
            }
            _ if character.is_whitespace() || "#＃№*_`'’\\-/&()（）[]【】".contains(character) => {
                digits.push(' ')
            }
            _ if is_emoji(character) => {}
            _ => return None,
        }
    }
    let numbers = digits.split_whitespace().map(|number| number.parse().ok());
    Some((letters, numbers.collect::<Option<_>>()?))
}

/// Arrows, shapes and joiners count too, because pages decorate headings with them in the same way.
fn is_emoji(character: char) -> bool {
    matches!(character, '\u{200d}' | '\u{2022}' | '\u{2190}'..='\u{21ff}' | '\u{2300}'..='\u{2bff}' | '\u{fe0f}' | '\u{1f000}'..)
}

/// AtCoder's `Score : 100 points` opens the English half of a page in two languages.
fn is_score(head: &str, inline: &str) -> bool {
    head.trim_matches([' ', '*']) == "Score" && inline.ends_with("points")
}

pub(super) fn is_footer(line: &str) -> bool {
    line.contains('©') || line.contains("Copyright 20")
}
