//! Token trees that point into their source. Unlike a syntax tree, they also cover the inside of macros.

use std::ops::Range;

pub use super::cursor::{any, filter, walk, Cursor};
pub use super::lexer::lex;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Word,
    Lifetime,
    Literal,
    Punctuation,
    Group,
}

pub struct Token<'a> {
    pub kind: Kind,
    /// For a group, everything from its opening to its closing delimiter.
    pub text: &'a str,
    pub start: usize,
    pub children: Vec<Token<'a>>,
}

/// The keywords that can stand right before a path or a `!`.
const KEYWORDS: [&str; 22] = [
    "as", "break", "const", "dyn", "else", "fn", "for", "if", "impl", "in", "let", "match", "move", "mut",
    "pub", "ref", "return", "static", "unsafe", "use", "where", "while",
];

impl<'a> Token<'a> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn range(&self) -> Range<usize> {
        self.start..self.end()
    }

    /// The identifier that this token is, without `r#`. `crate`, `self` and `super` count.
    pub fn name(&self) -> Option<&'a str> {
        (self.kind == Kind::Word && !KEYWORDS.contains(&self.text))
            .then(|| self.text.trim_start_matches("r#"))
    }

    pub fn is_group(&self, opening: char) -> bool {
        self.kind == Kind::Group && self.text.starts_with(opening)
    }

    pub fn string_value(&self) -> Option<String> {
        let literal = (self.kind == Kind::Literal).then(|| syn::parse_str::<syn::LitStr>(self.text))?;
        literal.ok().map(|literal| literal.value())
    }
}

/// The sibling tokens that lie in `range`, at whatever depth that is.
pub fn within<'t, 'a>(tokens: &'t [Token<'a>], range: &Range<usize>) -> &'t [Token<'a>] {
    let rest = &tokens[tokens.partition_point(|token| token.end() <= range.start)..];
    match rest.first() {
        Some(group) if group.start < range.start => within(&group.children, range),
        _ => &rest[..rest.partition_point(|token| token.end() <= range.end)],
    }
}

/// The right-hand side of each rule in a `macro_rules!` item.
pub fn expansions<'t, 'a>(definition: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    let rules = definition.iter().rfind(|token| token.kind == Kind::Group).map_or(&[][..], |it| &it.children);
    rules.windows(2).filter(|pair| pair[0].text == "=>").map(|pair| pair[1].children.as_slice())
}

/// Splits a list of items after each `;` and `{…}`. This is an approximation, for code that cannot be parsed.
pub fn items<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    tokens.split_inclusive(|token| token.text == ";" || token.is_group('{'))
}

/// An item's leading `#[…]`, and the rest of it.
pub fn split_attributes<'t, 'a>(item: &'t [Token<'a>]) -> (&'t [Token<'a>], &'t [Token<'a>]) {
    let attributes = item.chunks_exact(2).take_while(|pair| pair[0].text == "#" && pair[1].is_group('['));
    item.split_at(2 * attributes.count())
}

/// The non-empty parts of a comma-separated list.
pub fn comma_separated<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    tokens.split(|token| token.text == ",").filter(|part| !part.is_empty())
}

/// The bytes from the first of `tokens` to the last.
pub fn extent(tokens: &[Token]) -> Range<usize> {
    tokens.first().map_or(0, |first| first.start)..tokens.last().map_or(0, Token::end)
}

pub fn contains_word(tokens: &[Token], word: &str) -> bool {
    tokens.iter().any(|token| token.text == word || contains_word(&token.children, word))
}

/// Whether the word names a primitive type, or one of the most common things that every module knows.
pub fn is_built_in(word: &str) -> bool {
    let is_number =
        word.strip_prefix(['i', 'u', 'f']).is_some_and(|bits| bits == "size" || bits.parse::<u8>().is_ok());
    is_number
        || matches!(word, "bool" | "char" | "str" | "self" | "Self" | "Option" | "Some" | "None" | "Vec")
}
