//! rust-analyzer understands a file only if it is part of a Cargo target, and a file that is dropped into
//! `solutions/` is part of none.

use proc_macro::TokenStream;
use std::collections::BTreeSet;
use std::path::PathBuf;

/// These files are declared even before they exist, because rust-analyzer expands the macro only when it
/// loads the workspace.
const USUAL_FILES: [&str; 2] = ["solutions/brute.rs", "gen.rs"];

/// Declares a module for each Rust file in the problem's `solutions/`, and for its `gen.rs`.
#[proc_macro]
pub fn modules_for_the_editor(_: TokenStream) -> TokenStream {
    let problem = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let solutions = problem.join("solutions").read_dir().into_iter().flatten().flatten();
    let mut files: BTreeSet<PathBuf> = solutions.map(|entry| entry.path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "rs"));
    files.extend(USUAL_FILES.map(|file| problem.join(file)));

    let module = |(number, file): (usize, &PathBuf)| {
        format!("#[path = {:?}] mod file_{number};", file.to_string_lossy())
    };
    let modules: String = files.iter().enumerate().map(module).collect();
    modules.parse().expect("each path is written as a string literal")
}
