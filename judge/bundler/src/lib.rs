//! Turns a binary crate and its libraries into one source file.
//!
//! | stage | job |
//! |---|---|
//! | `cargo` | finds the crates and resolves their features |
//! | `flatten` | makes one text of each crate's files |
//! | `link` | makes each library a module beside the solution |
//! | `prune` | removes what the solution does not use |
//! | `render` | lays the result out |
//! | `editions`, `lints` | make it compile, and mean the same, in the judge's edition |

mod cargo;
mod editions;
mod error;
mod flatten;
pub mod leetcode;
mod link;
mod lints;
mod notes;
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

use leetcode::Signature;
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
    /// A folder for drafts, which the caller removes.
    pub scratch: &'a Path,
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

#[derive(Clone, Debug)]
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
    let build = cargo::Build::check(manifest)?;
    let crates = cargo::resolve(manifest, &build, options.provided)?;
    match assemble(manifest, &crates, options) {
        // An inlined crate and one of the judge's may share a dependency, whose types then exist twice.
        Err(error @ Error::Bundle(_)) if crates.iter().any(|krate| krate.role == Role::Provided) => {
            let all_inlined = cargo::resolve(manifest, &build, &[])?;
            assemble(manifest, &all_inlined, options).map_err(|_| error)
        }
        outcome => outcome,
    }
}

fn assemble(manifest: &Path, crates: &[Crate], options: &Options) -> Result<Bundle> {
    let provided: Vec<&Crate> = crates.iter().filter(|krate| krate.role == Role::Provided).collect();
    let link_arguments = cargo::link_arguments(manifest, &provided, options.rustc)?;
    let harness = options.adapter.map(Signature::read).transpose()?.map(|method| method.harness());
    let rustc = Rustc::new(options, &link_arguments, harness.unwrap_or_default())?;

    let solution = flatten::flatten(&crates[SOLUTION])?;
    let (solution, entry) = match options.adapter {
        Some(adapter) => (leetcode::adapt(&crates[SOLUTION], &solution, adapter)?, Entry::Adapter),
        None => (solution, Entry::Main),
    };
    let program = link::link(crates, solution)?;
    let (program, edition) = prune::prune(&program, entry, &editions::to_try(options, &rustc)?, &rustc)
        .map_err(|error| notes::explain_refusal(error, crates, options))?;

    let mut bundle = Bundle {
        source: render::render(&program, crates)?,
        edition,
        rustc_arguments: rustc.arguments().to_vec(),
        notes: notes::on_libraries(&program, crates, options)?,
    };
    let written_in: Vec<Edition> = program.parts().map(|(id, _)| crates[id].edition).collect();
    editions::settle(&mut bundle, &written_in, options, &rustc)?;
    if program.parts().any(|(id, _)| crates[id].is_third_party || crates[id].edition != bundle.edition) {
        lints::allow_denied(&mut bundle, &rustc)?;
    }
    Ok(bundle)
}
