//! Runs the compiler on drafts of the bundle.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::iter::successors;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};

use crate::syntax::cfg::{spelled, Facts};
use crate::{origin, refusal, Edition, Error, Options, Result};

const FILE_NAME: &str = "bundle.rs";

/// Clippy's lint for an item of the standard library that is newer than a given version.
pub const TOO_NEW: &str = "clippy::incompatible_msrv";

/// The error codes for `#![feature]`, and for the use of what is unstable.
const UNSTABLE: [&str; 2] = ["E0554", "E0658"];

/// The error code for a `mod name;` whose file is missing.
const NO_FILE: &str = "E0583";

/// The error codes for a missing value, type, import, module and method.
const NOT_FOUND: [&str; 5] = ["E0425", "E0412", "E0432", "E0433", "E0599"];

#[derive(Clone)]
pub struct Rustc<'a> {
    program: PathBuf,
    arguments: Vec<OsString>,
    /// The `cfg` options that hold when it compiles, as `name` or `name="value"`.
    options: BTreeSet<String>,
    scratch: &'a Path,
    /// What must follow a draft for it to compile.
    pub harness: String,
    /// The names that only the judge defines.
    excused: BTreeSet<String>,
    /// Whether drafts are linked to crates of the judge's, whose macros the bundler does not read.
    pub links_crates: bool,
    pub knows_2024: bool,
}

/// What the compiler said of one draft.
#[derive(Default)]
pub struct Findings {
    pub errors: Vec<Diagnostic>,
    /// The warnings of the lints that were asked for.
    pub lints: Vec<Diagnostic>,
    /// The generated code, if it was asked for and the draft has compiled.
    pub code: Option<String>,
}

impl<'a> Rustc<'a> {
    pub fn new(program: &Path, options: &Options<'a>) -> Result<Self> {
        let mut arguments = vec!["-O".into()];
        arguments.extend(options.cfgs.iter().map(|cfg| format!("--cfg={cfg}").into()));

        let mut rustc = Self {
            program: program.to_owned(),
            arguments,
            options: BTreeSet::new(),
            scratch: options.scratch,
            harness: String::new(),
            excused: BTreeSet::new(),
            links_crates: false,
            knows_2024: true,
        };
        let mut output = rustc.run(&["--print=cfg", "--edition=2024"])?;
        if !output.status.success() {
            rustc.knows_2024 = false;
            output = rustc.run(&["--print=cfg"])?;
        }
        rustc.options = String::from_utf8_lossy(&output.stdout).lines().map(str::to_owned).collect();
        if rustc.options.is_empty() {
            return Err(failure(program, &output));
        }
        Ok(rustc)
    }

    /// The same compiler, with the arguments that let it find other crates.
    pub fn linking(&self, link_arguments: &[OsString]) -> Self {
        let arguments = [&self.arguments, link_arguments].concat();
        Self { arguments, links_crates: !link_arguments.is_empty(), ..self.clone() }
    }

    /// The same compiler, for a draft without `main`.
    pub fn for_library(&self) -> Self {
        let arguments = [&self.arguments[..], &["--crate-type=lib".into()]].concat();
        Self { arguments, harness: String::new(), ..self.clone() }
    }

    /// The same compiler's Clippy, which also reports the items that are newer than `version`.
    pub fn as_clippy(&self, clippy: &Path, version: &str) -> Result<Self> {
        std::fs::write(self.scratch.join("clippy.toml"), format!("msrv = \"{version}\"\n"))
            .map_err(Error::io("write Clippy's settings"))?;
        let lints = ["-Aclippy::all", "--force-warn", TOO_NEW].map(OsString::from);
        let arguments = [&self.arguments[..], &lints].concat();
        Ok(Self { program: clippy.to_owned(), arguments, ..self.clone() })
    }

