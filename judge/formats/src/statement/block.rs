//! What stands under an input's or an output's heading, without the page's markup.

use super::page::{joined, without_blank_ends, Line};
use super::report;
use super::section::Section;

const INDENT: &str = "    ";

pub(super) struct Block<'a> {
    pub lines: Vec<Line<'a>>,
    /// Markup shows where it ends, so all of it is data.
    pub is_delimited: bool,
    /// How many blank lines part it from its heading.
    pub gap: usize,
    is_markdown: bool,
}

impl<'a> Block<'a> {
    pub fn of(section: &Section<'a>) -> Self {
        let heading = &section.heading;
        let inline = Some(Line { text: heading.inline, ..heading.line }).filter(|line| !line.is_blank());
        let is_quoted = heading.line.text.trim_start().starts_with('>');
        let below = section.lines.iter().map(|&line| if is_quoted { unquoted(line) } else { line });
        let all: Vec<Line> =
            inline.into_iter().chain(below).filter(|line| !report::is_button(line)).collect();

        let lines = without_buttons(without_blank_ends(&all));
        let gap = all.iter().take_while(|line| line.is_blank()).count();
        let block = |lines: &[Line<'a>], is_delimited| Self {
            lines: lines.to_vec(),
            is_delimited,
            gap,
            is_markdown: heading.style.markdown && !is_delimited,
        };
        if lines.first().is_some_and(Line::is_fence) {
            return block(until(&lines[1..], Line::is_fence), true);
        }
        let lines = until(lines, Line::is_fence);
        if heading.style.markdown
            && gap > 0
            && lines.first().is_some_and(|line| line.text.starts_with(INDENT))
        {
            let code = until(lines, |line| !line.is_blank() && !line.text.starts_with(INDENT));
            let dedented =
                |line: &Line<'a>| Line { text: line.text.strip_prefix(INDENT).unwrap_or(""), ..*line };
            return block(&without_blank_ends(code).iter().map(dedented).collect::<Vec<_>>(), true);
        }
        let ends_block = |&index: &usize| lines[index - 1].is_blank() && lines[index].is_rule();
        let rule = heading.style.markdown.then(|| (1..lines.len()).find(ends_block)).flatten();
        block(without_blank_ends(&lines[..rule.unwrap_or(lines.len())]), false)
    }

    /// The text of some of its lines. Markdown writes `[` as `\[`, but a text with any
    /// other use of a backslash was not escaped.
    pub fn text(&self, lines: &[Line]) -> String {
        let text = joined(lines);
        let has_escaped_list = text.starts_with("\\[") && text.contains("\\]") || text.contains("= \\[");
        if !(self.is_markdown && text.contains('\\') || has_escaped_list && !self.is_delimited) {
            return text;
        }
        let (mut plain, mut characters) = (String::new(), text.chars());
        while let Some(character) = characters.next() {
            let escaped = || characters.next().filter(|&next| "\\[]_*#.-+<>()!|~`{}$&=".contains(next));
            match Some(character).filter(|&character| character != '\\').or_else(escaped) {
                Some(character) => plain.push(character),
                None => return text.clone(),
            }
        }
        plain
    }
}

fn unquoted(line: Line) -> Line {
    let text = line.text.trim_start().strip_prefix('>');
    Line { text: text.map_or(line.text, |text| text.strip_prefix(' ').unwrap_or(text)), ..line }
}

fn without_buttons<'a, 'b>(lines: &'a [Line<'b>]) -> &'a [Line<'b>] {
    match lines {
        [button, rest @ ..] if button.is_copy_button() && !rest.is_empty() => without_blank_ends(rest),
        _ => lines,
    }
}

fn until<'a, 'b>(lines: &'a [Line<'b>], is_end: impl Fn(&Line<'b>) -> bool) -> &'a [Line<'b>] {
    &lines[..lines.iter().position(is_end).unwrap_or(lines.len())]
}
