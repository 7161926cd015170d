//! The commands that build and run each language, by file extension.
//!
//! | in a command | stands for |
//! |---|---|
//! | `{source}` | the source file |
//! | `{copy}` | a copy of the source file, alone in a folder, and named after its class |
//! | `{executable}` | the file that the build must write |
//! | `{folder}` | the folder for a build that writes many files |
//! | `{depends}` | the file in which the build lists its input files, in `make`'s format |
//! | `{class}` | the file's main class |
//! | `{memory}`, `{stack}` | the limits, in MiB |

use super::{Preferences, Workspace};
use anyhow::{ensure, Result};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::Path;

/// The commands for one kind of source file.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Language {
    pub build: Option<String>,
    /// Replaces `build` under `--debug`.
    pub debug: Option<String>,
    /// If this is `None`, `{executable}` is run.
    pub run: Option<String>,
}

pub struct Languages(BTreeMap<String, Language>);

const PYTHON: &str = if cfg!(windows) { "python -B {source}" } else { "python3 -B {source}" };
/// Without `ExitOnOutOfMemoryError`, a thread that runs out of memory would leave the exit status at 0.
const JAVA: &str = "java -DONLINE_JUDGE=true -XX:+UseSerialGC -XX:+ExitOnOutOfMemoryError \
                    -XX:+DisplayVMOutputToStderr -Xmx{memory}m -Xss{stack}m -cp {folder} {class}";

impl Language {
    fn over(self, old: Self) -> Self {
        // If the user sets `build`, the built-in `debug` command is dropped, because it may use another
        // compiler.
        let debug = self.debug.or(old.debug.filter(|_| self.build.is_none()));
        Self { build: self.build.or(old.build), debug, run: self.run.or(old.run) }
    }
}

impl Languages {
    /// The built-in table, with the changes from the workspace's settings.
    pub fn of(workspace: Option<&Workspace>) -> Result<Self> {
        let gnu = |compiler: &str| {
            let build = format!(
                "{compiler} -O2 -DONLINE_JUDGE -I. -MMD -MF {{depends}} -o {{executable}} {{source}} -lm"
            );
            let checks = "-g -D_GLIBCXX_ASSERTIONS -fsanitize=undefined -fno-sanitize-recover=all";
            Language { debug: Some(format!("{build} {checks}")), build: Some(build), run: None }
        };
        let plain = |build: Option<&str>, run: Option<&str>| Language {
            build: build.map(String::from),
            debug: None,
            run: run.map(String::from),
        };
        // Inside a problem, Cargo builds a Rust file instead, with the problem's dependencies.
        let rust =
            "rustc -O --edition=2021 --crate-name=main --emit=link={executable},dep-info={depends} {source}";
        let built_in = [
            ("c", gnu("gcc")),
            ("cpp", gnu("g++ -std=gnu++20")),
            ("java", plain(Some("javac -encoding UTF-8 -d {folder} {copy}"), Some(JAVA))),
            ("py", plain(None, Some(PYTHON))),
            ("rs", plain(Some(rust), None)),
        ];
        let mut table: BTreeMap<String, Language> =
            built_in.into_iter().map(|(key, it)| (key.into(), it)).collect();
        let mut own = workspace.map(Preferences::of).transpose()?.unwrap_or_default().languages;
        let cpp = own.remove("cpp").unwrap_or_default().over(table["cpp"].clone());
        table.extend(["cc", "cpp", "cxx"].map(|extension| (extension.to_owned(), cpp.clone())));
        for (extension, language) in own {
            let language = language.over(table.remove(&extension).unwrap_or_default());
            ensure!(extension != "rs", "`languages.rs` cannot be set: Cargo builds Rust, by its profiles");
            ensure!(!extension.contains('.'), "`languages.{extension}`: write the extension without its dot");
            ensure!(
                language.build.is_some() || language.run.is_some(),
                "`languages.{extension}` has no command"
            );
            table.insert(extension, language);
        }
        Ok(Self(table))
    }

    pub fn of_file(&self, path: &Path) -> Option<&Language> {
        self.0.get(path.extension()?.to_str()?)
    }
}
