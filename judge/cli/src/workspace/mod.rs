//! The workspace around the current folder, and its problems.

mod problem;

pub use problem::Problem;

use anyhow::{bail, ensure, Context, Result};
use judge_core::show;
use std::path::{Component, Path, PathBuf};

const OUTSIDE: &str =
    "this folder is not inside a judge workspace (a Cargo workspace with `common` or `problems`).
To make one: judge init DIR
To judge any program without one: judge test --cases DIR -- COMMAND...";

#[derive(Clone, Debug)]
pub struct Workspace {
    root: PathBuf,
}

impl Workspace {
    /// The workspace that holds the current folder.
    pub fn find() -> Result<Self> {
        let here = std::env::current_dir().context("cannot tell the current folder")?;
        let is_root = |folder: &&Path| {
            folder.join("Cargo.toml").is_file()
                && ["problems", "common"].iter().any(|part| folder.join(part).is_dir())
        };
        let declares_workspace = |folder: &&Path| {
            std::fs::read_to_string(folder.join("Cargo.toml"))
                .is_ok_and(|manifest| manifest.contains("[workspace"))
        };
        here.ancestors().filter(is_root).find(declares_workspace).map(Self::at).context(OUTSIDE)
    }

    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn problems_folder(&self) -> PathBuf {
        self.root.join("problems")
    }

    pub fn cases_folder(&self) -> PathBuf {
        self.root.join("cases")
    }

    /// Where the tool's products go, wherever Cargo is told to build.
    pub fn target_folder(&self) -> PathBuf {
        self.root.join("target")
    }

    /// The tool's own records and executables.
    pub fn tool_folder(&self) -> PathBuf {
        self.target_folder().join("judge")
    }

    /// Every problem's name, in natural order.
    pub fn problem_names(&self) -> Result<Vec<String>> {
        visible_folders(&self.problems_folder())
    }

    /// Folders under `cases/` that belong to no problem, and so would never be run.
    pub fn orphaned_cases(&self) -> Result<Vec<String>> {
        let (mut folders, problems) = (visible_folders(&self.cases_folder())?, self.problem_names()?);
        folders.retain(|name| !problems.contains(name));
        Ok(folders)
    }

    /// The problem called `name`. Its path, as a shell completes it, names it too.
    pub fn problem(&self, name: &str) -> Result<Problem> {
        let names = self.problem_names()?;
        let as_path = || self.problem_holding(&Path::new(name).canonicalize().ok()?);
        match names.iter().find(|known| *known == name).cloned().or_else(as_path) {
            Some(name) => Problem::load(self, &name),
            None if names.is_empty() => bail!("there is no problem `{name}`; `judge new NAME` starts one"),
            None => bail!("there is no problem `{name}`; there are {}", show::listed(&names, 12)),
        }
    }

    /// The named problems or, with no name, the one that the user stands in, or else all.
    pub fn chosen(&self, names: &[String]) -> Result<Vec<String>> {
        if !names.is_empty() {
            return Ok(names.to_vec());
        }
        let names = self.current_problem().map_or_else(|| self.problem_names(), |name| Ok(vec![name]))?;
        ensure!(!names.is_empty(), "there are no problems yet; `judge new NAME` starts one");
        Ok(names)
    }

    /// The name of the problem whose folder, or whose cases' folder, the user stands in.
    pub fn current_problem(&self) -> Option<String> {
        self.problem_holding(&std::env::current_dir().and_then(|here| here.canonicalize()).ok()?)
    }

    /// The named problem or, with no name, the one that the user stands in.
    pub fn problem_or_current(&self, name: Option<&str>) -> Result<Problem> {
        let name = name.map(String::from).or_else(|| self.current_problem());
        self.problem(&name.context("name a problem, or run this inside its folder")?)
    }

    fn problem_holding(&self, path: &Path) -> Option<String> {
        let below = |folder: PathBuf| path.strip_prefix(folder.canonicalize().ok()?).ok();
        let below = below(self.problems_folder()).or_else(|| below(self.cases_folder()))?;
        let Component::Normal(name) = below.components().next()? else { return None };
        name.to_str().map(String::from)
    }
}

fn visible_folders(parent: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    if parent.exists() {
        for entry in parent.read_dir().with_context(|| format!("cannot read {}", parent.display()))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if !name.starts_with('.') && entry.path().is_dir() {
                names.push(name);
            }
        }
    }
    names.sort_by(|a, b| natord::compare(a, b));
    Ok(names)
}
