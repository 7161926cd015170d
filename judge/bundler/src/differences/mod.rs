//! Finds code that compiles as one file but then behaves differently, such as `line!()`. Only the code that
//! is left after pruning is examined.

mod messages;

use crate::cargo::{Build, CrateId, SOLUTION};
use crate::notes::Notes;
use crate::program::Program;
use crate::rustc::variables;
use crate::syntax::tokens::{any, contains_word, filter, lex, Cursor, Token};
use crate::{origin, Edition, Error, Result};
use messages::MessageMacros;

pub fn in_code(program: &Program, build: &Build, notes: &mut Notes) -> Result<()> {
    let parts: Vec<_> = program.parts().map(|(id, text)| Ok((id, lex(text)?))).collect::<Result<_>>()?;
    let definitions = parts.iter().flat_map(|(_, tokens)| filter(tokens, defines_macro));
    let own_macros: Vec<&str> = definitions.map(|it| it.text(0)).collect();
    let message_macros = MessageMacros::new(parts.iter().map(|(_, tokens)| &tokens[..]));
    for (id, tokens) in &parts {
        let imports_any = any(tokens, |it| (it.text(0), it.text(1)) == ("any", "::"));
        let construct_at = |cursor: Cursor| names_its_place(cursor, imports_any, &own_macros);
        for cursor in message_macros.outside_messages(tokens, |it| construct_at(it).is_some()) {
            let construct = construct_at(cursor).unwrap_or_default();
            // A generic reader may put `type_name::<T>()` in an error message that another function prints.
            let names_parameter = cursor.text(2) == "<" && cursor.text(4) == ">" && cursor.text(3).len() == 1;
            match cursor.argument_of {
                "format_args" if names_parameter => {}
                "format" if names_parameter => notes.push(format!(
                    "{construct} in `{}` gives other paths in one file, so no answer should depend on it",
                    notes.crates[*id].package.name
                )),
                _ => notes.differs(*id, &construct, &format!("{ELSEWHERE}{}", origin::of_token(cursor)))?,
            }
        }
        // The compiler's migration lints do not see a macro that only other crates expand.
        let krate = &notes.crates[*id];
        if krate.edition < Edition::E2021 && !krate.is_third_party {
            let is_unseen =
                |it: Cursor| it.in_exported_macro && it.text(0) == "into_iter" && it.text(-1) == ".";
            for cursor in filter(tokens, is_unseen) {
                let why = format!("{ON_AN_ARRAY}{}", origin::of_token(cursor));
                notes.differs(*id, "`.into_iter()` in an exported macro", &why)?;
            }
        }
    }
    in_profile(&parts, build, notes)
}

/// Whether this is the name that `macro_rules!` or a renaming import gives.
fn defines_macro(name: Cursor) -> bool {
    name.text(-2) == "macro_rules" || name.text(-1) == "as"
}

const ON_AN_ARRAY: &str =
    "acts differently on an array in edition 2021; call `iter` or `IntoIterator::into_iter`";
const ELSEWHERE: &str =
    "has another value in one file; keep it within `eprintln!`, `panic!` or a `#[cold]` function";

/// The construct at `cursor`, if its value is a file's name, a line number or a path inside the crate.
fn names_its_place(cursor: Cursor, imports_any: bool, own_macros: &[&str]) -> Option<String> {
    let is_used = (cursor.text(1).starts_with('(') || matches!(cursor.text(1), "::" | "as"))
        && !matches!(cursor.text(-1), "." | "fn");
    let is_standard = |name| !own_macros.contains(&name) || matches!(cursor.text(-2), "std" | "core");
    match cursor.text(0) {
        name @ ("file" | "line" | "column" | "module_path") if is_standard(name) => {
            cursor.macro_arguments().map(|_| format!("`{name}!`"))
        }
        name @ ("type_name" | "type_name_of_val") if imports_any && is_used => Some(format!("`{name}`")),
        "caller" if cursor.text(-2) == "Location" => Some("`Location::caller`".to_owned()),
        _ => None,
    }
}

/// Finds code that depends on the release profile, which a judge does not use. A setting that can only stop
/// the program gets a warning. A setting that the program can observe and survive counts as a difference.
fn in_profile(parts: &[(CrateId, Vec<Token>)], build: &Build, notes: &mut Notes) -> Result<()> {
    const ASSERTIONS: [&str; 4] = ["debug_assertions", "debug_assert", "debug_assert_eq", "debug_assert_ne"];
    let catches_panics = parts.iter().any(|(_, tokens)| contains_word(tokens, "catch_unwind"));
    for (id, tokens) in parts {
        for profile in build.artifacts_of(&notes.crates[*id].package).map(|artifact| &artifact.profile) {
            let why =
                |setting| format!("depends on `{setting} = true` in the release profile; no judge sets that");
            let assertion = ASSERTIONS.iter().find(|word| contains_word(tokens, word));
            if let Some(word) = assertion.filter(|_| profile.debug_assertions) {
                notes.differs(*id, &format!("`{word}`"), &why("debug-assertions"))?;
            }
            if profile.overflow_checks && catches_panics {
                notes.differs(SOLUTION, "`catch_unwind`", &why("overflow-checks"))?;
            } else if profile.overflow_checks {
                notes.push(
                    "the release profile has `overflow-checks` and no judge does: there an overflow wraps",
                );
            }
        }
    }
    Ok(())
}

/// Asks the compiler what the finished bundle reads, which finds an `env!` or `include!` under any name.
pub fn in_what_it_reads(dep_info: &str, build: &Build) -> Result<()> {
    let of_crates = build.variables();
    let may_be_set = |name: &str| of_crates.as_ref().is_none_or(|all| all.contains(&(name.to_owned(), true)));
    if let Some((name, _)) = variables(dep_info).find(|&(name, is_set)| is_set || may_be_set(name)) {
        return Err(Error::Refused(format!(
            "`option_env!` or `env!` of `{name}`, which is set on this machine and not on a judge's"
        )));
    }
    // Each source has a line to itself, which ends with a colon.
    if dep_info.lines().filter(|line| line.ends_with(':') && !line.starts_with('#')).count() > 1 {
        return Err(Error::Refused(
            "an `include!` under another name, which reads a file of this machine".into(),
        ));
    }
    Ok(())
}
