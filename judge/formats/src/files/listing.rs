//! Lists the files of a folder or a zip, within limits and without hidden files.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::BufReader;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use anyhow::{ensure, Context, Result};
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::bounded::{too_deep, MAX_DEPTH};
use crate::text::{self, Limit};
use crate::Content;

/// The most files that one source may hold.
pub const MAX_FILES: usize = 100_000;
/// The most bytes that one source may hold, unpacked.
pub const MAX_BYTES: u64 = 4 << 30;

const SETTINGS_FILE: Limit = Limit { mebibytes: 1, of: "a package's settings file" };
const MAX_SETTINGS_MIB: usize = 4;

#[derive(Default)]
pub(crate) struct Listing {
    /// By relative path, with `/` between folders.
    pub files: BTreeMap<String, Content>,
    pub notes: Vec<String>,
    /// The folder on disk, or `None` for a zip.
    pub folder: Option<PathBuf>,
    bytes: u64,
    settings_bytes: Cell<usize>,
}

impl Listing {
    pub fn of_folder(folder: &Path) -> Result<Self> {
        let root = folder.canonicalize()?;
        let mut listing = Self { folder: Some(root.clone()), ..Self::default() };
        let entries = WalkDir::new(&root).min_depth(1).into_iter();
        for entry in entries.filter_entry(|entry| !is_clutter(&slashed(entry.relative_path()))) {
            let entry = entry?;
            let name = slashed(entry.relative_path());
            ensure!(entry.depth() <= MAX_DEPTH, too_deep("a folder in it"));
            // Kattis packages share files between groups by links, which stay inside the package.
            let stays_inside =
                || entry.path().canonicalize().is_ok_and(|to| to.starts_with(&root) && to.is_file());
            if entry.path_is_symlink() && !stays_inside() {
                listing.notes.push(format!("passed over {name}: it links to no file of this folder"));
            } else if entry.path().is_file() {
                listing.add_file(name, entry.into_path())?;
            }
        }
        Ok(listing)
    }

    pub fn of_files(paths: &[PathBuf]) -> Result<Self> {
        let mut listing = Self::default();
        for path in paths {
            let folder = path::absolute(path)?.with_file_name("").canonicalize()?;
            let file = folder.join(path.file_name().unwrap_or_default());
            listing.add_file(slashed(&file), path.clone())?;
        }
        Ok(listing)
    }

    pub fn of_zip(path: &Path) -> Result<Self> {
        let zip = ZipArchive::new(BufReader::new(File::open(path)?)).context("the zip is damaged")?;
        ensure!(!zip.has_duplicate_names(), "the zip has two files of the same name");
        let archive: Arc<Path> = path.into();
        let mut listing = Self::default();
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index)?;
            let written =
                entry.name().unwrap_or_else(|_| String::from_utf8_lossy(entry.name_raw())).replace('\\', "/");
            let parts: Vec<&str> = written.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
            ensure!(parts.len() <= MAX_DEPTH, too_deep("a folder in it"));
            let name = parts.join("/");
            if written.starts_with('/') || parts.contains(&"..") {
                listing.notes.push(format!("passed over {written}: its path leads out of the zip"));
            } else if entry.is_symlink() {
                listing.notes.push(format!("passed over {name}: it is a link; unpack the zip to follow it"));
            } else if !entry.is_dir() && !is_clutter(&name) {
                ensure!(!entry.encrypted(), "{name} needs a password: unpack the zip first");
                // The reader fails rather than give more than this declared size.
                listing.add(name, entry.size(), Content::zipped(Arc::clone(&archive), entry.into()))?;
            }
        }
        Ok(listing)
    }

    /// The files under `folder`, which is empty or ends in `/`, by their paths from there.
    pub fn below(mut self, folder: &str) -> Self {
        let moved = |(path, content): (String, _)| Some((path.strip_prefix(folder)?.to_owned(), content));
        self.files = self.files.into_iter().filter_map(moved).collect();
        self
    }

    /// `folder` ends in `/`.
    pub fn has_folder(&self, folder: &str) -> bool {
        self.paths_in(folder).next().is_some()
    }

    pub fn paths_in<'a>(&'a self, folder: &'a str) -> impl Iterator<Item = &'a str> {
        let from_there = self.files.range(folder.to_owned()..).map(|(path, _)| path.as_str());
        from_there.take_while(move |path| path.starts_with(folder))
    }

    /// The size of all its files, unpacked.
    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    /// The text of a file such as `problem.yaml`. A missing file gives an empty text.
    pub fn settings(&self, path: &str) -> Result<String> {
        let text = self.text_of(path, SETTINGS_FILE)?.unwrap_or_default();
        self.settings_bytes.set(self.settings_bytes.get() + text.len());
        ensure!(
            self.settings_bytes.get() <= MAX_SETTINGS_MIB << 20,
            "its settings files hold over {MAX_SETTINGS_MIB} MiB, the limit for one package"
        );
        Ok(text)
    }

    pub fn text_of(&self, path: &str, limit: Limit) -> Result<Option<String>> {
        let text = self.files.get(path).map(|content| content.read(|raw| text::read_to_string(raw, limit)));
        text.transpose().with_context(|| path.to_owned())
    }

    fn add_file(&mut self, name: String, path: PathBuf) -> Result<()> {
        self.add(name, path.metadata()?.len(), path.into())
    }

    fn add(&mut self, name: String, bytes: u64, content: Content) -> Result<()> {
        self.bytes = self.bytes.saturating_add(bytes);
        ensure!(self.bytes <= MAX_BYTES, "it holds over {} GiB, the limit for one import", MAX_BYTES >> 30);
        ensure!(self.files.len() < MAX_FILES, "it holds over {MAX_FILES} files, the limit for one import");
        self.files.insert(name, content);
        Ok(())
    }
}

/// CPH keeps each problem in a hidden file.
pub(super) fn is_cph_file(path: &str) -> bool {
    path.ends_with(".prob")
}

fn is_clutter(path: &str) -> bool {
    let is_wanted = |part: &str| matches!(part, ".cph" | ".timelimit") || is_cph_file(part);
    path.split('/')
        .any(|part| part == "__MACOSX" || part.starts_with("._") || part.starts_with('.') && !is_wanted(part))
}

fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}
