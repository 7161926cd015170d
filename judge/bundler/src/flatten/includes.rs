//! Replaces the macros that read the author's machine: `include!`, `include_str!`, `include_bytes!`
//! and `env!`.

use std::fs;

use proc_macro2::Literal;

use super::modules::Place;
use crate::cargo::Crate;
use crate::syntax::tokens::{self, comma_separated, Cursor, Token};
use crate::syntax::Edits;
use crate::{refusal, Result};

pub fn inline(krate: &Crate, place: &Place, source: &str) -> Result<String> {
    let mut edits = Edits::new(source);
    tokens::walk(&tokens::lex(source)?, &mut |cursor| {
        let Some(arguments) = cursor.macro_arguments() else { return };
        let argument = comma_separated(&arguments.children).next().unwrap_or_default();
        let path = || Some(place.file.with_file_name("").join(constant_string(krate, argument)?));
        let string = |text: String| Literal::string(&text).to_string();
        let replacement = match cursor.token().text {
            "env" => {
                constant_string(krate, argument).and_then(|name| package_variable(krate, &name)).map(string)
            }
            "include_str" => path().and_then(|path| fs::read_to_string(path).ok()).map(string),
            "include_bytes" => {
                path().and_then(|path| fs::read(path).ok()).map(|it| Literal::byte_string(&it).to_string())
            }
            "include" => path().and_then(|path| included_code(krate, &Place::owning_folder(&path))),
            _ => return,
        };
        let replacement = replacement.unwrap_or_else(|| refuse(krate, cursor, arguments));
        let is_item =
            cursor.text(3) == ";" && syn::parse_file(&replacement).is_ok() && starts_statement(cursor);
        edits.replace(
            cursor.path_start()..cursor.at(3).filter(|_| is_item).unwrap_or(arguments).end(),
            replacement,
        );
    });
    Ok(edits.apply())
}

/// The file's expression in parentheses, or its items.
fn included_code(krate: &Crate, place: &Place) -> Option<String> {
    let source = super::read_source(&place.file).ok()?;
    if syn::parse_str::<syn::Expr>(&source).is_ok() {
        Some(format!("({}\n)", inline(krate, place, &source).ok()?))
    } else {
        super::file(krate, place).ok().map(|items| items + "\n")
    }
}

fn starts_statement(cursor: Cursor) -> bool {
    let start = cursor.path_start();
    let before = cursor.siblings.iter().rfind(|token| token.start < start);
    before.is_none_or(|token| token.text == ";" || token.is_group('{') || token.is_group('['))
}

fn refuse(krate: &Crate, cursor: Cursor, arguments: &Token) -> String {
    let package = &krate.package.name;
    refusal::marker(&if arguments.text.contains("\"OUT_DIR\"") {
        format!("the output of the build script of `{package}`")
    } else {
        format!(
            "`{}!{}` in `{package}`, which reads the machine that compiles it",
            cursor.text(0),
            arguments.text
        )
    })
}

/// The value of a string literal, or of `concat!` and `env!` over such.
fn constant_string(krate: &Crate, tokens: &[Token]) -> Option<String> {
    match tokens {
        [literal] => literal.string_value(),
        [name, _, arguments] if name.text == "concat" => {
            comma_separated(&arguments.children).map(|part| constant_string(krate, part)).collect()
        }
        [name, _, arguments] if name.text == "env" => {
            match arguments.children.first()?.string_value()?.as_str() {
                "CARGO_MANIFEST_DIR" => Some(krate.package.manifest_path.parent()?.to_string()),
                variable => package_variable(krate, variable),
            }
        }
        _ => None,
    }
}

/// The variables of Cargo's that say nothing about the author's machine.
fn package_variable(krate: &Crate, name: &str) -> Option<String> {
    let package = &krate.package;
    match name {
        "CARGO_PKG_NAME" => Some(package.name.to_string()),
        "CARGO_PKG_VERSION" => Some(package.version.to_string()),
        "CARGO_PKG_DESCRIPTION" => Some(package.description.clone().unwrap_or_default()),
        "CARGO_CRATE_NAME" => Some(krate.name.clone()),
        _ => None,
    }
}
