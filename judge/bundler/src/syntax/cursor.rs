//! A token, with its neighbours and its context.

use super::tokens::{comma_separated, contains_word, Kind, Token};

/// The macros whose arguments go only to standard error.
const MESSAGES: [&str; 13] = [
    "assert",
    "assert_eq",
    "assert_ne",
    "dbg",
    "debug_assert",
    "debug_assert_eq",
    "debug_assert_ne",
    "eprint",
    "eprintln",
    "panic",
    "todo",
    "unimplemented",
    "unreachable",
];

const OTHER_MACROS: [&str; 17] = [
    "cfg",
    "column",
    "concat",
    "file",
    "format",
    "format_args",
    "line",
    "matches",
    "module_path",
    "option_env",
    "print",
    "println",
    "stringify",
    "thread_local",
    "vec",
    "write",
    "writeln",
];

/// Whether it is a macro that every crate has, and that a contestant might redefine.
pub fn is_standard_macro(name: &str) -> bool {
    MESSAGES.contains(&name) || OTHER_MACROS.contains(&name)
}

/// A token among its siblings.
#[derive(Clone, Copy, Default)]
pub struct Cursor<'t, 'a> {
    pub siblings: &'t [Token<'a>],
    pub index: usize,
    /// Whether this is within a macro's arguments or definition.
    pub in_macro: bool,
    /// Whether it is in the rules of a `#[macro_export]` macro, which other crates expand.
    pub in_exported_macro: bool,
    pub in_function: bool,
    /// Whether the token is part of an error message: inside a call such as `panic!` or `.expect(…)`, or in a
    /// `#[cold]` function.
    pub in_message: bool,
    /// The name of the innermost macro among whose arguments it stands.
    pub argument_of: &'a str,
    /// The delimiter that opens the group around it, if there is one.
    pub opening: &'a str,
}

impl<'t, 'a> Cursor<'t, 'a> {
    pub fn first(siblings: &'t [Token<'a>]) -> Self {
        Self { siblings, ..Self::default() }
    }

    /// A cursor at each of `siblings`, which knows nothing of what is around them.
    pub fn each(siblings: &'t [Token<'a>]) -> impl Iterator<Item = Self> {
        (0..siblings.len()).map(move |index| Self { siblings, index, ..Self::default() })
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

    /// Whether the siblings right before this token have these `texts`.
    pub fn follows(self, texts: &[&str]) -> bool {
        texts.iter().rev().zip(1..).all(|(text, distance)| self.text(-distance) == *text)
    }

    /// The siblings after this token.
    pub fn rest(self) -> &'t [Token<'a>] {
        &self.siblings[self.index + 1..]
    }

    /// Whether the compiler reads this token as Rust, which it does outside macros and in the standard ones.
    pub fn is_plain_code(self) -> bool {
        !self.in_macro || (is_standard_macro(self.argument_of) && self.argument_of != "thread_local")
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

    /// The macro's name, if this token holds the arguments in a call.
    pub fn called_macro(self) -> Option<&'a str> {
        self.at(-2)?.name().filter(|_| self.text(-1) == "!" && self.token().kind == Kind::Group)
    }

    /// Whether this token holds the rules of a `#[macro_export]` macro.
    pub fn is_exported_macro(self) -> bool {
        self.text(-3) == "macro_rules" && contains_word(self.head(), "macro_export")
    }

    /// What comes before this token in its item or statement, attributes included.
    fn head(self) -> &'t [Token<'a>] {
        let before = &self.siblings[..self.index];
        before.rsplit(|token| token.text == ";" || token.is_group('{')).next().unwrap_or_default()
    }

    fn starts_with_stderr(self) -> bool {
        comma_separated(&self.token().children)
            .next()
            .is_some_and(|first| first.iter().any(|it| it.text == "stderr"))
    }

    /// The first token in this group.
    fn enter(self) -> Self {
        let is_function = self.token().is_group('{') && self.head().iter().any(|token| token.text == "fn");
        let is_cold = |token: &Token| token.text == "[cold]";
        let is_message = self.called_macro().is_some_and(|name| MESSAGES.contains(&name))
            || (matches!(self.called_macro(), Some("write" | "writeln")) && self.starts_with_stderr())
            || (self.text(-2), self.text(-1)) == (".", "expect")
            || (is_function && self.head().iter().any(is_cold));
        Self {
            in_macro: self.in_macro || self.called_macro().is_some() || self.text(-3) == "macro_rules",
            in_exported_macro: self.in_exported_macro || self.is_exported_macro(),
            in_function: self.in_function || is_function,
            in_message: self.in_message || is_message,
            argument_of: self.called_macro().unwrap_or(self.argument_of),
            opening: &self.token().text[..1],
            ..Self::first(&self.token().children)
        }
    }
}

/// Visits every token at every depth, in source order. What is in a `stringify!` is text, and is left out.
pub fn walk<'t, 'a>(tokens: &'t [Token<'a>], visit: &mut impl FnMut(Cursor<'t, 'a>)) {
    walk_from(Cursor::first(tokens), visit);
}

fn walk_from<'t, 'a>(first: Cursor<'t, 'a>, visit: &mut impl FnMut(Cursor<'t, 'a>)) {
    for (index, token) in first.siblings.iter().enumerate() {
        let cursor = Cursor { index, ..first };
        visit(cursor);
        if !token.children.is_empty() && cursor.called_macro() != Some("stringify") {
            walk_from(cursor.enter(), visit);
        }
    }
}

/// The tokens, at any depth, that are wanted.
pub fn filter<'t, 'a>(
    tokens: &'t [Token<'a>],
    is_wanted: impl Fn(Cursor<'t, 'a>) -> bool,
) -> Vec<Cursor<'t, 'a>> {
    let mut found = Vec::new();
    walk(tokens, &mut |cursor| found.extend(is_wanted(cursor).then_some(cursor)));
    found
}

/// Whether a token at any depth is wanted.
pub fn any<'t, 'a>(tokens: &'t [Token<'a>], is_wanted: impl Fn(Cursor<'t, 'a>) -> bool) -> bool {
    !filter(tokens, is_wanted).is_empty()
}
