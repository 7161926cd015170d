//! Which compiler Cargo uses, and what a compiler says about itself.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};

/// The name of the compiler that Cargo uses.
pub fn compiler() -> PathBuf {
    std::env::var_os("RUSTC").unwrap_or("rustc".into()).into()
}

/// The output of `rustc --version --verbose`, which has its version, its commit and its platform. Each compiler is
/// asked only once.
pub fn identity(rustc: &Path) -> io::Result<String> {
    static KNOWN: Mutex<BTreeMap<PathBuf, String>> = Mutex::new(BTreeMap::new());
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if !known.contains_key(rustc) {
        known.insert(rustc.to_owned(), printed_by(rustc, &["--version", "--verbose"])?);
    }
    Ok(known[rustc].clone())
}

/// The standard output of a program that must succeed. An error names the program.
pub fn printed_by(program: &Path, arguments: &[&str]) -> io::Result<String> {
    let name = program.display();
    let output = Command::new(program).args(arguments).output();
    let output = output.map_err(|error| io::Error::other(format!("cannot run {name}: {error}")))?;
    let [printed, said] =
        [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it).trim().to_owned());
    match output.status.success() {
        true => Ok(printed),
        false => Err(io::Error::other(format!("{name} failed: {said}"))),
    }
}
