//! A small lexer for Rust, which is enough to find a file's functions. It accepts any text, even unfinished
//! code.

#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// A word, a lifetime, a literal, a comment, or one punctuation mark.
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_word(&self) -> bool {
        self.text.trim_start_matches("r#").chars().all(is_in_word)
    }

    fn nesting(&self) -> isize {
        isize::from(matches!(self.text, "(" | "[" | "{")) - isize::from(matches!(self.text, ")" | "]" | "}"))
    }
}

pub fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Returns the comments, and then all the other tokens.
pub fn lex(source: &str) -> (Vec<Token<'_>>, Vec<Token<'_>>) {
    let (mut tokens, mut rest) = (Vec::new(), source.trim_start_matches('\u{feff}').trim_start());
    while !rest.is_empty() {
        let (text, after) = rest.split_at(token_length(rest).unwrap_or(rest.len()));
        tokens.push(Token { text, start: source.len() - rest.len() });
        rest = after.trim_start();
    }
    tokens.into_iter().partition(|token| token.text.starts_with("//") || token.text.starts_with("/*"))
}

/// The length of the first token, or `None` if that token runs to the end of the text.
fn token_length(text: &str) -> Option<usize> {
    let word_end = |from: usize| Some(from + text[from..].find(|it| !is_in_word(it))?);
    let after_raw_prefix = ["r", "br", "cr"].iter().find_map(|prefix| text.strip_prefix(prefix));
    if let Some(rest) = after_raw_prefix.filter(|rest| rest.trim_start_matches('#').starts_with('"')) {
        let (hashes, inside) = rest.split_once('"')?;
        return Some(text.len() - inside.split_once(&format!("\"{hashes}"))?.1.len());
    }
    let mut characters = text.chars();
    match (characters.next()?, characters.next(), characters.next()) {
        ('/', Some('/'), _) => text.find('\n'),
        ('/', Some('*'), _) => comment_length(text.as_bytes()),
        ('"', ..) | ('\'', Some('\\'), _) | ('\'', _, Some('\'')) => quoted_length(text.as_bytes()),
        ('\'', ..) => word_end(1),
        ('r', Some('#'), _) => word_end(2),
        (first, ..) if is_in_word(first) => word_end(0),
        (mark, ..) => Some(mark.len_utf8()),
    }
}

fn comment_length(text: &[u8]) -> Option<usize> {
    let (mut end, mut depth) = (2, 1);
    while depth > 0 {
        match text.get(end..end + 2)? {
            b"/*" => (end, depth) = (end + 2, depth + 1),
            b"*/" => (end, depth) = (end + 2, depth - 1),
            _ => end += 1,
        }
    }
    Some(end)
}

fn quoted_length(text: &[u8]) -> Option<usize> {
    let mut end = 1;
    while *text.get(end)? != text[0] {
        end += if text[end] == b'\\' { 2 } else { 1 };
    }
    Some(end + 1)
}

/// Splits `tokens` after each token that is outside all brackets and that `is_last` accepts.
pub fn split<'a, 't>(
    tokens: &'t [Token<'a>],
    mut is_last: impl FnMut(&str) -> bool,
) -> impl Iterator<Item = &'t [Token<'a>]> {
    let mut depth = 0;
    tokens.split_inclusive(move |token| {
        depth += token.nesting();
        depth <= 0 && is_last(token.text)
    })
}

/// An item of a file or of an `impl`, without its attributes.
#[derive(Clone, Copy)]
pub struct Item<'a, 't> {
    /// The tokens before the item's braces.
    pub head: &'t [Token<'a>],
    /// The tokens between the braces.
    pub body: &'t [Token<'a>],
    pub last: Token<'a>,
}

impl<'a, 't> Item<'a, 't> {
    /// The items in `tokens`. Items with `#[cfg]` are left out, because a submission may not have them.
    pub fn all(tokens: &'t [Token<'a>]) -> impl Iterator<Item = Self> {
        split(tokens, |text| text == ";" || text == "}").filter_map(|mut tokens| {
            while tokens.first()?.text == "#" {
                let attribute = split(tokens, |text| text == "]").next()?;
                if attribute.get(2)?.text == "cfg" {
                    return None;
                }
                tokens = &tokens[attribute.len()..];
            }
            let (&last, tokens) = tokens.split_last()?;
            let brace = tokens.iter().position(|token| token.text == "{").unwrap_or(tokens.len());
            Some(Self { head: &tokens[..brace], body: tokens.get(brace + 1..).unwrap_or_default(), last })
        })
    }

    /// The head's tokens after `keyword`.
    pub fn after(&self, keyword: &str) -> Option<&'t [Token<'a>]> {
        Some(&self.head[self.head.iter().position(|token| token.text == keyword)? + 1..])
    }
}
