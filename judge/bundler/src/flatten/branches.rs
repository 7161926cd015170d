//! Expands `cfg_if!` and `cfg_select!` among items into plain `#[cfg]` attributes, because published
//! crates declare modules inside them.

use syn::visit::Visit;

use crate::syntax::tokens::{self, extent, Token};
use crate::syntax::{parse, range, Edits};

/// A condition and the items under it. The final `else` has no condition.
type Branch<'t, 'a> = (Option<&'t [Token<'a>]>, &'t [Token<'a>]);

pub fn expand(source: String) -> syn::Result<String> {
    if !source.contains("cfg_if") && !source.contains("cfg_select") {
        return Ok(source);
    }
    let (file, tokens) = parse(&source)?;
    let mut expander = Expander { tokens: &tokens, edits: Edits::new(&source) };
    expander.visit_file(&file);
    Ok(expander.edits.apply())
}

struct Expander<'a> {
    tokens: &'a [Token<'a>],
    edits: Edits<'a>,
}

impl Visit<'_> for Expander<'_> {
    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        let [.., name, _, body] = tokens::within(self.tokens, &range(&item.mac)) else { return };
        let branches = match name.text {
            "cfg_if" if item.attrs.is_empty() => if_branches(&body.children),
            "cfg_select" if item.attrs.is_empty() => select_branches(&body.children),
            _ => None,
        };
        if let Some(items) = branches.and_then(|branches| guarded_items(self.edits.source(), &branches)) {
            self.edits.replace(range(item), items);
        }
    }
}

/// `if #[cfg(a)] {…} else if #[cfg(b)] {…} else {…}`
fn if_branches<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<Vec<Branch<'t, 'a>>> {
    let branch = |tokens: &'t [Token<'a>]| match tokens {
        [_if, _hash, attribute, body] => Some((Some(&*attribute.children.get(1)?.children), &*body.children)),
        [body] => Some((None, &*body.children)),
        _ => None,
    };
    tokens.split(|token| token.text == "else").map(branch).collect()
}

/// `a => {…} b => {…} _ => {…}`
fn select_branches<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<Vec<Branch<'t, 'a>>> {
    let branch = |tokens: &'t [Token<'a>]| match tokens {
        [condition @ .., arrow, body] if arrow.text == "=>" && body.is_group('{') => {
            let condition = tokens::comma_separated(condition).next()?;
            Some((Some(condition).filter(|condition| condition[0].text != "_"), &*body.children))
        }
        _ => None,
    };
    tokens.split_inclusive(|token| token.is_group('{')).map(branch).collect()
}

fn guarded_items(source: &str, branches: &[Branch]) -> Option<String> {
    let mut result = String::new();
    let mut earlier: Vec<&str> = Vec::new();
    for (condition, body) in branches {
        let condition = condition.map_or("all()", |tokens| &source[extent(tokens)]);
        let guard = format!("#[cfg(all(not(any({})), {condition}))]", earlier.join(", "));
        let items = expand(source[extent(body)].to_owned()).ok()?;
        for item in parse(&items).ok()?.0.items {
            result += &format!("{guard}\n{}\n", &items[range(&item)]);
        }
        earlier.push(condition);
    }
    Some(result)
}