    /// Finds the names that are missing even in `whole`, the unpruned program. From now on, they are not
    /// errors.
    pub fn excuse_unknown_names(&mut self, whole: &str, edition: Edition) -> Result<&BTreeSet<String>> {
        let errors = self.check(whole, edition, &[])?.errors;
        self.excused.extend(errors.iter().filter_map(|error| Some(missing_name(error)?.to_owned())));
        Ok(&self.excused)
    }

    /// The arguments, other than the edition, with which every draft was compiled.
    pub fn arguments(&self) -> &[OsString] {
        &self.arguments
    }

    /// Type-checks `source`, reporting `lints` whatever its attributes say.
    pub fn check(&self, source: &str, edition: Edition, lints: &[&str]) -> Result<Findings> {
        self.type_check(source, edition, &reporting_only(lints))
    }

    /// The errors with every lint at its own level, and the draft's dep-info, which lists what it read.
    pub fn check_as_judge(&self, source: &str, edition: Edition) -> Result<(Vec<Diagnostic>, String)> {
        let errors = self.type_check(source, edition, &["--emit=dep-info"])?.errors;
        let dep_info = std::fs::read_to_string(self.scratch.join(FILE_NAME).with_extension("d"));
        Ok((errors, dep_info.map_err(Error::io("read the compiler's dep-info"))?))
    }

    /// Like [`check`](Self::check), and adds the LLVM text of all that `source` can call, not optimised.
    pub fn generate(&self, source: &str, edition: Edition, lints: &[&str]) -> Result<Findings> {
        let mut flags = reporting_only(lints);
        flags.extend(["--emit=llvm-ir", "-Cno-prepopulate-passes", "-Ccodegen-units=1"]);
        let findings = self.type_check(source, edition, &flags)?;
        let code = std::fs::read_to_string(self.scratch.join(FILE_NAME).with_extension("ll"));
        Ok(Findings { code: code.ok().filter(|_| findings.errors.is_empty()), ..findings })
    }

    fn type_check(&self, source: &str, edition: Edition, flags: &[&str]) -> Result<Findings> {
        let file = self.scratch.join(FILE_NAME);
        std::fs::write(&file, [source, &self.harness].concat())
            .map_err(Error::io("write a draft of the bundle"))?;
        let folder = self.scratch.to_string_lossy();
        let remapping = format!("--remap-path-prefix={folder}=");
        let file = file.to_string_lossy();
        let mut arguments = vec![&*file, "--edition", edition.as_str(), "--out-dir", &folder, &remapping];
        arguments.extend(["--emit=metadata", "--error-format=json"]);
        arguments.extend(flags);
        let output = self.run(&arguments)?;
        let (mut errors, lints): (Vec<_>, Vec<_>) = (String::from_utf8_lossy(&output.stderr).lines())
            .filter_map(|line| serde_json::from_str::<Diagnostic>(line).ok())
            .partition(|diagnostic| diagnostic.level == DiagnosticLevel::Error);
        if !output.status.success() && errors.is_empty() {
            return Err(failure(&self.program, &output));
        }
        if !self.excused.is_empty() {
            let is_excused =
                |error: &Diagnostic| missing_name(error).is_some_and(|it| self.excused.contains(it));
            errors.retain(|error| !error.spans.is_empty() && !is_excused(error));
        }
        Ok(Findings { errors, lints, code: None })
    }

    fn run(&self, arguments: &[&str]) -> Result<Output> {
        let mut command = stable_compiler(&self.program);
        let output =
            command.args(&self.arguments).args(arguments).env("CLIPPY_CONF_DIR", self.scratch).output();
        output.map_err(Error::io(format!("run {}", self.program.display())))
    }
}

/// A command for a compiler that refuses unstable features, as every judge's does. The setting holds for a nightly
/// compiler too, and replaces the user's own `RUSTC_BOOTSTRAP`.
pub fn stable_compiler(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.env("RUSTC_BOOTSTRAP", "-1");
    command
}

fn reporting_only<'a>(lints: &[&'a str]) -> Vec<&'a str> {
    lints.iter().flat_map(|lint| ["--force-warn", lint]).chain(["--cap-lints=allow"]).collect()
}

