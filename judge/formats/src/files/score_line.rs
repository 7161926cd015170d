//! Reads from the Rust source of a heuristic contest's scorer how it prints a score. A trial run cannot show that,
//! because some scorers print none until they get a valid output.

use judge_rules::SCORE;
use regex_lite::Regex;

/// Words that show a figure to be the result. An earlier one is the better sign.
const RESULT_WORDS: [&str; 3] = ["score", "cost", "penalty"];
const PRINTED: &str = r"println!\(\s*";

/// A line such as `Total Cost = {score}`, or just `{score}` if the program prints a bare number.
pub(super) fn of(program: &str, library: &str) -> Option<String> {
    // A library also writes the labels of a picture, which start with a small letter.
    let is_result = |line: &String| line.starts_with(char::is_uppercase) && result_word(line).is_some();
    let elsewhere = || best([program, library].iter().flat_map(|code| formats(code, "")).filter(is_result));
    let bare = || formats(program, PRINTED).into_iter().find(|line| line == SCORE);
    labelled(program).or_else(elsewhere).or_else(bare)
}

/// The best line of the form `LABEL = {score}` that the program prints itself.
pub(super) fn labelled(program: &str) -> Option<String> {
    best(formats(program, PRINTED).into_iter())
}

/// The one-line strings that follow the pattern `before`, with `{score}` for each value in them.
fn formats(code: &str, before: &str) -> Vec<String> {
    let pattern = |text: &str| Regex::new(text).expect("the pattern is valid");
    let (comment, value) = (pattern(r"(?m)(^|\s)//.*$"), pattern(r"\{[^{}]*\}"));
    let (code, string) =
        (comment.replace_all(code, ""), pattern(&format!(r#"{before}"([^"\\\n]*\}})(\\n)?""#)));
    string.captures_iter(&code).map(|found| value.replace_all(&found[1], SCORE).into_owned()).collect()
}

/// A scorer may print the parts of its result too, before or after it.
fn best(lines: impl Iterator<Item = String>) -> Option<String> {
    let ranked = |line: String| {
        let label = label(&line)?;
        // A colon also stands before the details of an error.
        let rank = result_word(&line).or(line.contains('=').then_some(RESULT_WORDS.len()))?;
        Some(((rank, label != "score", !label.starts_with("total")), line))
    };
    lines.filter_map(ranked).min_by_key(|&(rank, _)| rank).map(|(_, line)| line)
}

fn result_word(line: &str) -> Option<usize> {
    let label = label(line)?;
    RESULT_WORDS.iter().position(|word| label.ends_with(word))
}

fn label(line: &str) -> Option<String> {
    let label = line.strip_suffix(SCORE)?.trim_end().strip_suffix(['=', ':'])?;
    (!label.contains(['{', ':', '='])).then(|| label.trim().to_lowercase())
}
