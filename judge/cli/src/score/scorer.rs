//! Tells one scorer from another, because their scores cannot be compared.
//!
//! A scorer is known by its source code. Its executable would not do, since that also changes with the compiler,
//! with the workspace's path and with the solution's dependencies.

use crate::workspace::Problem;
use anyhow::Result;
use judge_core::setup::Setup;
use judge_rules::Rules;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// A digest of the scorer's commands, of its source files, and of the points for groups.
pub fn identity(problem: &Problem, flags: &Rules, setup: &Setup) -> Result<String> {
    let Setup { checker, interactor, .. } = Setup::new(flags, &problem.settings.rules, &problem.folder)?;
    let (mut words, mut files) = (Vec::new(), Vec::from_iter(setup.kit.as_ref().map(|_| problem.kit())));
    for command in checker.into_iter().chain(interactor) {
        let folder = command.folder.unwrap_or_default();
        for word in [command.executable].into_iter().chain(command.arguments) {
            match folder.join(&word) {
                file if file.is_file() => files.push(file),
                _ => words.push(word.to_string_lossy().into_owned()),
            }
        }
    }
    words.extend(setup.rules.result_line.clone());
    // A run keeps this digest, so it must not change with the version of Rust.
    let points = serde_json::to_string(&setup.rules.points)?;
    let contents = contents(files, problem.workspace.root())?;
    Ok(format!("{:08x}", crc32fast::hash(&serde_json::to_vec(&(words, contents, points))?)))
}

/// The contents of these files, and of every file that they lead to, with plain line ends. Only the workspace and
/// these files' own folders count, because a word may also match a stranger's file, or one that always changes.
fn contents(mut waiting: Vec<PathBuf>, workspace: &Path) -> Result<BTreeSet<Vec<u8>>> {
    let mut homes = vec![workspace.canonicalize()?];
    for file in &waiting {
        homes.push(file.canonicalize()?.with_file_name(""));
    }
    let (mut seen, mut contents) = (BTreeSet::new(), BTreeSet::new());
    while let Some(file) = waiting.pop() {
        let file = file.canonicalize()?;
        if homes.iter().any(|home| file.starts_with(home)) && seen.insert(file.clone()) {
            let mut bytes = std::fs::read(&file)?;
            waiting.extend(str::from_utf8(&bytes).into_iter().flat_map(|text| named_in(&file, text)));
            bytes.retain(|&byte| byte != b'\r');
            contents.insert(bytes);
        }
    }
    Ok(contents)
}

/// The files that this source file could use: a path in quotes, a module beside it, or a Rust library. An
/// interpreter keeps no list of them, so every word is tried.
fn named_in(file: &Path, text: &str) -> Vec<PathBuf> {
    let (folder, extension) = (file.with_file_name(""), file.extension().unwrap_or_default());
    let mut files = Vec::from_iter(text.split(['"', '\'']).map(|quoted| folder.join(quoted)));
    let words = BTreeSet::from_iter(text.split(|it: char| !it.is_alphanumeric() && it != '_'));
    // Nearly every program has the word `main`, and the file of that name is the solution.
    for word in words.into_iter().filter(|word| !["", "main"].contains(word)) {
        let modules = [folder.join(word), folder.join(word).join("mod"), file.with_extension("").join(word)];
        files.extend(modules.map(|module| module.with_extension(extension)));
        if extension == "rs" {
            let packages = folder.ancestors().flat_map(|it| [it.join(word), it.join(word.replace('_', "-"))]);
            files.extend(packages.map(|package| package.join("src/lib.rs")));
        }
    }
    files.extend(folder.ends_with("src/bin").then(|| folder.join("../lib.rs")));
    files.retain(|file| file.is_file());
    files
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case("p/score.py", "from helper import cost", "p/helper.py", true)]
    #[case("p/score.cpp", "#include \"lib/cost.h\"", "p/lib/cost.h", true)]
    #[case("p/kit.rs", "mod cost;", "p/cost/mod.rs", true)]
    #[case("p/kit.rs", "#[path = \"src/cost.rs\"] mod cost;", "p/src/cost.rs", true)]
    #[case("p/kit.rs", "use common::cost;", "common/src/lib.rs", true)]
    #[case("p/tools/src/bin/vis.rs", "use official::*;", "p/tools/src/lib.rs", true)]
    #[case("p/kit.rs", "use kit::Kit;", "common/src/lib.rs", false)]
    #[case("p/kit.rs", "// Scores src/main.rs.\nfn main() {}", "p/src/main.rs", false)]
    #[case("p/kit.rs", "let input = 1;", "../input/src/lib.rs", false)]
    #[case("p/score.py", "print(notes)", "p/notes.txt", false)]
    fn a_scorer_includes_what_it_names(
        #[case] scorer: &str,
        #[case] text: &str,
        #[case] other: &str,
        #[case] is_included: bool,
    ) {
        let parent = tempfile::tempdir().unwrap();
        let root = parent.path().join("workspace");
        for (path, text) in [(scorer, text), (other, "other")] {
            judge_core::cleanup::write_whole(&root.join(path), text.as_bytes()).unwrap();
        }
        assert_eq!(contents(vec![root.join(scorer)], &root).unwrap().contains(&b"other"[..]), is_included);
    }
}
