//! Turns a binary crate and its libraries into one source file.
//!
//! | stage | job |
//! |---|---|
//! | `cargo` | finds the crates and resolves their features |
//! | `flatten` | makes one text of each crate's files |
//! | `link` | makes each library a module beside the solution |
//! | `prune` | removes what the solution does not use |
//! | `render` | lays the result out |

mod cargo;
mod error;
mod flatten;
pub mod leetcode;
mod link;
mod migrate;
mod prune;
mod refusal;
mod render;
mod rustc;
mod syntax;

use std::ffi::OsString;
use std::path::Path;

use cargo_metadata::semver::VersionReq;
pub use cargo_metadata::Edition;
use cargo_metadata::Package;

use cargo::{Crate, Role, SOLUTION};
pub use error::{Error, Result};
use link::Program;
use prune::Entry;
pub use render::minify;
use rustc::Rustc;

/// What the bundle is for.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// The compiler that the bundle must satisfy.
    pub rustc: &'a Path,
    /// The editions that the judge offers, best first.
    pub editions: &'a [Edition],
    /// The `--cfg` options that the judge compiles with.
    pub cfgs: &'a [&'a str],
    pub provided: &'a [ProvidedCrate],
    /// The file of a LeetCode adapter, which then takes the place of `main`.
    pub adapter: Option<&'a Path>,
}

/// A published crate that the judge has.
pub struct ProvidedCrate {
    pub name: &'static str,
    /// As in a manifest: `0.14` stands for any 0.14.x.
    pub version: &'static str,
}

impl ProvidedCrate {
    fn covers(&self, package: &Package) -> bool {
        package.name == self.name
            && VersionReq::parse(self.version).is_ok_and(|it| it.matches(&package.version))
    }
}

pub struct Bundle {
    pub source: String,
    pub edition: Edition,
    /// What `rustc` needs beside the file and its edition: `-O`, the judge's `--cfg` and its crates.
    pub rustc_arguments: Vec<OsString>,
    /// What the user should know before submitting.
    pub notes: Vec<String>,
}

/// Bundles the binary of the package whose `Cargo.toml` is `manifest`.
pub fn bundle(manifest: &Path, options: &Options) -> Result<Bundle> {
    let manifest = &std::path::absolute(manifest).map_err(Error::io("find the manifest"))?;
    let crates = cargo::resolve(manifest, &cargo::Build::check(manifest)?, options.provided)?;
    let provided: Vec<&Crate> = crates.iter().filter(|krate| krate.role == Role::Provided).collect();
    let rustc = Rustc::new(options, &cargo::link_arguments(manifest, &provided, options.rustc)?)?;

    let mut solution = flatten::flatten(&crates[SOLUTION])?;
    let mut harness = String::new();
    if let Some(adapter) = options.adapter {
        harness = leetcode::Signature::read(adapter)?.harness();
        solution = leetcode::adapt(&crates[SOLUTION], &solution, adapter)?;
    }
    let entry = if options.adapter.is_some() { Entry::Adapter { harness: &harness } } else { Entry::Main };
    let program = link::link(&crates, solution)?;
    let (program, mut edition) = prune::prune(&program, entry, &editions_to_try(options, &rustc)?, &rustc)
        .map_err(|error| explain_versions(error, &crates, options))?;

    let mut source = render::render(&program, &crates)?;
    if !options.editions.contains(&edition) {
        (source, edition) = (migrate::to_2024(source, &harness, &rustc)?, Edition::E2024);
    }
    let notes = notes(&program, &crates, options)?;
    Ok(Bundle { source, edition, rustc_arguments: rustc.into_arguments(), notes })
}

/// The judge's editions that the compiler knows, then 2021 if code can be moved from there to one of them.
fn editions_to_try(options: &Options, rustc: &Rustc) -> Result<Vec<Edition>> {
    let mut editions = options.editions.to_vec();
    if editions.contains(&Edition::E2024) && !rustc.knows(Edition::E2024)? {
        editions.retain(|&edition| edition != Edition::E2024);
    }
    if editions.is_empty() {
        return Err(Error::Setup(format!(
            "{} is too old for edition 2024, which the judge uses",
            options.rustc.display()
        )));
    }
    if editions == [Edition::E2024] {
        editions.push(Edition::E2021);
    }
    Ok(editions)
}

/// Says that the judge has `krate`, but in another version.
fn version_mismatch(krate: &Crate, options: &Options) -> Option<String> {
    let package = &krate.package;
    let offer = options.provided.iter().find(|offer| package.name == offer.name && !offer.covers(package))?;
    let (name, version) = (offer.name, offer.version);
    Some(format!(
        "the judge has {name} {version}, not {}; depend on `{name} = \"{version}\"` to use the judge's",
        package.version
    ))
}

fn explain_versions(error: Error, crates: &[Crate], options: &Options) -> Error {
    let Error::Refused(what) = error else { return error };
    let mismatches = crates.iter().filter_map(|krate| version_mismatch(krate, options));
    Error::Refused(mismatches.fold(what, |text, mismatch| format!("{text}\n{mismatch}")))
}

fn notes(program: &Program, crates: &[Crate], options: &Options) -> Result<Vec<String>> {
    let mut notes = Vec::new();
    for (id, text) in
        program.libraries.iter().map(|(id, text)| (*id, text)).chain([(SOLUTION, &program.solution)])
    {
        let krate = &crates[id];
        let name = &krate.package.name;
        notes.extend(
            version_mismatch(krate, options).map(|mismatch| format!("{name} is inlined: {mismatch}")),
        );
        let tokens = syntax::tokens::lex(text)?;
        for absent in &krate.absent_dependencies {
            if syntax::tokens::contains_word(&tokens, &absent.replace('-', "_")) {
                notes.push(format!(
                    "on some other platforms {name} needs {absent}, which is not in the bundle"
                ));
            }
        }
    }
    Ok(notes)
}
