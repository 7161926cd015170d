//! A package's output validator, and its submissions.

use std::collections::BTreeSet;

use super::comparison::{setters, FlagSets};
use super::config::Config;
use crate::files::Listing;
use crate::jury::{Expected, Jury, Program, Protocol, Verdict};

const SOURCE_EXTENSIONS: &str =
    "c cc cpp cxx c++ cs go hs java js kt lisp ml pas php pl py py2 py3 rb rs scala sh";

pub(super) fn jury(
    listing: &Listing,
    config: &Config,
    flags: &FlagSets,
    has_validator: bool,
    interactive: bool,
) -> Jury {
    let (files, constants) = (listing.files.clone(), config.constants.clone());
    let mut jury = Jury { protocol: Protocol::Kattis, files, constants, ..Jury::default() };
    if has_validator {
        let validator = validator(listing, flags, &mut jury.notes);
        *(if interactive { &mut jury.interactor } else { &mut jury.checker }) = validator;
        jury.flags = flags.keys().next().cloned().unwrap_or_default();
    }
    // A submission is a file or a folder, two levels down.
    let submission = |path: &str| path.split_inclusive('/').take(3).collect::<String>();
    let submissions = listing.paths_in("submissions/").filter(|path| path.matches('/').count() > 1);
    for path in submissions.map(submission).collect::<BTreeSet<_>>() {
        let source = match path.ends_with('/') {
            true => only_source(listing, &path, &mut jury.notes).map(|program| program.path),
            false => Some(path.clone()),
        };
        let expected = match path.split('/').nth(1) {
            Some("accepted") => Expected::AC,
            Some("wrong_answer") => Expected::Verdict(Verdict::WA),
            Some("time_limit_exceeded") => Expected::Verdict(Verdict::TLE),
            Some("run_time_error") => Expected::Verdict(Verdict::RE),
            Some("rejected") => Expected::Rejected,
            _ => Expected::Any,
        };
        if let Some(source) = source {
            jury.add_solution(&source, expected);
        }
    }
    jury
}

fn validator(listing: &Listing, flags: &FlagSets, notes: &mut Vec<String>) -> Option<Program> {
    let folder =
        if listing.has_folder("output_validator/") { "output_validator/" } else { "output_validators/" };
    if flags.len() > 1 {
        notes.push(format!("passed over {folder}: {} give it different flags", setters(flags)));
        return None;
    }
    let validator = only_source(listing, folder, notes)?;
    let scripts = listing.paths_in(folder).filter(|path| path.ends_with("/build") || path.ends_with("/run"));
    notes
        .extend(scripts.map(|script| format!("passed over {script}: {} is built by itself", validator.path)));
    Some(validator)
}

fn only_source(listing: &Listing, folder: &str, notes: &mut Vec<String>) -> Option<Program> {
    let is_source = |path: &&str| {
        path.rsplit_once('.')
            .is_some_and(|(_, extension)| SOURCE_EXTENSIONS.split(' ').any(|known| known == extension))
    };
    let sources: Vec<&str> = listing.paths_in(folder).filter(is_source).collect();
    let [path] = sources[..] else {
        notes.push(format!(
            "passed over {folder}: it has {} source files, and a program here is one",
            sources.len()
        ));
        return None;
    };
    Some(Program { path: path.to_owned() })
}
