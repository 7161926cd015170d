//! Starts Cargo and reads its messages. For a build, the caller chooses the arguments.
//! [`Fingerprint`] and [`Receipts`] tell whether a build, or any other job, must be done again.

mod compiler;
mod digest;
mod fingerprint;
mod folders;
mod fresh;
mod inputs;
mod receipts;

pub use cargo_metadata::{Artifact, BuildScript, Metadata, Package, PackageId, Target};
pub use compiler::{compiler, identity, printed_by};
pub use digest::digest;
pub use fingerprint::{files_in, stamp_of_program, Fingerprint};
pub use folders::Folders;
pub use fresh::Builder;
pub use inputs::{dep_info_of, listed_inputs};
pub use receipts::Receipts;

use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use cargo_metadata::{CompilerMessage, Message, MetadataCommand};
use std::collections::HashMap;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const MEMBERS_ONLY: [&str; 2] = ["--no-deps", "--offline"];

/// The Cargo that runs this tool, or else the one on the path.
pub fn command() -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    // Its messages are read, so they must not be in colour.
    command.stdin(Stdio::null()).env_remove("CLICOLOR_FORCE");
    command
}

/// The members of the workspace that `manifest` is in. This fetches nothing. An error holds Cargo's message.
pub fn metadata(manifest: &Path) -> io::Result<Metadata> {
    metadata_from(manifest.parent().unwrap_or(Path::new(".")), manifest, MEMBERS_ONLY)
}

/// Like [`metadata`], with all the members' dependencies for `platform`. Cargo may have to fetch them.
pub fn metadata_with_dependencies(manifest: &Path, platform: &str) -> io::Result<Metadata> {
    metadata_from(manifest.parent().unwrap_or(Path::new(".")), manifest, ["--filter-platform", platform])
}

/// Like [`metadata_with_dependencies`], but it fails if Cargo would have to fetch one.
pub fn metadata_with_fetched_dependencies(manifest: &Path, platform: &str) -> io::Result<Metadata> {
    let flags = [&format!("--filter-platform={platform}"), "--frozen"];
    metadata_from(manifest.parent().unwrap_or(Path::new(".")), manifest, flags)
}

/// Cargo reads its configuration from `folder`.
fn metadata_from(folder: &Path, manifest: &Path, flags: [&str; 2]) -> io::Result<Metadata> {
    let mut cargo = command();
    cargo.current_dir(folder).args(["metadata", "--format-version=1", "--color=never"]).args(flags);
    let output = cargo.arg("--manifest-path").arg(manifest).output().map_err(not_started)?;
    MetadataCommand::parse(String::from_utf8_lossy(&output.stdout))
        .map_err(|_| io::Error::other(String::from_utf8_lossy(&output.stderr).trim_end()))
}

/// What Cargo says if it cannot read the workspace at `root`, or cannot find a dependency of one of its members.
pub fn complaint_about(root: &Path) -> io::Result<Option<String>> {
    let mut cargo = command();
    cargo.current_dir(root).args([
        "tree",
        "--workspace",
        "--depth=0",
        "--edges=normal",
        "--quiet",
        "--color=never",
    ]);
    let output = cargo.output().map_err(not_started)?;
    Ok((!output.status.success()).then(|| String::from_utf8_lossy(&output.stderr).trim_end().to_owned()))
}

/// What Cargo reported about one build.
#[derive(Default)]
pub struct Report {
    pub artifacts: Vec<Artifact>,
    pub scripts: Vec<BuildScript>,
    /// False if the code does not compile. Any other failure is an error of [`Report::of`].
    pub success: bool,
    /// For each output that a [`Builder`] has proved to be current, the files that went into it.
    pub inputs: HashMap<PathBuf, Fingerprint>,
    messages: Vec<CompilerMessage>,
}

impl Report {
    /// Runs a `cargo build` or a `cargo check`. `on_artifact` receives each target when it is finished.
    pub fn of(build: &mut Command, mut on_artifact: impl FnMut(&Artifact)) -> io::Result<Self> {
        build.args(["--quiet", "--message-format=json-diagnostic-rendered-ansi"]);
        let mut cargo = build.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().map_err(not_started)?;
        let (stdout, stderr) = cargo.stdout.take().zip(cargo.stderr.take()).expect("both are piped");
        let complaints = std::thread::spawn(|| io::read_to_string(stderr).unwrap_or_default());
        let mut report = Self::default();
        for message in Message::parse_stream(BufReader::new(stdout)).map_while(Result::ok) {
            match message {
                Message::CompilerArtifact(artifact) => {
                    on_artifact(&artifact);
                    report.artifacts.push(artifact);
                }
                Message::BuildScriptExecuted(script) => report.scripts.push(script),
                Message::CompilerMessage(note) => report.messages.push(note),
                _ => {}
            }
        }
        report.success = cargo.wait()?.success();
        // A full disk or a missing linker is an error too, but one with no place in the code.
        let is_in_the_code = |error: &Diagnostic| error.code.is_some() || !error.spans.is_empty();
        if report.success || report.error_diagnostics().any(is_in_the_code) {
            return Ok(report);
        }
        let complaints = complaints.join().unwrap_or_default();
        Err(io::Error::other(format!("Cargo could not build:\n{}{}", report.errors(), complaints.trim_end())))
    }

    /// The compiler's errors, as plain text.
    pub fn errors(&self) -> String {
        let rendered: String = self.error_diagnostics().filter_map(|error| error.rendered.clone()).collect();
        console::strip_ansi_codes(&rendered).into_owned()
    }

    /// The compiler's warnings and errors, each in colour.
    pub fn messages(&self) -> impl Iterator<Item = &str> {
        self.messages.iter().filter_map(|note| note.message.rendered.as_deref())
    }

    /// The packages that do not compile.
    pub fn failed_packages(&self) -> impl Iterator<Item = &PackageId> {
        self.error_messages().map(|error| &error.package_id)
    }

    /// The first words of the paths that the compiler could not resolve, each with its crate's root file.
    pub fn unknown_crates(&self) -> impl Iterator<Item = (&Path, &str)> {
        self.error_messages().flat_map(|error| {
            let words = error.message.spans.iter().filter_map(|span| unknown_crate(&error.message, span));
            words.map(|word| (error.target.src_path.as_std_path(), word))
        })
    }

    fn error_diagnostics(&self) -> impl Iterator<Item = &Diagnostic> {
        self.error_messages().map(|error| &error.message)
    }

    fn error_messages(&self) -> impl Iterator<Item = &CompilerMessage> {
        self.messages.iter().filter(|note| note.message.level == DiagnosticLevel::Error)
    }
}

fn unknown_crate<'a>(error: &Diagnostic, span: &'a DiagnosticSpan) -> Option<&'a str> {
    const UNRESOLVED: [&str; 3] = ["E0432", "E0433", "E0463"];
    error.code.as_ref().filter(|code| span.is_primary && UNRESOLVED.contains(&code.code.as_str()))?;
    let line = span.text.first()?;
    let (start, _) = line.text.char_indices().nth(line.highlight_start.checked_sub(1)?)?;
    let mut words =
        line.text[start..].split(|character: char| !character.is_alphanumeric() && character != '_');
    let word = words.find(|word| !["", "extern", "crate"].contains(word))?;
    // These name no crate: "unresolved import `common::rand`", and "could not find `rand` in `common`".
    let is_inside_a_module = [" in `", " in the crate root"].iter().any(|it| error.message.contains(it));
    (error.message.contains(&format!("`{word}")) && !is_inside_a_module).then_some(word)
}

fn not_started(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot run `cargo`; is Rust installed? {error}"))
}
