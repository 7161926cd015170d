//! A page's lines, without what a browser adds to them when they are copied.

/// A line, and its number counted from 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn is_fence(&self) -> bool {
        self.text.trim_start().starts_with("```")
    }

    /// A horizontal rule.
    pub fn is_rule(&self) -> bool {
        let text = self.text.trim();
        matches!(text, "* * *" | "- - -")
            || ["---", "***", "___"]
                .iter()
                .any(|rule| text.starts_with(rule) && text.trim_start_matches(&rule[..1]).is_empty())
    }

    /// A page's button, which gets copied along with the example beside it.
    pub fn is_copy_button(&self) -> bool {
        matches!(
            self.text.trim(),
            "Copy" | "Download" | "Скопировать" | "Копировать" | "복사" | "复制" | "コピー"
        )
    }

    /// A note about this line, with enough of it to know it by.
    pub fn note(&self, remark: &str) -> String {
        format!("line {}: {remark}: `{}`", self.number, self.start())
    }

    pub fn start(&self) -> String {
        const SHOWN: usize = 60;
        let text = self.text.trim();
        text.char_indices().nth(SHOWN).map_or(text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
    }
}

/// Drops the spaces that have no width, and makes plain ones of those that do not break or are narrow.
pub(super) fn with_plain_spaces(page: &str) -> String {
    let plain = |character| match character {
        '\u{ad}' | '\u{200b}' | '\u{200c}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' => Some(' '),
        other => Some(other),
    };
    let mut cleaned = String::with_capacity(page.len());
    for line in page.split_inclusive('\n') {
        match line.is_ascii() {
            true => cleaned.push_str(line),
            false => cleaned.extend(line.chars().filter_map(plain)),
        }
    }
    cleaned
}

/// `Example 1: Input: n = 1 Output: 2` comes out as the three lines that it once was, under one number.
pub(super) fn lines(page: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    for (number, mut text) in (1..).zip(page.lines()) {
        for (first, second) in [("Example", "Input:"), ("Input:", "Output:"), ("输入：", "输出：")] {
            if let Some(start) = second_label(text, first, second) {
                lines.push(Line { number, text: &text[..start] });
                text = &text[start..];
            }
        }
        lines.push(Line { number, text });
    }
    lines
}

/// Where `second` starts outside quotes, in a line that starts with `first`.
fn second_label(text: &str, first: &str, second: &str) -> Option<usize> {
    text.trim_start_matches(['*', '>', ' ']).strip_prefix(first)?;
    let before = text[..text.find(second)?].trim_end_matches('*');
    before.matches('"').count().is_multiple_of(2).then_some(before.len())
}

pub(super) fn without_blank_ends<'a, 'b>(lines: &'a [Line<'b>]) -> &'a [Line<'b>] {
    let has_text = |line: &Line| !line.is_blank();
    match (lines.iter().position(has_text), lines.iter().rposition(has_text)) {
        (Some(first), Some(last)) => &lines[first..=last],
        _ => &[],
    }
}

pub(super) fn joined(lines: &[Line]) -> String {
    lines.iter().flat_map(|line| [line.text, "\n"]).collect()
}

/// Whether `text` contains one of the `|`-separated `phrases`.
pub(super) fn has_any(text: &str, phrases: &str) -> bool {
    phrases.split('|').any(|phrase| text.contains(phrase))
}
