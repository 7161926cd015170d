//! Turns a binary crate and its libraries into one source file.
//!
//! | stage | job |
//! |---|---|
//! | `cargo` | finds the crates and resolves their features |
//! | `flatten` | makes one text of each crate's files |
//! | `link` | makes each library a module beside the solution |
//! | `prune` | removes what the solution does not use |
//! | `finish` | runs the stages below on what is left |
//! | `editions`, `lints` | make it compile, and mean the same, in the judge's edition |
//! | `portability` | refuses what the judge's Rust or system lacks |
//! | `differences` | refuses what would still act differently |
//! | `arguments` | builds in a command line |
//! | `render` | lays the result out |
//! | `inputs` | records what it was made from |

mod arguments;
mod cargo;
mod differences;
mod editions;
mod error;
mod finish;
mod flatten;
mod inputs;
pub mod leetcode;
mod link;
mod lints;
mod notes;
mod origin;
mod portability;
mod program;
mod provided;
mod prune;
mod refusal;
mod render;
mod rustc;
mod syntax;

use std::ffi::OsString;
use std::path::Path;

pub use cargo_metadata::Edition;
use serde::{Deserialize, Serialize};

use cargo::{Build, Crate, SOLUTION};
use editions::Editions;
pub use error::{Error, Result};
use finish::Finisher;
use flatten::Flattened;
pub use inputs::Inputs;
use leetcode::{Callee, Submission};
use notes::Notes;
pub use portability::{release, OlderRust};
use program::Program;
pub use provided::ProvidedCrate;
use prune::{Kept, Pruner};
pub use rustc::stable_compiler;
use rustc::Rustc;

/// What the bundle is for.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// The compiler that the bundle must satisfy.
    pub rustc: &'a Path,
    /// If this is given, a bundle that needs a newer Rust is refused.
    pub older_rust: Option<OlderRust<'a>>,
    /// The modules of `std::os` that the judge's system lacks.
    pub absent_modules: &'a [&'a str],
    /// The editions that the judge offers, best first.
    pub editions: &'a [Edition],
    /// The `--cfg` options that the judge compiles with.
    pub cfgs: &'a [&'a str],
    pub provided: &'a [ProvidedCrate],
    /// A source file that replaces the binary's `src/main.rs`. It does not have to be a Cargo target.
    pub root: Option<&'a Path>,
    /// The arguments that the bundle will see on its command line, although the judge passes none.
    pub arguments: &'a [String],
    /// What LeetCode is to call, if the bundle is for it.
    pub callee: Option<Callee<'a>>,
    /// A folder for drafts, which the caller removes.
    pub scratch: &'a Path,
    pub final_build: Option<&'a dyn FinalBuild>,
    /// A bundle of this solution before its latest edits. It only saves time, and may be any bundle that
    /// this version of the bundler has made.
    pub earlier: Option<&'a Bundle>,
}

/// Implemented by a caller that is going to compile the bundle. The caller can start that build early, and
/// the build saves the bundler one run of the compiler.
pub trait FinalBuild: Sync {
    /// Receives a draft that is likely to be the result. Later drafts are usually smaller.
    fn expect(&self, draft: Bundle);

