//! Where Cargo builds. Its configuration and its variables can move these folders, and several workspaces can
//! share them.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

const EMPTY_WORKSPACE: &str =
    "[package]\nname = 'empty'\nedition = '2021'\n[lib]\npath = 'lib.rs'\n[workspace]\n";

#[derive(Clone)]
pub struct Folders {
    /// The folder for finished programs.
    pub target: PathBuf,
    /// The folder for intermediate files. It is often the same as `target`.
    pub build: PathBuf,
}

impl Folders {
    /// The folders of the workspace at `root`. Cargo is asked about an empty workspace, which is made in
    /// `stand_in`. That is quick however many problems there are, and works even if a problem is broken.
    pub fn of(root: &Path, stand_in: &Path) -> io::Result<Self> {
        let manifest = stand_in.join("Cargo.toml");
        if fs::read_to_string(&manifest).ok().as_deref() != Some(EMPTY_WORKSPACE) {
            // Another command may read the manifest at any moment, so it must appear whole.
            let staged = stand_in.join(std::process::id().to_string());
            fs::create_dir_all(stand_in)?;
            fs::write(&staged, EMPTY_WORKSPACE)?;
            fs::rename(staged, &manifest)?;
        }
        let metadata = crate::metadata_from(root, &manifest, crate::MEMBERS_ONLY)?;
        let of_root = |folder: &Path| match folder.strip_prefix(&metadata.workspace_root) {
            Ok(below) => root.join(below),
            Err(_) => folder.to_owned(),
        };
        let build = metadata.build_directory.as_ref().unwrap_or(&metadata.target_directory);
        Ok(Self { target: of_root(metadata.target_directory.as_ref()), build: of_root(build.as_ref()) })
    }
}
