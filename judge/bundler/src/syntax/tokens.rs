//! Token trees that point into their source. Unlike a syntax tree, they also cover the inside of macros.

use std::ops::Range;

use proc_macro2::{Span, TokenStream, TokenTree};

pub use super::cursor::{find, walk, Cursor};
use super::limits::DEEPEST_NESTING;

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

/// The operators that are kept whole, because their halves would mean something else.
const COMPOUND: [&str; 5] = ["::", "->", "=>", "..", "!="];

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

/// The tokens of `source`, without comments of any kind.
pub fn lex(source: &str) -> syn::Result<Vec<Token<'_>>> {
    convert(source, source.parse()?, 0)
}

/// rustc refuses a number such as `0e`. `proc_macro2` reads the `e` as a suffix, but minifying `0e - 1` to
/// `0e-1` would turn it into an exponent.
fn has_empty_exponent(literal: &str) -> bool {
    let rest = literal.trim_start_matches(|next: char| next.is_ascii_digit() || matches!(next, '.' | '_'));
    let digits = rest.strip_prefix(['e', 'E']).map(|exponent| exponent.trim_start_matches(['+', '-', '_']));
    digits.is_some_and(|digits| !digits.starts_with(|first: char| first.is_ascii_digit()))
}

fn convert(source: &str, stream: TokenStream, depth: usize) -> syn::Result<Vec<Token<'_>>> {
    if depth > DEEPEST_NESTING {
        let message = format!("brackets nest more than {DEEPEST_NESTING} deep, which is the bundler's limit");
        return Err(syn::Error::new(Span::call_site(), message));
    }
    let mut tokens: Vec<Token> = Vec::new();
    for tree in stream {
        let Range { start, end } = tree.span().byte_range();
        let text = &source[start..end];
        if text.starts_with("//") || text.starts_with("/*") {
            continue;
        }
        if let Some(last) = tokens.last_mut().filter(|last| last.end() == start) {
            let joined = &source[last.start..end];
            if last.text == "'" || COMPOUND.contains(&joined) {
                last.kind = if last.text == "'" { Kind::Lifetime } else { Kind::Punctuation };
                last.text = joined;
                continue;
            }
        }
        let (kind, children) = match tree {
            TokenTree::Ident(_) => (Kind::Word, Vec::new()),
            TokenTree::Literal(literal) if has_empty_exponent(text) => {
                return Err(syn::Error::new(
                    literal.span(),
                    format!("`{text}` has no digit in its exponent"),
                ));
            }
            TokenTree::Literal(_) => (Kind::Literal, Vec::new()),
            TokenTree::Punct(_) => (Kind::Punctuation, Vec::new()),
            TokenTree::Group(group) => (Kind::Group, convert(source, group.stream(), depth + 1)?),
        };
        tokens.push(Token { kind, text, start, children });
    }
    Ok(tokens)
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