fn missing_name(error: &Diagnostic) -> Option<&str> {
    NOT_FOUND.contains(&code_of(error)).then(|| error.message.split('`').nth(1).unwrap_or_default())
}

/// A lint's name, or an error's number such as `E0425`. It is empty if the message has neither.
pub fn code_of(diagnostic: &Diagnostic) -> &str {
    diagnostic.code.as_ref().map_or("", |it| &it.code)
}

fn failure(program: &Path, output: &Output) -> Error {
    let said = String::from_utf8_lossy(&output.stderr);
    Error::Setup(
        format!("{} does not work as a Rust compiler\n{said}", program.display()).trim_end().to_owned(),
    )
}

/// The platform that `program` runs on, such as `x86_64-unknown-linux-gnu`.
pub fn host(program: &Path) -> Result<String> {
    let identity = judge_cargo::identity(program).map_err(|error| Error::Setup(error.to_string()))?;
    let host = identity.lines().find_map(|line| line.strip_prefix("host: ")).map(str::to_owned);
    host.ok_or_else(|| Error::Setup(format!("{} does not name its platform", program.display())))
}

/// Each environment variable that a compilation asked for, and whether it was set.
pub fn variables(dep_info: &str) -> impl Iterator<Item = (&str, bool)> {
    let entries = dep_info.lines().filter_map(|line| line.strip_prefix("# env-dep:"));
    entries.map(|entry| entry.split_once('=').map_or((entry, false), |(name, _)| (name, true)))
}

/// The spans in the draft that a message is about.
pub fn subjects(diagnostic: &Diagnostic) -> impl Iterator<Item = &DiagnosticSpan> {
    diagnostic.spans.iter().filter(|span| span.is_primary && is_in_draft(span))
}

/// Where in the draft a message arises: at its subjects, and at the macro calls that produced them.
pub fn positions(diagnostic: &Diagnostic) -> impl Iterator<Item = usize> + '_ {
    let primary = diagnostic.spans.iter().filter(|span| span.is_primary);
    primary
        .flat_map(|span| {
            successors(Some(span), |span| span.expansion.as_ref().map(|expansion| &expansion.span))
        })
        .filter(|span| is_in_draft(span))
        .map(|span| span.byte_start as usize)
}

pub fn is_in_draft(span: &DiagnosticSpan) -> bool {
    span.file_name.ends_with(FILE_NAME)
}

pub fn bytes(span: &DiagnosticSpan) -> Range<usize> {
    span.byte_start as usize..span.byte_end as usize
}

impl Facts for Rustc<'_> {
    fn is_set(&self, name: &str, value: Option<&str>) -> Option<bool> {
        Some(self.options.contains(&spelled(name, value)))
    }
}

impl Findings {
    /// The first thing in the draft that stands in for something which cannot be inlined.
    pub fn refusal(&self) -> Option<Error> {
        let subject = self.errors.iter().find_map(|error| refusal::subject(&error.message))?;
        Some(Error::Refused(subject.to_owned()))
    }

    pub fn into_error(self) -> Error {
        const SHOWN: usize = 5;
        let hint = if self.errors.iter().any(|error| UNSTABLE.contains(&code_of(error))) {
            "A judge has a stable release of Rust, so a bundle cannot use unstable features."
        } else if self.errors.iter().any(|error| code_of(error) == NO_FILE) {
            "The bundler cannot expand the macro that declares this module. Declare it outside the macro."
        } else if self.errors.iter().any(|error| missing_name(error).is_some()) {
            "A bundle is built without the `local` feature."
        } else {
            ""
        };
        let rendered: String = self
            .errors
            .into_iter()
            .filter(|error| !error.spans.is_empty())
            .take(SHOWN)
            .filter_map(|error| {
                Some(format!("{}{}\n\n", error.rendered.as_ref()?.trim_end(), origin::of_subject(&error)))
            })
            .collect();
        Error::Bundle((rendered + hint).trim_end().to_owned())
    }
}
