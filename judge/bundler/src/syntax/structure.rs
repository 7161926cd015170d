//! A syntax tree of items and attributes. Most of any source is plain statements, which are slow to parse and
//! which no stage needs as a tree. So a body or a list of parameters that has nothing else is empty in the tree.

use super::tokens::{Kind, Token};
use super::Edits;

/// What a stage may look for inside a function.
const STRUCTURE: [&str; 5] = ["#", "use", "extern", "mod", "macro_rules"];

pub struct Function<'t, 'a> {
    /// All that stands before the body, from the attributes on.
    pub head: &'t [Token<'a>],
    pub body: &'t Token<'a>,
}

/// Positions in the tree are positions in `source`.
pub fn parse(source: &str, tokens: &[Token]) -> syn::Result<syn::File> {
    let mut edits = Edits::new(source);
    for Function { head, body } in functions(tokens) {
        let parameters = head.iter().skip_while(|it| it.text != "fn").find(|it| it.is_group('('));
        for group in parameters.into_iter().chain([body]).filter(|it| !has_structure(&it.children)) {
            edits.replace(group.start + 1..group.end() - 1, " ".repeat(group.text.len() - 2));
        }
    }
    syn::parse_file(&edits.apply())
}

/// The functions that have a body, also those in macros. A function within another is part of that one.
pub fn functions<'t, 'a>(siblings: &'t [Token<'a>]) -> Vec<Function<'t, 'a>> {
    let mut found = Vec::new();
    for item in super::tokens::items(siblings) {
        // A function pointer's type has no name after `fn`.
        let is_function = item.windows(2).any(|pair| pair[0].text == "fn" && pair[1].kind == Kind::Word);
        match item {
            [head @ .., body] if is_function && body.is_group('{') => found.push(Function { head, body }),
            _ => found.extend(item.iter().flat_map(|token| functions(&token.children))),
        }
    }
    found
}

fn has_structure(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| STRUCTURE.contains(&token.text) || has_structure(&token.children))
}
