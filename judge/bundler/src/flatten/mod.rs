//! Turns a crate's files into one text that means the same without Cargo: no `mod x;`, no `include!`,
//! no features.

mod branches;
mod callers;
mod configure;
mod declarations;
mod earlier;
mod facts;
mod includes;
mod modules;
mod procedural;

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use crate::cargo::{Crate, CrateId, Role, SOLUTION};
use crate::syntax::layout;
use crate::syntax::limits::{self, DEEPEST_NESTING, MOST_BYTES};
use crate::syntax::tokens::{self, Cursor};
use crate::{inputs, Error, Result};
pub use earlier::Flattened;
use modules::Place;

/// The text of each crate that goes into a bundle.
pub type Sources = BTreeMap<CrateId, String>;

pub fn flatten(krate: &Crate) -> Result<String> {
    let source = file(krate, &Place::owning_folder(&krate.root_file))?;
    match krate.role {
        Role::ProceduralMacro => procedural::stand_ins(krate, &source),
        _ => Ok(source),
    }
}

/// The source of the `solution`, and of each crate that the code names. The compiler does not link an unnamed
/// crate either. The second result can be the `earlier` of a later call.
pub fn with_libraries(
    crates: &[Crate],
    solution: String,
    earlier: &[Flattened],
) -> Result<(Sources, Vec<Flattened>)> {
    let mut libraries = Vec::new();
    let mut sources = Sources::from([(SOLUTION, solution)]);
    let mut pending = vec![SOLUTION];
    for _ in 0..DEEPEST_NESTING {
        libraries.extend(add_named(crates, &mut sources, pending, earlier)?);
        let expanded = declarations::expand(crates, &sources)?;
        if expanded.is_empty() {
            break;
        }
        pending = expanded.keys().copied().collect();
        sources.extend(expanded);
    }
    sources.values_mut().for_each(|source| *source = modules::without_places(source));
    Ok((callers::settle(crates, &sources)?, libraries))
}

/// Adds each crate that the `pending` ones name, directly or not.
fn add_named(
    crates: &[Crate],
    sources: &mut Sources,
    mut pending: Vec<CrateId>,
    earlier: &[Flattened],
) -> Result<Vec<Flattened>> {
    let mut libraries = Vec::new();
    while let Some(dependent) = pending.pop() {
        if crates[dependent].dependencies.is_empty() {
            continue;
        }
        let source = sources[&dependent].clone();
        let tokens = tokens::lex(&source)?;
        for (name, id) in &crates[dependent].dependencies {
            let is_named = || tokens::any(&tokens, |it| it.token().name() == Some(name) && may_be_crate(it));
            if crates[*id].role != Role::Provided && !sources.contains_key(id) && is_named() {
                let library = Flattened::new(&crates[*id], earlier)?;
                sources.insert(*id, library.text.clone());
                libraries.push(library);
                pending.push(*id);
            }
        }
    }
    Ok(libraries)
}

fn may_be_crate(cursor: Cursor) -> bool {
    let is_listed =
        cursor.opening == "{" && [-1, 1].iter().all(|&side| matches!(cursor.text(side), "" | ","));
    matches!(cursor.text(-1), "use" | "crate" | "::")
        || matches!(cursor.text(1), "::" | "as")
        || is_listed
        || cursor.in_macro
}

/// The contents of a module of `krate` that is kept in `path`, whether or not the crate declares it.
pub fn flatten_module(krate: &Crate, path: &Path) -> Result<String> {
    file(krate, &Place::named_after_module(path))
}

fn file(krate: &Crate, place: &Place) -> Result<String> {
    let mut source = read_nested(place)?;
    let unparsed = |error| unparsed(&place.file, error);
    source = match krate.role {
        Role::Solution => leetcode_driver::Source::new(&source).with_plain_ending().unwrap_or(source),
        _ => layout::tidy(&source).and_then(branches::expand).map_err(unparsed)?,
    };
    source = configure::configure(krate, &source).map_err(unparsed)?;
    source = includes::inline(krate, Some(place), &source)?;
    modules::inline(krate, place, &source)
}

fn unparsed(path: &Path, error: syn::Error) -> Error {
    Error::Refused(format!("{}, which does not parse: {error}", path.display()))
}

/// Counts what is inlined into one file, and refuses it before it has grown past the limit.
fn grow(size: &mut usize, inlined: &str, path: &Path) -> Result<()> {
    *size += inlined.len();
    if *size > MOST_BYTES {
        let limit = MOST_BYTES >> 20;
        return Err(Error::Refused(format!(
            "{}, which comes to more than {limit} MiB, the bundler's limit",
            path.display()
        )));
    }
    Ok(())
}

fn read_nested(place: &Place) -> Result<String> {
    if place.depth > DEEPEST_NESTING {
        return Err(Error::Refused(format!(
            "{}, which includes itself or lies more than {DEEPEST_NESTING} files deep, the bundler's limit",
            place.file.display()
        )));
    }
    read_source(&place.file)
}

/// A file's text as the compiler reads it: no byte order mark, no `#!` line, and LF after each line.
pub fn read_source(path: &Path) -> Result<String> {
    let unreadable = || Error::io(format!("read {}", path.display()));
    let bytes = inputs::read(path).map_err(unreadable())?;
    grow(&mut 0, &String::from_utf8_lossy(&bytes), path)?;
    let text = io::read_to_string(&bytes[..]).map_err(unreadable())?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let text = &text[ra_ap_rustc_lexer::strip_shebang(&text).map_or(0, |end| text.len().min(end + 1))..];
    Ok(format!("{}\n", text.strip_suffix('\n').unwrap_or(text)))
}

/// Refuses a file that is past the limits, before Cargo spends time on it. Cargo explains any other fault.
pub fn check_limits(path: &Path) -> Result<()> {
    let source = match read_source(path) {
        Err(Error::Io { .. }) => return Ok(()),
        source => source?,
    };
    if source.parse::<proc_macro2::TokenStream>().is_err() {
        return Ok(());
    }
    tokens::lex(&source)
        .and_then(|tokens| limits::check_chains(&tokens))
        .map_err(|error| unparsed(path, error))
}
