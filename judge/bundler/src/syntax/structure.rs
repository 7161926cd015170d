//! A syntax tree of items and attributes. Most of any source is plain statements, which are slow to parse and
//! which no stage needs as a tree. So a function that has nothing else gets an empty body in the tree.

use super::tokens::{Kind, Token};
use super::Edits;

/// What a stage may look for inside a function.
const STRUCTURE: [&str; 5] = ["#", "use", "extern", "mod", "macro_rules"];

/// Positions in the tree are positions in `source`.
pub fn parse(source: &str, tokens: &[Token]) -> syn::Result<syn::File> {
    let mut edits = Edits::new(source);
    blank_out_bodies(tokens, &mut edits);
    syn::parse_file(&edits.apply())
}

fn blank_out_bodies(siblings: &[Token], edits: &mut Edits) {
    let mut is_in_signature = false;
    for (index, token) in siblings.iter().enumerate() {
        match token.text {
            // A function pointer's type has no name after `fn`.
            "fn" => is_in_signature = siblings.get(index + 1).is_some_and(|name| name.kind == Kind::Word),
            ";" => is_in_signature = false,
            _ if !token.is_group('{') => {}
            _ if std::mem::take(&mut is_in_signature) && !has_structure(&token.children) => {
                edits.replace(token.start + 1..token.end() - 1, " ".repeat(token.text.len() - 2))
            }
            _ => blank_out_bodies(&token.children, edits),
        }
    }
}

fn has_structure(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| STRUCTURE.contains(&token.text) || has_structure(&token.children))
}
