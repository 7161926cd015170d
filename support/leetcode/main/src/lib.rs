//! The macro that a LeetCode problem's `driver.rs` calls.

use leetcode_driver::{program, Source, RECORD};
use proc_macro::TokenStream;
use std::path::{Path, PathBuf};

/// `around!("src/main.rs")` expands to the code in that file, LeetCode's types, and a `main` that calls the
/// solution as LeetCode does. The methods to call are read from the problem's `signatures.rs`.
#[proc_macro]
pub fn around(path: TokenStream) -> TokenStream {
    let code = expand(&path.to_string());
    let code = code.unwrap_or_else(|why| format!("compile_error!({why:?}); fn main() {{}}"));
    code.parse().expect("the solution's brackets and quotes must match")
}

fn expand(literal: &str) -> Result<String, String> {
    let path = leetcode_driver::run::Literal::whole(literal).ok().and_then(|literal| literal.string());
    let package = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let path = package.join(path.ok_or("this takes a file's path, in quotes")?);
    let record_path = path.ancestors().nth(2).map(|problem| problem.join(RECORD)).filter(|it| it.is_file());

    let (solution, record) = (read(&path)?, record_path.as_deref().map(read).transpose()?);
    let watched =
        record_path.map(|path| format!("const _: &str = include_str!({:?});\n", path.to_string_lossy()));
    let source = Source::new(&solution).with_record(record.as_deref());
    Ok(watched.unwrap_or_default() + &program::in_workspace(&source, literal))
}

fn read(path: &Path) -> Result<String, String> {
    std::fs::read_to_string(path).map_err(|error| format!("cannot read {}: {error}", path.display()))
}
