//! The methods that a macro writes into impls of a trait. Such a method can be removed when the trait's
//! declaration of it is removed. This covers most of a crate like `num-integer`.

use super::effects::Effects;
use super::header::Header;
use super::mentions::Path;
use crate::syntax::tokens::{self, Token};

pub struct Template<'a> {
    pub trait_path: Path<'a>,
    pub name: &'a str,
    pub tokens: &'a [Token<'a>],
}

/// The templates in a `macro_rules!` item. Only methods whose name and trait are not macro variables count.
pub fn templates<'a>(definition: &'a [Token<'a>]) -> Vec<Template<'a>> {
    let mut found = Vec::new();
    tokens::expansions(definition).for_each(|expansion| collect(expansion, &mut found));
    found
}

fn collect<'a>(items: &'a [Token<'a>], found: &mut Vec<Template<'a>>) {
    for item in tokens::items(items) {
        for pair in item.windows(2).filter(|pair| pair[0].text == "$" && pair[1].is_group('(')) {
            collect(&pair[1].children, found);
        }
        let (_, [keyword, header @ .., body]) = tokens::split_attributes(item) else { continue };
        let Some(trait_path) = Header::after_keyword(header).trait_path.filter(|_| keyword.text == "impl")
        else {
            continue;
        };
        for tokens in tokens::items(&body.children) {
            if let (_, [keyword, name, ..]) = tokens::split_attributes(tokens) {
                let name = name.name().filter(|_| keyword.text == "fn" && Effects::of(tokens).are_none());
                found.extend(name.map(|name| Template { trait_path: trait_path.clone(), name, tokens }));
            }
        }
    }
}
