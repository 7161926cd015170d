//! Reads the part of a macro's arguments that a variable such as `$name:expr` stands for.

use proc_macro2::TokenStream;
use syn::parse::{Parse, ParseStream, Parser};

use super::tokens::{any, extent, items, Kind, Token};

/// Whether [`take`] agrees with the compiler about this kind of fragment in these `arguments`.
pub fn can_be_read(kind: &str, arguments: &[Token]) -> bool {
    match kind {
        // The edition decides whether these are expressions.
        "expr" => {
            !any(arguments, |it| it.text(0) == "_" || it.text(0) == "const" && it.text(1).starts_with('{'))
        }
        "block" | "ident" | "item" | "lifetime" | "literal" | "meta" | "path" | "tt" | "ty" | "vis" => true,
        _ => false,
    }
}

/// The text for the fragment at the start of `input`, and the rest of `input`.
pub fn take<'t, 'a>(kind: &str, input: &'t [Token<'a>], source: &str) -> Option<(String, &'t [Token<'a>])> {
    let (fragment, rest) = input.split_at_checked(length(kind, input, source)?)?;
    let text = &source[extent(fragment)];
    let is_macro_call = matches!(fragment, [_, bang, _] if bang.text == "!");
    let text = match input {
        _ if matches!(kind, "expr" | "literal") && fragment.len() > 1 && !is_macro_call => {
            format!("({text})")
        }
        [one, next, ..] if one.kind == Kind::Punctuation && one.end() == next.start && kind == "tt" => {
            text.to_owned()
        }
        _ => format!("{text} "),
    };
    Some((text, rest))
}

/// How many tokens at the start of `input` are a fragment of this kind.
fn length(kind: &str, input: &[Token], source: &str) -> Option<usize> {
    match (kind, input) {
        ("vis", [first, scope, ..]) if first.text == "pub" && scope.is_group('(') => Some(2),
        ("vis", _) => Some(usize::from(input.first().is_some_and(|first| first.text == "pub"))),
        ("meta", _) => parsed_length::<syn::Meta>(input, source),
        ("path", _) => parsed_length::<syn::Path>(input, source),
        ("literal", _) => parsed_length::<syn::Lit>(input, source),
        ("expr", _) => parsed_length::<syn::Expr>(input, source),
        ("ty", _) => parsed_length::<syn::Type>(input, source),
        ("block", [first, ..]) => first.is_group('{').then_some(1),
        ("item", _) => {
            let length = items(input).next()?.len();
            Some(length + usize::from(input.get(length).is_some_and(|it| it.text == ";")))
        }
        ("ident", [first, ..]) => (first.kind == Kind::Word && first.text != "_").then_some(1),
        ("lifetime", [first, ..]) => (first.kind == Kind::Lifetime).then_some(1),
        ("tt", [_, ..]) => Some(1),
        _ => None,
    }
}

fn parsed_length<T: Parse>(input: &[Token], source: &str) -> Option<usize> {
    let start_of_rest = |stream: ParseStream| {
        stream.parse::<T>()?;
        Ok(stream.parse::<TokenStream>()?.into_iter().next().map(|next| next.span().byte_range().start))
    };
    match start_of_rest.parse_str(&source[extent(input)]).ok()? {
        Some(offset) => input.iter().position(|it| it.start == input[0].start + offset),
        None => Some(input.len()),
    }
}
