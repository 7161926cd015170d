//! A throwaway folder or workspace to run `judge` in.

use assert_cmd::Command;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

pub struct Sandbox(TempDir);

/// The real workspace.
pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

impl Sandbox {
    pub fn empty() -> Self {
        Self(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap())
    }

    /// A workspace with no problems, on the real `common`, `kit`, profiles and lock file.
    ///
    /// All of them build into one folder, so that the libraries compile once. Tests that build must
    /// therefore give their problems names that no other test uses.
    pub fn workspace() -> Self {
        let mut manifest: toml_edit::DocumentMut = read(&checkout().join("Cargo.toml")).parse().unwrap();
        manifest["workspace"]["members"] = toml_edit::value(toml_edit::Array::from_iter(["problems/*"]));
        for (library, folder) in [("common", "common"), ("kit", "judge/kit")] {
            let path = toml_edit::value(checkout().join(folder).to_str().unwrap());
            manifest["workspace"]["dependencies"][library]["path"] = path;
        }
        let sandbox = Self::empty();
        sandbox.write("Cargo.toml", manifest.to_string());
        sandbox.write("Cargo.lock", read(&checkout().join("Cargo.lock")));
        fs::create_dir(sandbox.path("problems")).unwrap();
        sandbox
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.0.path().join(relative)
    }

    pub fn write(&self, relative: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.path(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    pub fn read(&self, relative: &str) -> String {
        read(&self.path(relative))
    }

    /// Writes `NAME.in` and `NAME.out`.
    pub fn case(&self, name: &str, input: impl AsRef<[u8]>, expected: impl AsRef<[u8]>) -> &Self {
        self.write(&format!("{name}.in"), input).write(&format!("{name}.out"), expected)
    }

    /// A problem with this `main.rs`, and these lines under `[package.metadata.judge]`.
    pub fn problem(&self, name: &str, main: &str, settings: &str) -> &Self {
        let manifest = format!(
            "[package]\nname = \"{name}\"\nversion = \"0.1.0\"\nedition = \"2021\"\n\n\
             [features]\ndefault = [\"local\"]\nlocal = [\"common/local\"]\n\n\
             [dependencies]\ncommon.workspace = true\n\n[dev-dependencies]\nkit.workspace = true\n\n\
             [package.metadata.judge]\n{settings}\n"
        );
        self.write(&format!("problems/{name}/Cargo.toml"), manifest)
            .write(&format!("problems/{name}/src/main.rs"), main)
    }

    /// Gives a problem this `kit.rs`.
    pub fn kit(&self, name: &str, source: &str) -> &Self {
        let (manifest, kit) = (format!("problems/{name}/Cargo.toml"), format!("problems/{name}/kit.rs"));
        if !self.path(&kit).exists() {
            let example = format!("\n[[example]]\nname = \"{name}-kit\"\npath = \"kit.rs\"\n");
            self.write(&manifest, self.read(&manifest) + &example);
        }
        self.write(&kit, source)
    }

    /// `judge`, standing in this folder, for tests that hold on to the process.
    pub fn process(&self, arguments: &[&str]) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_judge"));
        command
            .args(arguments)
            .current_dir(self.0.path())
            .env_remove("CARGO_PKG_NAME")
            .env_remove("CLICOLOR_FORCE");
        command.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("sandbox-target"));
        command.env("CARGO_NET_OFFLINE", "true").env("CARGO_TERM_COLOR", "never");
        command
    }

    pub fn judge(&self, arguments: &[&str]) -> Command {
        Command::from_std(self.process(arguments))
    }
}

/// A report with `(…)` in place of each time and memory.
pub fn without_measurements(report: &[u8]) -> String {
    let hide = |line: &str| match line
        .split_once(" MiB)")
        .and_then(|(start, end)| Some((start.rsplit_once('(')?.0, end)))
    {
        Some((start, end)) => format!("{start}(…){end}\n"),
        None => format!("{line}\n"),
    };
    String::from_utf8_lossy(report).lines().map(hide).collect()
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
