//! Refuses a program that compiles here and would not on its judge, whose Rust is older or whose system is
//! another one.
//!
//! Clippy knows when each function of the standard library arrived, and is a whole compiler too. So it compiles the
//! drafts, and needs no run of its own. It knows nothing of syntax, which is therefore listed here.

use std::collections::BTreeMap;
use std::path::Path;

use cargo_metadata::diagnostic::Diagnostic;

use crate::rustc::{code_of, subjects, TOO_NEW};
use crate::syntax::tokens::{any, contains_word, filter, items, Cursor, Kind, Token};
use crate::{origin, Error, Result};

/// A judge's Rust, where it is older than the compiler in use.
#[derive(Clone, Copy)]
pub struct OlderRust<'a> {
    pub judge: &'a str,
    /// Such as `1.75`.
    pub version: &'a str,
    /// The `clippy-driver` that belongs to the compiler in use, if it is installed.
    pub clippy: Option<&'a Path>,
}

/// The first two numbers of a version, in a form that can be compared.
pub fn release(version: &str) -> Vec<u32> {
    version.split('.').take(2).flat_map(str::parse).collect()
}

/// A construct, the version that brought it, and whether it is at a token.
type Syntax = (&'static str, &'static str, fn(Cursor) -> bool);

const SYNTAX: [Syntax; 10] = [
    ("a C string literal", "1.77", |it| it.token().kind == Kind::Literal && it.text(0).starts_with('c')),
    ("a `const` block", "1.79", |it| it.text(0) == "const" && it.text(1).starts_with('{')),
    ("a pattern such as `0..5`", "1.80", is_exclusive_range_pattern),
    ("`#[expect]`", "1.81", |it| it.text(-1) == "#" && it.text(0).starts_with("[expect(")),
    ("`#[unsafe(…)]`", "1.82", |it| it.text(-1) == "#" && it.text(0).starts_with("[unsafe(")),
    ("`&raw`", "1.82", |it| it.follows(&["&", "raw"]) && matches!(it.text(0), "const" | "mut")),
    ("`use<…>`", "1.82", |it| it.follows(&["use"]) && it.text(0) == "<"),
    ("`unsafe extern`", "1.82", |it| it.follows(&["unsafe", "extern"]) && it.text(1).starts_with('{')),
    ("a `let` chain", "1.88", is_let_chain),
    ("an `if let` guard", "1.95", is_let_guard),
];

/// `lints` are what Clippy has said of the program with these `tokens`.
pub fn check_version(tokens: &[Token], lints: &[Diagnostic], older: OlderRust) -> Result<()> {
    let OlderRust { judge, version, .. } = older;
    let is_newer = |since: &str| release(since) > release(version);
    let mut lacking = BTreeMap::new();
    for (item, lint) in lints.iter().filter_map(|lint| Some((newer_item(lint)?, lint))) {
        lacking.entry(item).or_insert_with(|| origin::of_subject(lint));
    }
    for (construct, since, is_at) in SYNTAX.into_iter().filter(|(_, since, _)| is_newer(since)) {
        // A macro of the program's own may give its tokens any meaning.
        if let Some(&first) = filter(tokens, |it| is_at(it) && it.is_plain_code()).first() {
            lacking.insert((construct.to_owned(), since), origin::of_token(first));
        }
    }
    if is_newer("1.80") && uses_size_of_from_prelude(tokens) {
        lacking.insert(("`size_of` without `std::mem::`".to_owned(), "1.80"), String::new());
    }
    let line =
        |((what, since), place)| format!("{what} needs Rust {since}, and {judge} has {version}{place}");
    match lacking.is_empty() {
        true => Ok(()),
        false => Err(Error::TooNew(Vec::from_iter(lacking.into_iter().map(line)).join("\n"))),
    }
}

/// The lint's message ends in "this item is stable since `1.84.0`", and points at the item or its call.
fn newer_item(lint: &Diagnostic) -> Option<(String, &str)> {
    let line = subjects(lint).next().filter(|_| code_of(lint) == TOO_NEW)?.text.first()?;
    let marked = line.text.chars().take(line.highlight_end - 1).skip(line.highlight_start - 1);
    let name: String = marked.take_while(|&it| it != '(').collect();
    let since = lint.message.rsplit('`').nth(1)?;
    Some((format!("`{name}`"), since.strip_suffix(".0").unwrap_or(since)))
}

fn is_exclusive_range_pattern(cursor: Cursor) -> bool {
    let has_end = cursor.at(1).is_some_and(|end| end.kind == Kind::Literal || end.name().is_some());
    cursor.text(0) == ".." && has_end && matches!(cursor.text(2), "=>" | "if")
}

/// `let` after `&&`, or `&&` after `if let … =`.
pub fn is_let_chain(cursor: Cursor) -> bool {
    let condition = || {
        let value = cursor.rest().iter().skip_while(|it| it.text != "=").skip(2);
        Vec::from_iter(value.take_while(|it| !it.is_group('{')).map(|it| it.text))
    };
    let opens_chain =
        || matches!(cursor.text(-1), "if" | "while") && condition().windows(2).any(|it| it == ["&"; 2]);
    cursor.text(0) == "let" && (cursor.follows(&["&", "&"]) || opens_chain())
}

