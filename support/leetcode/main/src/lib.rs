//! The macro that a LeetCode problem's `driver.rs` calls.

use leetcode_driver::{program, Source};
use proc_macro::TokenStream;
use std::path::Path;

/// `around!("src/main.rs")` is that file, LeetCode's types, and a `main` that fits its signatures.
#[proc_macro]
pub fn around(path: TokenStream) -> TokenStream {
    let literal = path.to_string();
    let code = read(&literal).map(|text| program::in_workspace(&Source::new(&text), &literal));
    let code = code.unwrap_or_else(|why| format!("compile_error!({why:?}); fn main() {{}}"));
    code.parse().expect("the solution's brackets and quotes must match")
}

fn read(literal: &str) -> Result<String, String> {
    let path = leetcode_driver::run::Literal::whole(literal).ok().and_then(|literal| literal.string());
    let path = path.ok_or("this takes a file's path, in quotes")?;
    let package = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default();
    std::fs::read_to_string(Path::new(&package).join(&path))
        .map_err(|error| format!("cannot read {path}: {error}"))
}
