//! Finds the files that went into a build, and hashes their content.

use std::collections::{BTreeSet, HashMap};
use std::fs::{self, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use walkdir::WalkDir;

/// The sources that the dep-info file beside `output` names. Its relative paths start at `root`.
pub fn of_compiled(output: &Path, root: &Path) -> Option<Vec<PathBuf>> {
    listed_inputs(&dep_info_of(output)?, root)
}

/// The list of what went into `output`, which the compiler writes beside it.
pub fn dep_info_of(output: &Path) -> Option<PathBuf> {
    // rustc calls the list for `libNAME.rlib` just `NAME.d`.
    let stem = output.file_stem()?.to_str()?;
    let of_library = stem.strip_prefix("lib").map(|name| output.with_file_name(format!("{name}.d")));
    [output.with_extension("d")].into_iter().chain(of_library).find(|file| file.is_file())
}

/// The files that the first rule of a makefile, as compilers write it, depends on. Relative ones are in `root`.
pub fn listed_inputs(makefile: &Path, root: &Path) -> Option<Vec<PathBuf>> {
    let list = fs::read_to_string(makefile).ok()?.replace("\r\n", "\n").replace("\\\n", " ");
    let (_, sources) = list.lines().next()?.split_once(": ")?;
    let sources = sources.replace("\\ ", "\0");
    // GCC escapes `#` and `$` too, and rustc does not.
    let whole = |name: &str| {
        let path = root.join(name.replace('\0', " "));
        Some(path.clone())
            .filter(|path| path.exists())
            .unwrap_or_else(|| path.to_string_lossy().replace("\\#", "#").replace("$$", "$").into())
    };
    Some(sources.split(' ').filter(|name| !name.is_empty()).map(whole).collect())
}

/// The files that the build script of the package in `folder` may have read, since Cargo does not say. `sources`
/// are the files that went into each package's outputs, by the package's folder.
///
/// The package's own sources are left out. They are checked with its outputs, and if they counted here, every edit
/// would build the package twice. Data files outside every package count, because Cargo lists a script's inputs
/// among those of the executables.
pub fn of_script(folder: &Path, sources: &HashMap<PathBuf, BTreeSet<PathBuf>>) -> Vec<PathBuf> {
    let is_source = |file: &PathBuf| sources.get(folder).is_some_and(|own| own.contains(file));
    let is_data = |file: &&PathBuf| file.extension().is_none_or(|extension| extension != "rs");
    let is_outside = |file: &&PathBuf| !sources.keys().any(|package| file.starts_with(package));
    let own = files_in(folder).filter(|file| !is_source(file));
    let outside = sources.values().flatten().filter(is_data).filter(is_outside).cloned();
    Vec::from_iter(own.chain(outside).collect::<BTreeSet<_>>())
}

/// Hashes files, and reads each file only once.
pub struct Contents {
    build_started: SystemTime,
    /// Folders of files that build scripts write, from inputs of their own.
    generated: Vec<PathBuf>,
    known: HashMap<PathBuf, Option<u64>>,
}

impl Contents {
    pub fn new(build_started: SystemTime, generated: Vec<PathBuf>) -> Self {
        Self { build_started, generated, known: HashMap::new() }
    }

    /// A digest of these files and folders. Returns `None` if a file was saved during the build, because the
    /// build may have missed that change.
    pub fn digest(&mut self, paths: &[PathBuf]) -> Option<u64> {
        let mut hasher = DefaultHasher::new();
        for path in paths.iter().filter(|path| !self.generated.iter().any(|it| path.starts_with(it))) {
            let content = self.known.entry(path.clone()).or_insert_with(|| read(path, self.build_started));
            (*content)?.hash(&mut hasher);
        }
        Some(hasher.finish())
    }
}

fn read(path: &Path, build_started: SystemTime) -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    // A file is the same file when it is reached through a link.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    path.hash(&mut hasher);
    for file in files_in(&path) {
        (&file, fs::read(&file).ok()?).hash(&mut hasher);
        if last_change(&file.metadata().ok()?)? > build_started {
            return None;
        }
    }
    Some(hasher.finish())
}

/// When a file was last written or renamed.
#[cfg(unix)]
pub fn last_change(file: &Metadata) -> Option<SystemTime> {
    use std::os::unix::fs::MetadataExt;
    let since = std::time::Duration::new(file.ctime().try_into().ok()?, file.ctime_nsec().try_into().ok()?);
    Some(SystemTime::UNIX_EPOCH + since)
}

#[cfg(not(unix))]
pub fn last_change(file: &Metadata) -> Option<SystemTime> {
    file.modified().ok()
}

/// The file itself, or the files in the folder.
fn files_in(path: &Path) -> impl Iterator<Item = PathBuf> {
    let is_source = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !["target", ".git"].iter().any(|name| entry.file_name() == *name)
    };
    let entries =
        WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_source);
    entries.flatten().filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path)
}
