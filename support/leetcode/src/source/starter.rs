//! What keeps the text in LeetCode's editor from compiling as a file.

use super::Source;
use crate::run::is_space;

impl Source<'_> {
    /// With a plain space for each no-break one, and none of no width, outside its strings and comments.
    pub fn with_plain_spaces(&self) -> String {
        let mut kept: Vec<_> =
            self.tokens.iter().filter(|it| !it.text.starts_with(is_space)).chain(&self.comments).collect();
        kept.sort_by_key(|token| token.start);
        let plain = |gap: &str| {
            let spaces = gap.chars().filter(|it| it.is_whitespace());
            String::from_iter(spaces.map(|it| if it.is_ascii() { it } else { ' ' }))
        };
        let (mut text, mut copied) = (String::new(), 0);
        for token in kept {
            text += &(plain(&self.text[copied..token.start]) + token.text);
            copied = token.end();
        }
        text + &plain(&self.text[copied..])
    }

    /// With `todo!()` in each empty method that must return something.
    pub fn with_bodies(&self) -> String {
        let (mut text, mut copied) = (String::new(), 0);
        for function in self.functions().iter().filter(|it| it.item.body.is_empty() && !it.result.is_empty())
        {
            let close = function.item.last.start;
            let line = self.text[..function.item.head[0].start].rsplit('\n').next().unwrap_or_default();
            let indent = &line[..line.len() - line.trim_start().len()];
            text += &format!("{}\n{indent}    todo!()\n{indent}", self.text[copied..close].trim_end());
            copied = close;
        }
        text + &self.text[copied..]
    }

    /// A design problem's starter ends in a doc comment, which Rust allows only before an item. This is the
    /// text with a plain comment there, or `None` if it has no such ending.
    pub fn with_plain_ending(&self) -> Option<String> {
        let end_of_code = self.tokens.last()?.end();
        let (mut text, mut is_changed) = (self.text.to_owned(), false);
        for comment in self.comments.iter().rev().take_while(|comment| comment.start >= end_of_code) {
            if let [_, second, third, rest @ ..] = comment.text.as_bytes() {
                if second == third && rest.first().is_none_or(|fourth| fourth != third && *fourth != b'/') {
                    text.remove(comment.start + 2);
                    is_changed = true;
                }
            }
        }
        is_changed.then_some(text)
    }
}
