//! The official `tools` of an AtCoder Heuristic Contest: a Cargo package, with inputs and no answers.

use super::{folder_holding, score_line, Listing};
use crate::jury::{Jury, Program, Protocol};
use crate::{Case, Package, Rules};
use anyhow::Result;
use std::collections::BTreeSet;

/// The programs that may score an output file.
const CHECKERS: [&str; 2] = ["src/bin/vis.rs", "src/bin/score.rs"];
const LIBRARY: &str = "src/lib.rs";
const TESTER: &str = "src/bin/tester.rs";
/// The files that a user's own runs leave in the folder.
const LEFTOVERS: [&str; 3] = ["target/", "out/", "vis.html"];

/// The package's folder, if this path is one of its scorers.
pub(super) fn root_of(path: &str) -> Option<&str> {
    CHECKERS.into_iter().chain([TESTER]).find_map(|scorer| folder_holding(path, scorer))
}

pub(super) fn read(listing: Listing) -> Result<Package> {
    let [vis, score] = CHECKERS.map(|path| listing.files.contains_key(path).then_some(path));
    let has_tester = listing.files.contains_key(TESTER);
    // Beside a `score`, a `vis` may only draw.
    let vis_scores = score_line::labelled(&listing.settings(CHECKERS[0])?).is_some();
    let checker = if has_tester || vis_scores { vis.or(score) } else { score.or(vis) };
    let scorer = checker.filter(|_| !has_tester).unwrap_or(TESTER);
    let result_line = score_line::of(&listing.settings(scorer)?, &listing.settings(LIBRARY)?);

    let Listing { mut files, mut notes, .. } = listing;
    let mut cases = Vec::from_iter(
        files.iter().filter_map(|(path, input)| Some(Case::named(&case_name(path)?, input, None))),
    );
    cases.sort_by(|a, b| {
        natord::compare(a.name.as_deref().unwrap_or_default(), b.name.as_deref().unwrap_or_default())
    });
    files.retain(|path, _| case_name(path).is_none() && !LEFTOVERS.iter().any(|it| path.starts_with(it)));
    let is_numbered = |path: &str| path.rsplit_once('/').is_some_and(|(_, file)| number_of(file).is_some());
    let numbered = files.keys().filter(|path| is_numbered(path)).filter_map(|path| path.split_once('/'));
    let folders = BTreeSet::from_iter(numbered.map(|(folder, _)| format!("{folder}/")));
    notes.extend(folders.iter().map(|folder| format!("passed over the numbered files in {folder}")));
    // On Windows, a colon would lead out of the problem's folder.
    files.retain(|path, _| !path.contains(':') && !is_numbered(path));
    let program = |path: &str| Program { path: path.to_owned() };
    let (checker, interactor) = (checker.map(program), has_tester.then(|| program(TESTER)));
    // Some interactive contests, such as AHC015, have no tester, and nothing else in their tools shows that.
    if interactor.is_none() {
        notes.push(
            "the tools have no tester, so the solution gets each input whole. If the statement says that the \
             problem is interactive, flush each answer, and read no further than the judge would have sent"
                .to_owned(),
        );
    }
    let rules =
        Rules { protocol: Some(Protocol::Ahc), interactive: interactor.is_some(), ..Rules::default() };
    let mut jury =
        Jury { checker, interactor, protocol: Protocol::Ahc, result_line, files, ..Jury::default() };
    if jury.result_line.is_none() {
        jury.notes
            .push(format!("{scorer} does not show how it prints a score: check the setting `result-line`"));
    }
    Ok(Package { rules, cases, jury, notes, ..Package::default() })
}

/// The cases of a folder that holds only the files that the tools' `gen` writes: `0000.txt` and so on.
pub(super) fn generated_inputs(listing: &Listing) -> Option<Vec<Case>> {
    listing.files.iter().map(|(path, input)| Some(Case::named(number_of(path)?, input, None))).collect()
}

/// `in/0000.txt` is `0000`. A contest with several kinds of input has folders such as `inA/`, which become groups.
fn case_name(path: &str) -> Option<String> {
    match path.split_once('/')? {
        ("in", file) => Some(file.strip_suffix(".txt").unwrap_or(file).to_owned()),
        (folder, file) if folder.starts_with("in") => Some(format!("{folder}/{}", number_of(file)?)),
        _ => None,
    }
}

fn number_of(file: &str) -> Option<&str> {
    file.strip_suffix(".txt").filter(|stem| stem.len() >= 4 && stem.bytes().all(|byte| byte.is_ascii_digit()))
}
