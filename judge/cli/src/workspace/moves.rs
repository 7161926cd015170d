//! Moves folders into or out of the Cargo workspace. Either all of them move, or none does.

use super::Workspace;
use anyhow::{anyhow, ensure, Context, Result};
use judge_core::{cleanup, show};
use std::fs;
use std::path::PathBuf;

impl Workspace {
    /// Renames each folder. All the folders are moved back if one rename fails, or if the move makes Cargo
    /// reject the workspace.
    pub fn move_folders(&self, moves: &[(PathBuf, PathBuf)]) -> Result<()> {
        for (_, to) in moves {
            ensure!(to.symlink_metadata().is_err(), "{} is already there", show::path(to));
            fs::create_dir_all(to.parent().context("it has no folder")?)?;
        }
        let complaint = || judge_cargo::metadata(&self.manifest()).err();
        let back: Vec<_> = moves.iter().rev().map(|(from, to)| (to.clone(), from.clone())).collect();
        cleanup::uninterrupted(|| {
            rename_all(moves)?;
            let Some(caused) = complaint() else { return Ok(()) };
            rename_all(&back)?;
            ensure!(complaint().is_some(), anyhow!("Cargo would then reject the workspace:\n{caused}"));
            // Cargo rejects the workspace without the move too, so the move is not the cause.
            rename_all(moves)
        })
    }
}

fn rename_all(moves: &[(PathBuf, PathBuf)]) -> Result<()> {
    for (done, (from, to)) in moves.iter().enumerate() {
        if let Err(error) = fs::rename(from, to) {
            moves[..done].iter().rev().try_for_each(|(from, to)| fs::rename(to, from))?;
            return Err(error).with_context(|| format!("cannot move {}", show::path(from)));
        }
    }
    Ok(())
}
