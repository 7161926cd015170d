//! Turns a crate's files into one text that means the same without Cargo: no `mod x;`, no `include!`,
//! no features.

mod branches;
mod configure;
mod facts;
mod includes;
mod modules;
mod procedural;

use std::path::Path;

use crate::cargo::{Crate, Role};
use crate::syntax::layout;
use crate::{Error, Result};
use modules::Place;

pub fn flatten(krate: &Crate) -> Result<String> {
    let source = file(krate, &Place::owning_folder(&krate.root_file))?;
    match krate.role {
        Role::ProceduralMacro => procedural::stand_ins(krate, &source),
        _ => Ok(source),
    }
}

/// The contents of a module of `krate` that is kept in `path`, whether or not the crate declares it.
pub fn flatten_module(krate: &Crate, path: &Path) -> Result<String> {
    file(krate, &Place::named_after_module(path))
}

fn file(krate: &Crate, place: &Place) -> Result<String> {
    let mut source = read_source(&place.file)?;
    let unparsed = |error| Error::Refused(format!("{}, which does not parse: {error}", place.file.display()));
    if krate.role != Role::Solution {
        source = layout::tidy(&source).and_then(branches::expand).map_err(unparsed)?;
    }
    source = configure::configure(krate, &source).map_err(unparsed)?;
    source = includes::inline(krate, place, &source)?;
    modules::inline(krate, place, &source)
}

/// A file's text as the compiler reads it: no byte order mark, no `#!` line, and LF after each line.
pub fn read_source(path: &Path) -> Result<String> {
    let text = std::fs::read_to_string(path).map_err(Error::io(format!("read {}", path.display())))?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let text = if text.ends_with('\n') { text } else { text + "\n" };
    Ok(match text.strip_prefix("#!") {
        Some(rest) if !rest.trim_start().starts_with('[') => {
            rest.split_once('\n').unwrap_or_default().1.to_owned()
        }
        _ => text,
    })
}
