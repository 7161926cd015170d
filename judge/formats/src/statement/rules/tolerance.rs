//! The error that a statement allows in a real number.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::Sentence;
use crate::statement::page::has_any;

const ERROR: &str = "error|precision|accura|toleran| differ| within |погрешност|ошибк|точност|отлича|誤差|误差|精度|相差|오차";
const ABSOLUTE: &str = "absolute|абсолютн|絶対|绝对|절대";
const RELATIVE: &str = "relative|относительн|相対|相对|상대";
const JUDGED: &str =
    "accepted|correct|answer|output|print|ответ|выве|正解|出力|答案|输出|正确|정답|출력|허용";
/// A sentence with one of these words is about the input, as in
/// `it is guaranteed that any two points differ by 0.01`.
const PROMISED: &str = "guarantee|at least 0|at least 1|гарантир|保証|保证|보장";
/// A longer "sentence" is text without full stops, and is not searched.
const MAX_BYTES: usize = 2_000;

/// Matches a small number. A copied power of ten may be `10−6`, `10^{-6}` or `10 − 6`, or be doubled as
/// `10−610−6`.
static SMALL_NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    let factor = r"(?<factor>\d(?:\.\d+)?) ?(?:[×x·⋅]|\\times|\\cdot) ?";
    let power = format!(r"(?:{factor})?10[ ^{{(]*- ?(?<exponent>\d+?)(?:10[ ^{{(]*-|\D)");
    let pattern = format!(r"[^\d.](?:{power}|(?<plain>\d(?:\.\d+)?e-\d+|0[.,]\d+))");
    Regex::new(&pattern).expect("the pattern is valid")
});

/// Returns the absolute and the relative tolerance. If the statement uses neither word, the tolerance is
/// absolute.
pub(super) fn find(sentences: &[Sentence], notes: &mut Vec<String>) -> (Option<f64>, Option<f64>) {
    let mut unread = None;
    for Sentence { text, line } in sentences.iter().filter(|sentence| sentence.text.len() <= MAX_BYTES) {
        let (is_absolute, is_relative) = (has_any(text, ABSOLUTE), has_any(text, RELATIVE));
        let is_named = (is_absolute || is_relative) && has_any(text, "error|погрешност|ошибк|誤差|误差|오차");
        let is_stated = has_any(text, ERROR) && has_any(text, JUDGED) && !has_any(text, PROMISED);
        if !is_named && !is_stated {
            continue;
        }
        match small_number(text) {
            Some(error) => {
                let is_either = has_any(text, "max(1|max (1|max{(1");
                let absolute = (is_absolute || !is_relative || is_either).then_some(error);
                return (absolute, (is_relative || is_either).then_some(error));
            }
            None if is_named => unread = unread.or(Some(line)),
            None => {}
        }
    }
    let note = |line| format!("line {line}: a tolerance is stated, but its size could not be read");
    notes.extend(unread.map(note));
    (None, None)
}

/// The first number between 0 and 1 after a word such as "error", or else the last such number before that
/// word.
fn small_number(sentence: &str) -> Option<f64> {
    let plain = |character| match "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|digit| digit == character) {
        Some(digit) => char::from(b'0' + digit as u8),
        None if "−–‐‑﹣－⁻".contains(character) => '-',
        None => character,
    };
    let sentence: String = sentence.replace("<sup>", "^").chars().map(plain).collect();
    let value = |found: regex_lite::Captures| {
        let factor = found.name("factor").map_or("1", |factor| factor.as_str());
        let power = found.name("exponent").map(|exponent| format!("{factor}e-{}", exponent.as_str()));
        let number: f64 = power.unwrap_or_else(|| found["plain"].replace(',', ".")).parse().ok()?;
        (1e-18..1.0).contains(&number).then_some(number)
    };
    let word = ERROR.split('|').filter_map(|word| sentence.find(word)).min()?;
    let after = SMALL_NUMBER.captures_iter(&sentence[word..]).find_map(value);
    after.or_else(|| SMALL_NUMBER.captures_iter(&sentence).filter_map(value).last())
}
