//! Expands `cfg_if!` among items into plain `#[cfg]` attributes, because published crates declare
//! modules inside it.

use syn::visit::Visit;

use crate::syntax::tokens::{self, extent, Token};
use crate::syntax::{range, Edits};

pub fn expand(source: String) -> syn::Result<String> {
    if !source.contains("cfg_if") {
        return Ok(source);
    }
    let tokens = tokens::lex(&source)?;
    let mut expander = Expander { tokens: &tokens, edits: Edits::new(&source) };
    expander.visit_file(&syn::parse_file(&source)?);
    Ok(expander.edits.apply())
}

struct Expander<'a> {
    tokens: &'a [Token<'a>],
    edits: Edits<'a>,
}

impl Visit<'_> for Expander<'_> {
    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        let is_cfg_if = item.mac.path.segments.last().is_some_and(|segment| segment.ident == "cfg_if");
        if is_cfg_if && item.attrs.is_empty() {
            let body = tokens::within(self.tokens, &range(&item.mac)).last();
            if let Some(items) = body.and_then(|body| branches(self.edits.source(), &body.children)) {
                self.edits.replace(range(item), items);
            }
        }
    }
}

/// The items of `if #[cfg(a)] {…} else if #[cfg(b)] {…} else {…}`, each under its own condition.
fn branches(source: &str, tokens: &[Token]) -> Option<String> {
    let mut result = String::new();
    let mut earlier: Vec<&str> = Vec::new();
    for branch in tokens.split(|token| token.text == "else") {
        let (condition, body) = match branch {
            [_if, _hash, attribute, body] => (&source[extent(&attribute.children.get(1)?.children)], body),
            [body] => ("all()", body),
            _ => return None,
        };
        let guard = format!("#[cfg(all(not(any({})), {condition}))]", earlier.join(", "));
        let items = expand(source[extent(&body.children)].to_owned()).ok()?;
        for item in syn::parse_file(&items).ok()?.items {
            result += &format!("{guard}\n{}\n", &items[range(&item)]);
        }
        earlier.push(condition);
    }
    Some(result)
}
