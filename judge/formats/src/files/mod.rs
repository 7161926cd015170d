//! Test files in a folder or a zip, in the layout of any common judge.

mod ahc;
mod kattis;
mod library_checker;
mod listing;
mod pairing;
mod polygon;
mod score_line;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{bail, Result};

pub(crate) use listing::Listing;
pub use listing::{MAX_BYTES, MAX_FILES};
pub(crate) use pairing::folder_of;

use crate::{companion, Package};

/// Whether the file's name marks it as a case's input or answer, as `1.in` and `O.1` do.
pub fn is_case_file(path: &Path) -> bool {
    path.file_name().is_some_and(|name| pairing::has_role(&name.to_string_lossy())) && path.is_file()
}

/// Pairs files that were named one by one, as a shell's `tests/*` does.
pub fn read_case_files(paths: &[PathBuf]) -> Result<Package> {
    Ok(pairing::pair(Listing::of_files(paths)?))
}

pub(crate) fn read(listing: Listing) -> Result<Package> {
    if let Some(root) = only_problem(&listing, ahc::root_of)? {
        return ahc::read(listing.below(&root));
    }
    if let Some(cases) = ahc::generated_inputs(&listing) {
        return Ok(Package { cases, notes: listing.notes, ..Package::default() });
    }
    if let Some(root) = only_problem(&listing, kattis::root_of)? {
        return kattis::read(listing.below(&root));
    }
    if let Some(root) = only_problem(&listing, |path| folder_holding(path, "problem.xml"))? {
        return polygon::read(listing.below(&root));
    }
    if let Some(root) = only_problem(&listing, |path| folder_holding(path, "info.toml"))? {
        if let Some(info) = library_checker::info(&listing, &root)? {
            return library_checker::read(listing, &root, &info);
        }
    }
    if let Some(root) = only_problem(&listing, polygon::root_of_tests)? {
        return Ok(pairing::pair(listing.below(&format!("{root}tests/"))));
    }
    if let Some(path) = only_problem(&listing, |path| listing::is_cph_file(path).then_some(path))? {
        return companion::parse(&listing.text_of(&path, companion::LIMIT)?.unwrap_or_default());
    }
    Ok(pairing::pair(listing))
}

/// The one problem that `problem_of` finds among the paths. Several problems are an error, so that their
/// cases are not mixed.
fn only_problem(listing: &Listing, problem_of: fn(&str) -> Option<&str>) -> Result<Option<String>> {
    let found: BTreeSet<&str> = listing.files.keys().filter_map(|path| problem_of(path)).collect();
    match Vec::from_iter(found).as_slice() {
        [] => Ok(None),
        [only] => Ok(Some(only.to_string())),
        all @ [.., last] => bail!("it holds {} problems: import one at a time, such as {last}", all.len()),
    }
}

/// Converts a package's number to a limit. If the number is unusable, this adds a note and returns `None`.
fn read_limit<T>(
    name: &str,
    text: Option<&str>,
    convert: fn(f64) -> Option<T>,
    notes: &mut Vec<String>,
) -> Option<T> {
    let text = text?.trim();
    let limit = text.parse().ok().and_then(convert);
    if limit.is_none() {
        notes.push(format!("not honoured: the {name} limit `{text:.40}`, which is no usable number"));
    }
    limit
}

/// A note if a package holds fewer tests than it declares.
fn missing_tests(package: &Package, declared: usize, remedy: &str) -> Option<String> {
    let present = package.cases.len();
    (declared > present).then(|| format!("it holds {present} of its {declared} tests: {remedy}"))
}

/// The text before `part` in `path`, if `part` starts at a folder boundary. For the path `a/b` and the part
/// `b`, it is `a/`.
fn folder_before<'a>(path: &'a str, part: &str) -> Option<&'a str> {
    let mut folders = path.match_indices(part).map(|(start, _)| &path[..start]);
    folders.find(|folder| folder.is_empty() || folder.ends_with('/'))
}

/// The folder of `path`, if its file is called `name`.
fn folder_holding<'a>(path: &'a str, name: &str) -> Option<&'a str> {
    folder_before(path, name).filter(|folder| folder.len() + name.len() == path.len())
}
