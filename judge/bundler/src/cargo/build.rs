//! Cargo's account of building one package. Unlike a full `cargo metadata`, it fetches nothing that only
//! the package's tests or its neighbours need.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::{Artifact, BuildScript, Message};

use super::{cargo, Crate};
use crate::{Error, Result};

#[derive(Default)]
pub struct Build {
    pub(super) artifacts: Vec<Artifact>,
    pub(super) scripts: Vec<BuildScript>,
}

impl Build {
    pub fn check(manifest: &Path) -> Result<Self> {
        Self::run(cargo("check", manifest), manifest)
    }

    fn run(mut command: Command, manifest: &Path) -> Result<Self> {
        command.args(["--bins", "--quiet", "--message-format=json"]).current_dir(manifest.with_file_name(""));
        let output = command.output().map_err(Error::io("run cargo"))?;
        let mut build = Self::default();
        let mut errors = String::new();
        for message in Message::parse_stream(output.stdout.as_slice()).map_while(Result::ok) {
            match message {
                Message::CompilerArtifact(artifact) => build.artifacts.push(artifact),
                Message::BuildScriptExecuted(script) => build.scripts.push(script),
                Message::CompilerMessage(note) if note.message.level == DiagnosticLevel::Error => {
                    errors.extend(note.message.rendered);
                }
                _ => {}
            }
        }
        if output.status.success() {
            Ok(build)
        } else if errors.is_empty() {
            Err(Error::Setup(format!("cargo failed\n{}", String::from_utf8_lossy(&output.stderr).trim_end())))
        } else {
            Err(Error::Solution(errors.trim_end().to_owned()))
        }
    }
}

/// Builds the `provided` crates with `rustc`, and returns the arguments with which it links them.
pub fn link_arguments(manifest: &Path, provided: &[&Crate], rustc: &Path) -> Result<Vec<OsString>> {
    if provided.is_empty() {
        return Ok(Vec::new());
    }
    let mut command = cargo("build", manifest);
    command.arg("--release");
    if rustc != Path::new("rustc") {
        // Cargo runs in another folder, where only a bare name means the same.
        let is_bare = rustc.components().count() == 1;
        let absolute = std::path::absolute(rustc).ok().filter(|_| !is_bare);
        command.env("RUSTC", absolute.as_deref().unwrap_or(rustc));
    }
    let build = Build::run(command, manifest)?;
    let mut arguments = Vec::new();
    for krate in provided {
        let library = (build.artifacts.iter())
            .filter(|artifact| artifact.manifest_path == krate.package.manifest_path)
            .flat_map(|artifact| &artifact.filenames)
            .rfind(|file| file.extension() == Some("rlib"))
            .ok_or_else(|| Error::Setup(format!("cargo built no library for `{}`", krate.package.name)))?;
        arguments.push(format!("--extern={}={library}", krate.name).into());
        arguments.push(format!("-Ldependency={}", library.with_file_name("")).into());
    }
    Ok(arguments)
}