    /// The compiler's dep-info, if `bundle` compiles alone with every lint at its own level.
    fn dep_info(&self, bundle: &Bundle) -> Option<String>;
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Bundle {
    pub source: String,
    pub edition: Edition,
    /// What `rustc` needs beside the file and its edition: `-O`, the judge's `--cfg` and its crates.
    pub rustc_arguments: Vec<OsString>,
    /// What the user should know before submitting.
    pub notes: Vec<String>,
    /// The files that the bundle was made from, or `None` if they cannot all be known.
    pub inputs: Option<Inputs>,
    /// Where in `source` the libraries start.
    solution_length: usize,
    kept: Kept,
    flattened: Vec<Flattened>,
}

impl Bundle {
    fn with_note(mut self, note: &str) -> Self {
        self.notes.push(note.to_owned());
        self
    }
}

/// Bundles the binary of the package whose `Cargo.toml` is `manifest`.
pub fn bundle(manifest: &Path, options: &Options) -> Result<Bundle> {
    let absolute = |path| std::path::absolute(path).map_err(Error::io("find the current folder"));
    let (manifest, root) = (absolute(manifest)?, options.root.map(absolute).transpose()?);
    let options = Options { root: root.as_deref(), ..*options };
    syntax::limits::with_room(|| bundle_package(&manifest, &options)).map_err(Error::io("start a thread"))?
}

fn bundle_package(manifest: &Path, options: &Options) -> Result<Bundle> {
    let main = manifest.with_file_name("src/main.rs");
    flatten::check_limits(options.root.unwrap_or(&main))?;
    let (build, (members, rustc)) = std::thread::scope(|scope| {
        let questions = scope.spawn(|| (judge_cargo::metadata(manifest), Rustc::new(options.rustc, options)));
        (Build::check(manifest), questions.join().expect("asking Cargo and the compiler does not panic"))
    });
    // If the members cannot be read, `resolve` tries another way, and explains a failure.
    let (build, members, rustc) = (build?, members.map(|it| it.packages).unwrap_or_default(), rustc?);
    inputs::note_lock_file(manifest);
    if let (Some(errors), None) = (&build.errors, options.root) {
        return Err(Error::Solution(errors.clone()));
    }
    let resolve = |provided| -> Result<_> {
        let mut crates = cargo::resolve(&build, &members, provided)?;
        // The binary of a solution with no `main` is its driver.
        let has_driver = options.callee.is_some_and(|callee| callee.adapter.is_none());
        if let Some(root) = options.root.or(has_driver.then_some(&main)) {
            crates[SOLUTION].root_file = root.to_owned();
        }
        Ok(crates)
    };
    let crates = resolve(options.provided)?;
    let outcome = match assemble(&crates, &build, &rustc, options) {
        // An inlined crate and one of the judge's may share a dependency, whose types then exist twice.
        Err(error @ Error::Bundle(_)) if cargo::provided(&crates).next().is_some() => {
            let inlined = assemble(&resolve(&[])?, &build, &rustc, &Options { provided: &[], ..*options });
            let why =
                "every crate is inlined, because the bundle does not compile against the judge's own crates";
            inlined.map(|bundle| bundle.with_note(why)).map_err(|_| error)
        }
        outcome => outcome,
    };
    match outcome {
        // Cargo has not compiled this file, so the errors are probably the solution's own.
        Err(Error::Bundle(errors)) if options.root.is_some() => Err(Error::Solution(errors)),
        outcome => outcome,
    }
}

fn assemble(crates: &[Crate], build: &Build, rustc: &Rustc, options: &Options) -> Result<Bundle> {
    let mut notes = Notes::new(crates, options.provided);
    let mut rustc = rustc.linking(&build.link_arguments(crates, options.rustc)?);

    let mut solution = flatten::flatten(&crates[SOLUTION])?;
    let submission =
        options.callee.map(|it| Submission::new(&crates[SOLUTION], &mut solution, it)).transpose()?;
    let earlier = options.earlier.map_or(&[][..], |it| &it.flattened);
    let (mut sources, flattened) = flatten::with_libraries(crates, solution, earlier)?;
    for (&id, source) in &mut sources {
        editions::lift(id, source, build, options, &mut notes)?;
    }
    let program = link::link(crates, &sources, submission.is_none())?;

    let editions = Editions::choose(&program, crates, build, options, &rustc)?;
    if let Some(submission) = submission {
        submission.stand_in_for_leetcode(&mut rustc, &program, editions.to_try[0], &mut notes)?;
    }
    let finisher = Finisher { build, options, rustc: &rustc, editions, notes, flattened };
    with_clippy_if_needed(&rustc, options.older_rust, |compiler| {
        prune_and_finish(&program, compiler, &finisher)
    })
}

/// Tries what the earlier bundle has kept first, because that takes only one draft.
fn prune_and_finish(program: &Program, compiler: &Rustc, finisher: &Finisher) -> Result<Bundle> {
    let Finisher { options, editions, notes, .. } = finisher;
    let source = program.text();
    let tokens = syntax::tokens::lex(&source)?;
    let pruner = Pruner::new(program, &source, &tokens, options.callee, compiler)?;

    let as_before = options.earlier.and_then(|it| pruner.prune_as_before(&it.kept, editions).ok()?);
    if let Some(outcome @ (Ok(_) | Err(Error::TooNew(_)))) = as_before.map(|it| finisher.finish(it)) {
        return outcome;
    }
    let pruned = pruner.prune(&editions.to_try, &|draft| finisher.start_early_build(draft));
    finisher.finish(pruned.map_err(|error| notes.explain(error))?)
}

/// Gives `make` the compiler for the drafts, which is Clippy if the judge's Rust is older.
fn with_clippy_if_needed(
    rustc: &Rustc,
    older_rust: Option<OlderRust>,
    make: impl Fn(&Rustc) -> Result<Bundle>,
) -> Result<Bundle> {
    let Some(OlderRust { version, clippy: Some(clippy), .. }) = older_rust else { return make(rustc) };
    match rustc.as_clippy(clippy, version).and_then(|clippy| make(&clippy)) {
        // A fault of Clippy's must not stop a submission. It may not happen again, so the inputs are not all known.
        Err(Error::Bundle(_) | Error::Setup(_) | Error::Io { .. }) => {
            let gap = "the bundle was not checked for newer functions: Clippy could not compile it";
            Ok(Bundle { inputs: None, ..make(rustc)?.with_note(gap) })
        }
        outcome => outcome,
    }
}
