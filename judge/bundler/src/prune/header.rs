//! The header of an impl, which decides when the impl can apply.

use super::mentions::{path_at, Path};
use crate::syntax::tokens::{self, Cursor, Token};

#[derive(Clone, Default)]
pub struct Header<'a> {
    /// The trait, the type and their arguments. The impl applies only where all of them exist.
    pub paths: Vec<Path<'a>>,
    /// The macro's variables that stand among them, without their `$`.
    pub variables: Vec<&'a str>,
    pub is_for_trait: bool,
    /// The trait, unless a macro's variable or a leading `::` hides it.
    pub trait_path: Option<Path<'a>>,
}

impl<'a> Header<'a> {
    /// Reads the tokens that follow `impl`.
    pub fn after_keyword(tokens: &[Token<'a>]) -> Self {
        let (generics, rest) = split_generics(tokens);
        let end =
            outside_angles(rest).find(|&index| rest[index].text == "where" || rest[index].is_group('{'));
        let subject = &rest[..end.unwrap_or(rest.len())];
        let is_for_trait = subject.iter().any(|token| token.text == "for");
        let start =
            usize::from(matches!(subject, [dollar, root, ..] if dollar.text == "$" && root.text == "crate"));
        let trait_path = is_for_trait.then(|| path_at(Cursor::first(&subject[start..])));
        let is_spelled_out = |_: &Path| subject[start].name().is_some();
        Self {
            paths: paths_in(subject, generics),
            variables: subject
                .windows(2)
                .filter(|pair| pair[0].text == "$")
                .map(|pair| pair[1].text)
                .collect(),
            is_for_trait,
            trait_path: trait_path.filter(is_spelled_out),
        }
    }

    /// Reads the tokens that follow the name in `type Name<…> = …;`.
    pub fn of_alias(tokens: &[Token<'a>]) -> Self {
        let (generics, definition) = split_generics(tokens);
        Self { paths: paths_in(definition, generics), ..Self::default() }
    }
}

fn split_generics<'t, 'a>(tokens: &'t [Token<'a>]) -> (&'t [Token<'a>], &'t [Token<'a>]) {
    if tokens.first().is_none_or(|first| first.text != "<") {
        return (&[], tokens);
    }
    tokens.split_at(outside_angles(tokens).next().map_or(0, |closing| closing + 1))
}

/// The positions after which no `<` is open.
fn outside_angles<'t>(tokens: &'t [Token]) -> impl Iterator<Item = usize> + 't {
    let mut depth = 0;
    (0..tokens.len()).filter(move |&index| {
        depth += i32::from(tokens[index].text == "<") - i32::from(tokens[index].text == ">");
        depth == 0
    })
}

/// The paths in `tokens` that are neither generic parameters nor a macro's variables.
fn paths_in<'a>(tokens: &[Token<'a>], generics: &[Token<'a>]) -> Vec<Path<'a>> {
    let is_parameter = |name: &str| {
        generics.windows(2).any(|pair| matches!(pair[0].text, "<" | "," | "const") && pair[1].text == name)
    };
    let mut paths = Vec::new();
    tokens::walk(tokens, &mut |cursor| {
        let Some(name) = cursor.token().name() else { return };
        let is_variable = cursor.text(-1) == "$" && name != "crate";
        let is_associated = cursor.text(-1) == "::" || cursor.text(1) == "=";
        if !is_associated && !is_variable && !is_parameter(name) && !cursor.in_macro {
            paths.push(path_at(cursor));
        }
    });
    paths
}
