//! Estimates what a macro call among items generates, from its arguments and from the definitions of the
//! macros. Nothing is expanded. In doubt, the estimate includes too much and not too little.

use std::collections::BTreeSet;

use super::header::Header;
use super::mentions::{Mentions, Path};
use crate::syntax::tokens::{contains_word, expansions, is_built_in, Cursor, Kind, Token};

const DECLARATIONS: [&str; 9] = ["struct", "enum", "union", "trait", "type", "fn", "const", "static", "mod"];

#[derive(Default)]
pub struct Generated<'a> {
    pub names: BTreeSet<&'a str>,
    pub impls: Vec<Header<'a>>,
    /// The paths handed to the macro, and by it to others.
    pub arguments: BTreeSet<Path<'a>>,
    pub declares_trait: bool,
    /// Whether it imports, declares modules or defines macros, which names alone cannot follow.
    pub is_opaque: bool,
    /// Whether it may put an impl inside a module or a constant, where no header is read.
    pub hides_impl: bool,
    takes_names_from_arguments: bool,
}

impl<'a> Generated<'a> {
    /// `definitions` are the tokens of each `macro_rules!` that the call leads to.
    pub fn estimate(call: &[Token<'a>], definitions: &[&[Token<'a>]]) -> Self {
        let mut generated = Self::default();
        generated.scan(call);
        definitions.iter().flat_map(|definition| expansions(definition)).for_each(|it| generated.scan(it));
        if generated.takes_names_from_arguments {
            let single_words = generated.arguments.iter().filter(|path| path.len() == 1).map(|path| path[0]);
            generated.names.extend(single_words.filter(|word| !is_built_in(word)));
        }
        generated.hides_impl =
            generated.is_opaque && definitions.iter().chain([&call]).any(|it| contains_word(it, "impl"));
        generated.is_opaque |= generated.names.is_empty() && generated.impls.is_empty();
        generated
    }

    /// Reads a list of items, passing over their bodies.
    fn scan(&mut self, siblings: &[Token<'a>]) {
        let mut is_in_item = false;
        for (cursor, token) in Cursor::each(siblings).zip(siblings) {
            if is_in_item {
                is_in_item = token.text != ";" && !token.is_group('{');
            } else if token.kind == Kind::Group {
                if cursor.text(-1) != "#" {
                    self.scan(&token.children);
                }
            } else if cursor.text(-1) != "$" {
                if let Some(arguments) = cursor.macro_arguments() {
                    self.arguments.extend(Mentions::of(&arguments.children).paths);
                }
                is_in_item = self.note_item(cursor);
            }
        }
    }

    /// Whether an item starts at `cursor`.
    fn note_item(&mut self, cursor: Cursor<'_, 'a>) -> bool {
        match cursor.token().text {
            "impl" => self.impls.push(Header::after_keyword(cursor.rest())),
            "use" | "mod" | "macro_rules" | "extern" => self.is_opaque = true,
            "const" if matches!(cursor.text(1), "fn" | "unsafe") => return false,
            keyword if DECLARATIONS.contains(&keyword) => {
                self.declares_trait |= keyword == "trait";
                match cursor.rest().iter().find(|token| !matches!(token.text, "mut" | "ref")) {
                    Some(token) if token.text == "$" => self.takes_names_from_arguments = true,
                    Some(token) if token.text == "_" => self.is_opaque = true,
                    token => self.names.extend(token.and_then(Token::name)),
                }
            }
            _ => return false,
        }
        true
    }
}
