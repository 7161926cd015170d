//! Reading and rewriting Rust source. Every stage parses text and edits it by byte range, so whatever
//! it leaves alone stays as it was written.

pub mod cfg;
mod cursor;
mod edits;
mod fragments;
pub mod layout;
mod lexer;
pub mod limits;
pub mod rules;
pub mod structure;
pub mod tokens;
pub mod uses;

use std::collections::BTreeSet;
use std::ops::Range;

use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Attribute, Ident, Item};

pub use cursor::is_standard_macro;
pub use edits::Edits;

/// Parses the [`structure`] of text that comes from the user, if it is within the [`limits`].
pub fn parse(source: &str) -> syn::Result<(syn::File, Vec<tokens::Token<'_>>)> {
    let tokens = tokens::lex(source)?;
    limits::check_chains(&tokens)?;
    Ok((structure::parse(source, &tokens)?, tokens))
}

/// The bytes of the parsed text that `node` covers, attributes and doc comments included.
pub fn range(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}

/// Extends `range` over the comma that follows it, if one does.
pub fn with_comma(source: &str, range: Range<usize>) -> Range<usize> {
    match source[range.end..].trim_start().strip_prefix(',') {
        Some(rest) => range.start..source.len() - rest.len(),
        None => range,
    }
}

pub fn name(ident: &Ident) -> String {
    ident.unraw().to_string()
}

pub fn find_attribute<'a>(attributes: &'a [Attribute], name: &str) -> Option<&'a Attribute> {
    attributes.iter().find(|attribute| attribute.path().is_ident(name))
}

/// Every name that these items declare or import.
pub fn bound_names(items: &[Item]) -> BTreeSet<String> {
    let names = |item: &Item| match item {
        Item::Use(item) => uses::imports(item).into_iter().filter_map(|import| import.binding).collect(),
        _ => Vec::from_iter(declared_name(item)),
    };
    items.iter().flat_map(names).collect()
}

/// The name that an item declares. Imports, impls and macros declare none.
pub fn declared_name(item: &Item) -> Option<String> {
    let ident = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::ExternCrate(item) => item.rename.as_ref().map_or(&item.ident, |(_, rename)| rename),
        Item::Fn(item) => &item.sig.ident,
        Item::Mod(item) => &item.ident,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        Item::Union(item) => &item.ident,
        _ => return None,
    };
    Some(name(ident))
}