fn is_let_guard(cursor: Cursor) -> bool {
    let end = || cursor.rest().iter().find(|it| it.text == "=>" || it.is_group('{'));
    cursor.text(0) == "let"
        && matches!(cursor.text(-1), "if" | "&")
        && end().is_some_and(|it| it.text == "=>")
}

fn uses_size_of_from_prelude(tokens: &[Token]) -> bool {
    let is_bare_call =
        |it: Cursor| it.text(0) == "size_of" && it.text(1) == "::" && !matches!(it.text(-1), "::" | ".");
    let may_bring_it = |it: Cursor| match it.text(0) {
        "size_of" => it.text(1) != "::",
        "mem" => it.text(2) == "*" || it.text(2).starts_with('{'),
        _ => false,
    };
    any(tokens, is_bare_call) && !any(tokens, may_bring_it)
}

/// Refuses a path into one of the `absent` modules of `std::os`, unless it is under a `cfg`.
pub fn check_system(tokens: &[Token], absent: &[&str]) -> Result<()> {
    let is_condition = |it: &Token| {
        (it.is_group('[') && contains_word(&it.children, "cfg"))
            || it.text.starts_with("cfg_")
            || it.text == "macro_rules"
    };
    if matches!(tokens, [_, bang, attribute, ..] if bang.text == "!" && is_condition(attribute)) {
        return Ok(());
    }
    for item in items(tokens).filter(|item| !item.iter().any(is_condition)) {
        if let Some(os) = Cursor::each(item).find(|it| it.text(0) == "os" && absent.contains(&it.text(2))) {
            return Err(Error::OtherSystem(format!("`std::os::{}`{}", os.text(2), origin::of_token(os))));
        }
        item.iter().try_for_each(|token| check_system(&token.children, absent))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::{check_system, check_version, OlderRust};
    use crate::syntax::tokens::lex;

    fn is_too_new(source: &str, version: &str) -> bool {
        let older = OlderRust { judge: "the judge", version, clippy: None };
        check_version(&lex(source).unwrap(), &[], older).is_err()
    }

    #[rstest]
    #[case(r#"f(c"a")"#, 77)]
    #[case("vec![const { Vec::new() }; 2]", 79)]
    #[case("match n { 0..LIMIT => 1, _ => 2 }", 80)]
    #[case("std::mem::swap(a, b); size_of::<u8>()", 80)]
    #[case("#[expect(unused)] fn f() {}", 81)]
    #[case("#[unsafe(no_mangle)] fn f() {}", 82)]
    #[case("f(&raw mut A)", 82)]
    #[case("fn f() -> impl Sized + use<> {}", 82)]
    #[case(r#"unsafe extern "C" { fn f(); }"#, 82)]
    #[case("if a && let Some(b) = c {}", 88)]
    #[case("while let Some(b) = c && b > 0 {}", 88)]
    #[case("match a { Some(b) if let Ok(c) = b => c, _ => 0 }", 95)]
    fn syntax_needs_the_version_that_brought_it(#[case] source: &str, #[case] minor: u32) {
        assert!(is_too_new(source, &format!("1.{}", minor - 1)));
        assert!(!is_too_new(source, &format!("1.{minor}.1")));
    }

    #[rstest]
    #[case("thread_local! { static A: u8 = const { 1 } }")]
    #[case("match n { 0..=4 => a[0..5], 5.. if b => 1, _ => 2 }")]
    #[case("match n { 1 => if let Some(a) = b { a } else { 0 }, _ => 2 }")]
    #[case("if let &&Some(a) = &&b { let c = a && d; }")]
    #[case("own!(0..5 => 1); f(&raw, 'c')")]
    #[case(r#"unsafe extern "C" fn f() {}"#)]
    #[case("use std::mem::size_of; size_of::<u8>()")]
    #[case("use std::mem::*; size_of::<u8>()")]
    fn what_only_looks_like_it_does_not(#[case] source: &str) {
        assert!(!is_too_new(source, "1.75"));
    }

    #[rstest]
    #[case("fn f() { use std::{io, os::unix::io::FromRawFd}; }", false)]
    #[case("#[cfg(unix)] fn f() {} use std::os::unix::io::FromRawFd;", false)]
    #[case("#[cfg(unix)] fn f() { use std::os::unix::io::FromRawFd; }", true)]
    #[case("mod a { #![cfg(unix)] fn f() {} use std::os::unix::io::FromRawFd; }", true)]
    #[case("use std::os::raw::c_int;", true)]
    fn another_systems_module_needs_a_condition(#[case] source: &str, #[case] is_taken: bool) {
        assert_eq!(check_system(&lex(source).unwrap(), &["unix"]).is_ok(), is_taken);
    }
}
