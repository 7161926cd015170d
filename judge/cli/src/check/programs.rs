//! Runs test programs as Cargo would, and shows their output only if they fail.

use super::{folder_of, package_flags, Plan, Tally};
use crate::terminal;
use anyhow::{Context, Result};
use judge_cargo::Artifact;
use judge_core::{cleanup, show};
use std::fs;
use std::process::{Command, Stdio};

impl Plan<'_> {
    pub(super) fn run_program(&self, program: &Artifact, built: &[Artifact]) -> Result<Tally> {
        let folder = folder_of(self.package(program));
        let mut command = Command::new(program.executable.as_ref().context("a test has no executable")?);
        command.current_dir(folder).env("CARGO_MANIFEST_DIR", folder).args(&self.arguments);
        for binary in built.iter().filter(|it| it.package_id == program.package_id && !it.profile.test) {
            let variable = format!("CARGO_BIN_EXE_{}", binary.target.name);
            command.envs(binary.executable.as_ref().map(|path| (variable, path)));
        }
        self.tally(&program.target.name, &mut command)
    }

    /// The examples in doc comments compile anew on each run, which takes seconds. So a pass is remembered
    /// until one of the libraries' test `programs` is built again, as any edit to a library makes it.
    pub(super) fn run_documentation(&self, programs: &[&Artifact]) -> Result<Tally> {
        let of_libraries = programs.iter().filter(|it| self.package(it).targets.iter().any(|it| it.doctest));
        let builds = of_libraries.filter_map(|it| it.executable.as_ref()?.metadata().ok()?.modified().ok());
        let state = format!("{:?} {:?}\n", self.arguments, Vec::from_iter(builds));
        let untested_library = |it: &judge_cargo::Target| it.is_lib() && it.doctest && !it.test;
        let can_tell = !self.packages.iter().flat_map(|package| &package.targets).any(untested_library);

        let file = self.workspace.tool_folder().join("documentation-tests");
        let last = fs::read_to_string(&file).ok().filter(|_| can_tell).unwrap_or_default();
        if let Some(tally) = last.strip_prefix(&state).and_then(|tally| serde_json::from_str(tally).ok()) {
            return Ok(tally);
        }
        let mut cargo = judge_cargo::command();
        cargo.current_dir(self.workspace.root()).args(["test", "--doc", "--quiet", "--no-fail-fast"]);
        let with_examples = self.packages.iter().filter(|it| it.targets.iter().any(|it| it.doctest));
        cargo.args(package_flags(with_examples)).arg("--").args(&self.arguments);
        let tally = self.tally("documentation", &mut cargo)?;
        if tally.failed == 0 {
            cleanup::write_whole(&file, (state + &serde_json::to_string(&tally)?).as_bytes())?;
        }
        Ok(tally)
    }

    fn tally(&self, name: &str, command: &mut Command) -> Result<Tally> {
        let spinner = terminal::spinner("testing");
        spinner.set_message(show::printable(name));
        command.env("JUDGE", std::env::current_exe()?).env("JUDGE_PROBLEM", self.only_name());
        command.env("INSTA_WORKSPACE_ROOT", self.workspace.root()).stdin(Stdio::null());
        let output = command.output().with_context(|| format!("cannot run the tests of `{name}`"))?;
        drop(spinner);
        let (stdout, stderr) =
            (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
        if !output.status.success() {
            let failures = stdout.find("\nfailures:\n").map_or(&*stdout, |start| &stdout[start..]);
            let lines =
                failures.lines().chain(stderr.lines()).filter(|line| !line.starts_with("test result: "));
            lines.for_each(|line| terminal::say(show::printable(judge_cargo::without_colours(line))));
        }
        Ok(Tally::of(&stdout, output.status.success()))
    }
}
