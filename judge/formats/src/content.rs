//! The bytes of one file, wherever they are kept.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use zip::read::{OwnedZipFileEntry, ZipReadOptions};

use crate::text;

/// An input or an answer, not yet read.
#[derive(Clone, Debug)]
pub struct Content(Place);

#[derive(Clone, Debug)]
enum Place {
    Memory(String),
    File(PathBuf),
    Zip { archive: Arc<Path>, entry: Arc<OwnedZipFileEntry> },
}

impl Content {
    pub(crate) fn zipped(archive: Arc<Path>, entry: OwnedZipFileEntry) -> Self {
        Self(Place::Zip { archive, entry: Arc::new(entry) })
    }

    /// Lends the raw bytes to `consume`, as a stream. An error names the file.
    pub fn read<T>(&self, consume: impl FnOnce(&mut dyn Read) -> Result<T>) -> Result<T> {
        match &self.0 {
            Place::Memory(text) => consume(&mut text.as_bytes()),
            Place::File(path) => {
                let read = || consume(&mut File::open(path)?);
                read().with_context(|| format!("cannot read {}", path.display()))
            }
            Place::Zip { archive, entry } => {
                let read = || {
                    let mut file = File::open(archive)?;
                    let entry = OwnedZipFileEntry::as_ref(entry);
                    let mut unpacked = entry.with_reader(&mut file, ZipReadOptions::new())?;
                    consume(&mut unpacked)
                };
                let name = String::from_utf8_lossy(entry.name_raw());
                read().with_context(|| format!("cannot read {name} in {}", archive.display()))
            }
        }
    }

    pub(crate) fn to_text(&self) -> Result<String> {
        self.read(|raw| text::read_to_string(raw))
    }
}

impl From<String> for Content {
    fn from(text: String) -> Self {
        Self(Place::Memory(text))
    }
}

impl From<PathBuf> for Content {
    fn from(path: PathBuf) -> Self {
        Self(Place::File(path))
    }
}
