//! Token trees that point into their source. They reach where a syntax tree does not: inside macros.

use std::ops::Range;

use proc_macro2::{TokenStream, TokenTree};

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
    Ok(convert(source, source.parse()?))
}

fn convert(source: &str, stream: TokenStream) -> Vec<Token<'_>> {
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
            TokenTree::Literal(_) => (Kind::Literal, Vec::new()),
            TokenTree::Punct(_) => (Kind::Punctuation, Vec::new()),
            TokenTree::Group(group) => (Kind::Group, convert(source, group.stream())),
        };
        tokens.push(Token { kind, text, start, children });
    }
    tokens
}

/// A token among its siblings.
#[derive(Clone, Copy)]
pub struct Cursor<'t, 'a> {
    pub siblings: &'t [Token<'a>],
    pub index: usize,
    /// Whether this is within a macro's arguments or definition.
    pub in_macro: bool,
    /// The delimiter that opens the group around it, if there is one.
    pub opening: &'a str,
}

impl<'t, 'a> Cursor<'t, 'a> {
    pub fn first(siblings: &'t [Token<'a>]) -> Self {
        Self { siblings, index: 0, in_macro: false, opening: "" }
    }

    pub fn token(self) -> &'t Token<'a> {
        &self.siblings[self.index]
    }

    pub fn at(self, offset: isize) -> Option<&'t Token<'a>> {
        self.siblings.get(self.index.checked_add_signed(offset)?)
    }

    /// The text of the sibling `offset` places on, or nothing.
    pub fn text(self, offset: isize) -> &'a str {
        self.at(offset).map_or("", |token| token.text)
    }

    /// The arguments, if this token names the macro in a call.
    pub fn macro_arguments(self) -> Option<&'t Token<'a>> {
        let is_call = self.token().name().is_some() && self.text(1) == "!";
        self.at(2).filter(|group| is_call && group.kind == Kind::Group)
    }

    /// Whether a path's earlier segment, as in `a::this`, comes before this token.
    pub fn continues_path(self) -> bool {
        self.text(-1) == "::" && self.at(-2).is_some_and(|token| token.name().is_some())
    }

    /// Where the path that ends with this token starts.
    pub fn path_start(mut self) -> usize {
        while self.continues_path() {
            self.index -= 2;
        }
        self.at(-1).filter(|token| token.text == "::").unwrap_or(self.token()).start
    }

    fn opens_macro(self) -> bool {
        let is_call = self.text(-1) == "!" && self.at(-2).is_some_and(|token| token.name().is_some());
        is_call || self.text(-3) == "macro_rules"
    }
}

/// Visits every token at every depth, in source order.
pub fn walk<'t, 'a>(tokens: &'t [Token<'a>], visit: &mut impl FnMut(Cursor<'t, 'a>)) {
    walk_from(Cursor::first(tokens), visit);
}

fn walk_from<'t, 'a>(first: Cursor<'t, 'a>, visit: &mut impl FnMut(Cursor<'t, 'a>)) {
    for (index, token) in first.siblings.iter().enumerate() {
        let cursor = Cursor { index, ..first };
        visit(cursor);
        if !token.children.is_empty() {
            let in_macro = cursor.in_macro || cursor.opens_macro();
            walk_from(
                Cursor { in_macro, opening: &token.text[..1], ..Cursor::first(&token.children) },
                visit,
            );
        }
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

/// Splits a list of items after each `;` and `{…}`, which is near enough where no parser can go.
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
