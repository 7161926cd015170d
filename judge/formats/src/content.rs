//! The bytes of one file, wherever they are kept.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use zip::read::{OwnedZipFileEntry, ZipReadOptions};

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

    /// Passes the raw bytes to `consume` as a stream. The stream's errors name the file.
    pub fn read<T>(&self, consume: impl FnOnce(&mut dyn Read) -> Result<T>) -> Result<T> {
        let lend = |raw: &mut dyn Read| consume(&mut Named { raw, content: self });
        match &self.0 {
            Place::Memory(text) => lend(&mut text.as_bytes()),
            Place::File(path) => lend(&mut File::open(path).with_context(|| self.unreadable())?),
            Place::Zip { archive, entry } => {
                let mut file = File::open(archive).with_context(|| self.unreadable())?;
                let unpacked = OwnedZipFileEntry::as_ref(entry).with_reader(&mut file, ZipReadOptions::new());
                let mut unpacked = unpacked.with_context(|| self.unreadable())?;
                lend(&mut unpacked)
            }
        }
    }

    fn unreadable(&self) -> String {
        match &self.0 {
            Place::Memory(_) => "cannot read an example".to_owned(),
            Place::File(path) => format!("cannot read {}", path.display()),
            Place::Zip { archive, entry } => {
                format!("cannot read {} in {}", String::from_utf8_lossy(entry.name_raw()), archive.display())
            }
        }
    }
}

struct Named<'a> {
    raw: &'a mut dyn Read,
    content: &'a Content,
}

impl Read for Named<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let named = |error: io::Error| {
            io::Error::new(error.kind(), format!("{}: {error}", self.content.unreadable()))
        };
        self.raw.read(buffer).map_err(named)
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
