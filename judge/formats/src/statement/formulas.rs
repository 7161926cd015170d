//! Finds the sentences that a browser breaks at each formula when it copies them as text.
//!
//! `Both A and B` is copied as `Both `, `A and ` and `B`, on three lines. A subscript adds two more lines.
//! Some browsers also copy each symbol of the formula on a line of its own, before the formula itself.

use super::page::{Line, Markup};

/// A formula that starts a sentence is looked for in this many lines.
const MAX_SYMBOLS: usize = 100;

/// Whether the page shows its formulas twice, as in `Both `, `A` and `A and `.
pub(super) fn are_doubled(page: &[Line]) -> bool {
    let is_doubled = |lines: &[Line]| is_broken(lines[0].text) && starts_with_symbols(&lines[1..]);
    page.iter().any(|line| line.text.starts_with(is_italic)) || page.windows(3).any(is_doubled)
}

/// Whether the first of these lines is the first piece of a sentence with a formula in it.
pub(super) fn start_sentence(lines: &[Line], are_doubled: bool) -> bool {
    let [first, second, rest @ ..] = lines else { return false };
    let is_word_next = second.text.chars().take_while(char::is_ascii_alphabetic).count() > 2;
    let ends_script = |third: &Line| {
        third.markup == Markup::InFormula
            || third.text.starts_with(' ') && third.text.contains(char::is_alphabetic)
    };
    let has_script = first.text.ends_with(' ') && rest.first().is_some_and(ends_script);
    !first.is_blank()
        && !second.is_blank()
        && ((is_broken(first.text) && !is_word_next || has_script) && ends_as_sentence(lines)
            || first.text.starts_with(is_italic)
            || are_doubled && starts_with_symbols(lines))
}

/// Words, and then the space or the bracket that stood before a formula.
fn is_broken(text: &str) -> bool {
    text.ends_with([' ', '(', '{']) && text.contains(char::is_alphabetic)
}

/// Whether these lines end like a sentence. An output may have trailing spaces, but no full stop or colon
/// follows.
fn ends_as_sentence(lines: &[Line]) -> bool {
    let paragraph = lines.iter().take_while(|line| !line.text.is_empty() || line.markup == Markup::InFormula);
    paragraph
        .take(MAX_SYMBOLS)
        .any(|line| line.text.contains(['。', '．']) || line.text.ends_with(['.', ':']))
}

/// Whether this is a mathematical italic letter such as `𝑁`, which only a formula has.
fn is_italic(character: char) -> bool {
    matches!(character, '\u{1d400}'..='\u{1d7ff}' | 'ℎ')
}

/// Whether the first lines hold one symbol each, and the lines after them repeat those symbols with more
/// text.
fn starts_with_symbols(lines: &[Line]) -> bool {
    let lines = &lines[..lines.len().min(MAX_SYMBOLS)];
    let is_symbol = |line: &&Line| line.text.chars().count() == 1 || line.text.parse::<f64>().is_ok();
    let (symbols, rest) = lines.split_at(lines.iter().take_while(is_symbol).count());
    let goes_on = |line: &Line| line.text.contains(|c: char| !c.is_ascii_digit() && !" .-".contains(c));
    // Only the first copy of a letter is in italics.
    let is_same = |(first, second): (char, char)| first == second || is_italic(first);
    !symbols.is_empty()
        && rest.first().is_some_and(goes_on)
        && spelling(symbols).zip(spelling(rest)).all(is_same)
}

fn spelling<'a>(lines: &'a [Line]) -> impl Iterator<Item = char> + 'a {
    lines.iter().flat_map(|line| line.text.chars()).filter(|character| !character.is_whitespace())
}
