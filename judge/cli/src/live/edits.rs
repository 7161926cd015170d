//! Tells a real edit of a problem's source from any other write, such as one by `cargo fmt`.

use super::saves::is_relevant;
use crate::import::scaffold;
use crate::workspace::{imported, real_path, Languages, Problem, Workspace};
use anyhow::Result;
use judge_cargo::files_in;
use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// rustfmt has a style of its own for each of these.
const EDITIONS: [&str; 2] = ["2021", "2024"];

pub struct Edits {
    workspace: Workspace,
    problems: PathBuf,
    languages: Languages,
    /// Each source file of each problem, as it was last seen.
    texts: HashMap<PathBuf, Vec<u8>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Save {
    Edit,
    /// `src/main.rs` was saved as it was.
    Repeat,
    /// The problem's folder has appeared or gone.
    Folder,
    Other,
}

impl Edits {
    pub fn new(workspace: &Workspace) -> Result<Self> {
        let (problems, languages) =
            (real_path(&workspace.problems_folder()), Languages::of(Some(workspace))?);
        Ok(Self { workspace: workspace.clone(), problems, languages, texts: HashMap::new() })
    }

    /// The files that a problem arrives with are no edits.
    pub fn notice_problem(&mut self, name: &str) {
        let folder = self.problems.join(name);
        for file in files_in(&folder).filter(|file| file.strip_prefix(&folder).is_ok_and(is_relevant)) {
            if self.is_source(&file) && !self.texts.contains_key(&file) {
                self.texts.insert(file.clone(), std::fs::read(file).unwrap_or_default());
            }
        }
    }

    pub fn notice_folder(&mut self, path: &Path) {
        if let Some((name, _)) = self.place_of(path).filter(|(_, file)| file.as_os_str().is_empty()) {
            self.notice_problem(&name);
        }
    }

    /// The problem that the file belongs to, and what has happened to that file.
    pub fn classify(&mut self, path: &Path) -> Option<(String, Save)> {
        let (name, file) = self.place_of(path)?;
        if file.as_os_str().is_empty() {
            return Some((name, Save::Folder));
        }
        let Some(new) = self.is_source(path).then(|| std::fs::read(path).ok()).flatten() else {
            return Some((name, Save::Other));
        };
        let is_main = file == Path::new("src/main.rs");
        let save = match self.texts.insert(path.to_owned(), new.clone()) {
            _ if is_main && self.is_still_the_template(&name) => Save::Other,
            Some(old) if old == new && is_main => Save::Repeat,
            Some(old) if old == new || is_only_formatted(&old, &new, path) => Save::Other,
            _ => Save::Edit,
        };
        Some((name, save))
    }

    /// Whether the file is in the problem's folder, and is neither a source file nor one of the tool's.
    pub fn is_data_of(&self, problem: &str, path: &Path) -> bool {
        let is_the_tools =
            ["Cargo.toml", judge_input::FILE_NAME, imported::FILE].iter().any(|it| path.ends_with(it));
        self.place_of(path).is_some_and(|(name, _)| name == problem) && !self.is_source(path) && !is_the_tools
    }

    fn place_of<'a>(&self, path: &'a Path) -> Option<(String, &'a Path)> {
        let mut parts = path.strip_prefix(&self.problems).ok()?.iter();
        Some((parts.next()?.to_string_lossy().into_owned(), parts.as_path()))
    }

    fn is_source(&self, file: &Path) -> bool {
        self.languages.of_file(file).is_some()
    }

    fn is_still_the_template(&self, name: &str) -> bool {
        Problem::load(&self.workspace, name).is_ok_and(|problem| scaffold::is_untouched(&problem))
    }
}

/// rustfmt keeps every letter and digit, so most edits are known without waiting for it.
fn is_only_formatted(old: &[u8], new: &[u8], path: &Path) -> bool {
    let letters = |text: &[u8]| {
        let mut letters = Vec::from_iter(text.iter().copied().filter(u8::is_ascii_alphanumeric));
        letters.sort_unstable();
        letters
    };
    letters(old) == letters(new)
        && EDITIONS.iter().any(|it| formatted(old, path, it).is_ok_and(|text| text == new))
}

fn formatted(text: &[u8], path: &Path, edition: &str) -> io::Result<Vec<u8>> {
    let mut rustfmt = Command::new("rustfmt");
    rustfmt.args(["--edition", edition]).current_dir(path.with_file_name(""));
    let mut rustfmt = rustfmt.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    rustfmt.stdin.take().expect("it is piped").write_all(text).ok();
    Ok(rustfmt.wait_with_output()?.stdout)
}
