//! Proof that an output of Cargo's was built from the files' current content.
//!
//! Cargo goes by modification times, so it misses an older file that `mv` or `cp -p` has put back, a folder that
//! has been renamed, and a link that points elsewhere. So whenever we see Cargo make an output, we leave a receipt:
//! an empty file, named by a digest of that output and of the content of every file that went into it.

use crate::inputs::Contents;
use std::fs::{self, File};
use std::hash::Hash;
use std::io;
use std::path::{Path, PathBuf};

pub struct Receipts {
    pub folder: PathBuf,
}

impl Receipts {
    /// `inputs` is the digest of the files that went into `output`.
    pub fn write(&self, output: &Path, inputs: u64) -> io::Result<()> {
        let mut receipts = self.by_date(output, inputs).into_iter().chain(self.by_content(output, inputs));
        receipts.try_for_each(|receipt| File::create(receipt).map(drop))
    }

    /// The output's date is quick to read, but it changes on every build where Cargo has to copy the output
    /// from another disk. Then the output's content decides.
    pub fn exist_for(&self, output: &Path, inputs: u64) -> bool {
        let exists = |receipt: Option<PathBuf>| receipt.is_some_and(|receipt| receipt.exists());
        exists(self.by_date(output, inputs)) || exists(self.by_content(output, inputs))
    }

    /// A build script's run has no single output. Its receipt holds the digest of its inputs, and their
    /// paths.
    pub fn write_for_script(
        &self,
        out_dir: &Path,
        inputs: &[PathBuf],
        contents: &mut Contents,
    ) -> io::Result<()> {
        let digest = contents.digest(inputs).map(|digest| digest.to_string()).unwrap_or_default();
        let paths: String = inputs.iter().map(|path| format!("\n{}", path.display())).collect();
        fs::write(self.named_by(out_dir), digest + &paths)
    }

    pub fn exist_for_script(&self, out_dir: &Path, contents: &mut Contents) -> bool {
        let receipt = fs::read_to_string(self.named_by(out_dir)).unwrap_or_default();
        let mut lines = receipt.lines();
        let digest = lines.next().and_then(|digest| digest.parse().ok());
        digest.is_some() && digest == contents.digest(&Vec::from_iter(lines.map(PathBuf::from)))
    }

    fn by_date(&self, output: &Path, inputs: u64) -> Option<PathBuf> {
        let file = output.metadata().ok()?;
        Some(self.named_by((output, file.len(), file.modified().ok()?, inputs)))
    }

    fn by_content(&self, output: &Path, inputs: u64) -> Option<PathBuf> {
        Some(self.named_by((fs::read(output).ok()?, inputs)))
    }

    fn named_by(&self, facts: impl Hash) -> PathBuf {
        self.folder.join(format!("{:016x}", crate::digest(facts)))
    }
}
