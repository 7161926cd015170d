//! Includes each `problems/NAME/checks/*.rs` as a module of this crate, unless the problem is a draft.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap());
    let problems = package.ancestors().nth(2).unwrap().join("problems");
    println!("cargo::rerun-if-changed={}\ncargo::rerun-if-env-changed=JUDGE_PROBLEM", problems.display());
    let only = env::var("JUDGE_PROBLEM").ok().filter(|name| !name.is_empty());

    let (mut code, mut names) = (String::new(), Vec::new());
    let mut problem_modules = Vec::from(["bundles", "forms", "problem", "Problem", "std"].map(String::from));
    for problem in entries(&problems) {
        let name = problem.file_name().unwrap().to_string_lossy().into_owned();
        let mut files = entries(&problem.join("checks"));
        files.retain(|file| file.extension().is_some_and(|extension| extension == "rs"));
        if files.is_empty() || only.as_ref().map_or_else(|| is_draft(&problem), |only| *only != name) {
            continue;
        }
        // rust-analyzer cannot follow an absolute path inside a module, so the module itself names the
        // folder.
        let (folder, module) = (problem.join("checks"), identifier(&name, &mut problem_modules));
        writeln!(code, "#[path = {folder:?}] mod {module} {{").unwrap();
        let mut file_modules = Vec::new();
        writeln!(code, "const PROBLEM: crate::Problem = crate::Problem({name:?});").unwrap();
        for file in files {
            let module = identifier(&file.file_stem().unwrap().to_string_lossy(), &mut file_modules);
            writeln!(code, "#[path = {:?}] mod {module};", file.file_name().unwrap()).unwrap();
        }
        code += "}\n";
        names.push(name);
    }
    writeln!(code, "const PROBLEMS: &[&str] = &{names:?};").unwrap();
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("problems.rs"), code).unwrap();
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let all = folder.read_dir().into_iter().flatten().flatten();
    let visible = all.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<PathBuf> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn is_draft(problem: &Path) -> bool {
    let manifest = fs::read_to_string(problem.join("Cargo.toml")).unwrap_or_default();
    manifest.lines().any(|line| line.replace(' ', "").starts_with("draft=true"))
}

/// Turns `name` into a valid and unused module name. `name` may be a keyword, start with a digit, or be in
/// `taken`.
fn identifier(name: &str, taken: &mut Vec<String>) -> String {
    let mut name = name.replace(|character: char| !character.is_ascii_alphanumeric(), "_");
    if name.starts_with(char::is_numeric) {
        name.insert(0, 'p');
    }
    while taken.contains(&name) || ["_", "crate", "self", "Self", "super"].contains(&name.as_str()) {
        name.push('_');
    }
    taken.push(name.clone());
    format!("r#{name}")
}
