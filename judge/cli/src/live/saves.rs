//! Watches files for saves.

use crate::workspace::{is_hidden_or_temporary, manifest, real_path, Workspace};
use anyhow::{Context, Result};
use judge_core::parallel::locked;
use judge_core::show;
use notify::event::{AccessKind, AccessMode, MetadataKind, ModifyKind};
use notify::{Config, Event, EventKind, PollWatcher, RecursiveMode, Watcher};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

const POLL_EVERY: Duration = Duration::from_millis(400);

/// The named problems' folders and cases, and their [`libraries`].
pub fn sources(workspace: &Workspace, problems: &[String]) -> Vec<PathBuf> {
    let per_problem = [workspace.problems_folder(), workspace.cases_folder()];
    let own = problems.iter().flat_map(|name| per_problem.clone().map(|folder| folder.join(name)));
    libraries(workspace, problems).into_iter().chain(own).collect()
}

/// Everything in the workspace that could be a library, and the libraries outside it that these problems can use.
pub fn libraries(workspace: &Workspace, problems: &[String]) -> Vec<PathBuf> {
    let entries = workspace.root().read_dir().into_iter().flatten().flatten();
    let inside = entries.map(|entry| entry.path()).filter(|path| could_be_a_library(path));

    let root = real_path(workspace.root());
    let mut unread = Vec::from_iter(problems.iter().map(|name| workspace.problems_folder().join(name)));
    let mut packages = BTreeSet::new();
    unread.push(root.clone());
    while let Some(folder) = unread.pop().map(|folder| real_path(&folder)) {
        if packages.insert(folder.clone()) {
            unread.extend(manifest::path_dependencies(&folder));
        }
    }
    inside.chain(packages.into_iter().filter(|folder| !folder.starts_with(&root))).collect()
}

/// `path` is in a workspace's root.
fn could_be_a_library(path: &Path) -> bool {
    let is_taken =
        ["archive", "cases", "docs", "judge", "problems", "target"].iter().any(|it| path.ends_with(it));
    (path.is_dir() || path.ends_with("Cargo.toml")) && !is_taken && !is_hidden_or_temporary(path)
}

pub struct Saves {
    watcher: Box<dyn Watcher>,
    paths: Arc<Mutex<Vec<PathBuf>>>,
    /// The folders that are being watched.
    watched: Arc<Mutex<BTreeSet<PathBuf>>>,
}

impl Saves {
    /// `on_save` receives the [`real_path`] of each changed file that is [followed](Self::follow), and of each
    /// new library in `root`.
    pub fn new(root: &Path, on_save: impl Fn(PathBuf) + Send + 'static) -> Result<Self> {
        Self::with_polling(root, !reports_changes(root), on_save)
    }

    fn with_polling(root: &Path, polls: bool, on_save: impl Fn(PathBuf) + Send + 'static) -> Result<Self> {
        let (paths, watched) = (Arc::<Mutex<Vec<PathBuf>>>::default(), Arc::<Mutex<BTreeSet<_>>>::default());
        let (root, wanted, folders) = (real_path(root), paths.clone(), watched.clone());
        let on_event = move |event: notify::Result<Event>| {
            for path in event.into_iter().filter(is_change).flat_map(|event| event.paths) {
                // A folder that has been replaced must be watched anew.
                locked(&folders).remove(&path);
                if matters(&path, &locked(&wanted))
                    || (path.parent() == Some(&root) && could_be_a_library(&path))
                {
                    on_save(path);
                }
            }
        };
        let watcher: Box<dyn Watcher> = match polls {
            true => Box::new(PollWatcher::new(on_event, Config::default().with_poll_interval(POLL_EVERY))?),
            false => Box::new(notify::recommended_watcher(on_event)?),
        };
        Ok(Self { watcher, paths, watched })
    }

    /// From now on, watches these files and folders.
    pub fn follow(&mut self, paths: &[PathBuf]) -> Result<()> {
        let paths = Vec::from_iter(paths.iter().map(|path| real_path(path)));
        locked(&self.paths).clone_from(&paths);
        for path in &paths {
            // Editors save by renaming, so a file is watched through its folder.
            let (folder, mode) = match path.parent().filter(|_| !path.is_dir()) {
                Some(parent) => (parent, RecursiveMode::NonRecursive),
                None => (path.as_path(), RecursiveMode::Recursive),
            };
            let is_covered = paths.iter().any(|other| other != path && path.starts_with(other));
            if folder.exists() && !is_covered && locked(&self.watched).insert(folder.to_owned()) {
                self.watcher
                    .watch(folder, mode)
                    .with_context(|| format!("cannot watch {}", show::path(path)))?;
            }
        }
        Ok(())
    }
}

/// Linux hears of no change that another system makes, as in WSL's `/mnt/c` or on a network drive.
#[cfg(target_os = "linux")]
fn reports_changes(folder: &Path) -> bool {
    // The magic numbers of 9P, WSL 1's drvfs, NFS, SMB 1 and 2, VirtualBox's shares, and FUSE with virtiofs.
    const SHARED: [u32; 7] =
        [0x0102_1997, 0x5346_4846, 0x6969, 0xFF53_4D42, 0xFE53_4D42, 0x786F_4256, 0x6573_5546];
    let Ok(folder) = std::ffi::CString::new(folder.as_os_str().as_encoded_bytes()) else { return true };
    // SAFETY: all zeros is a valid `statfs`, and the call is given pointers to live values.
    unsafe {
        let mut disk: libc::statfs = std::mem::zeroed();
        libc::statfs(folder.as_ptr(), &mut disk) != 0 || !SHARED.contains(&(disk.f_type as u32))
    }
}

#[cfg(not(target_os = "linux"))]
fn reports_changes(_: &Path) -> bool {
    true
}

/// Whether a change to this file could affect a verdict. `path` is relative to a watched folder.
pub fn is_relevant(path: &Path) -> bool {
    let is_pending_snapshot = path.to_string_lossy().ends_with(".snap.new");
    let is_passed_over = |part: &Path| {
        is_hidden_or_temporary(part) || part.ends_with("target") || crate::score::is_a_run(part)
    };
    !is_pending_snapshot && !path.ancestors().any(is_passed_over)
}

fn is_change(event: &Event) -> bool {
    match event.kind {
        EventKind::Access(access) => access == AccessKind::Close(AccessMode::Write),
        EventKind::Modify(ModifyKind::Metadata(MetadataKind::WriteTime)) => {
            event.paths.iter().all(|it| it.is_file())
        }
        kind => !matches!(kind, EventKind::Modify(ModifyKind::Metadata(_))),
    }
}

fn matters(path: &Path, wanted: &[PathBuf]) -> bool {
    wanted.iter().filter_map(|wanted| path.strip_prefix(wanted).ok()).any(is_relevant)
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;
    use std::fs;
    use std::sync::mpsc;

    #[rstest]
    fn a_save_and_a_new_library_are_noticed(#[values(false, true)] polls: bool) {
        let folder = tempfile::tempdir().unwrap();
        let root = real_path(folder.path());
        let (manifest, library) = (root.join("Cargo.toml"), root.join("library"));
        fs::write(&manifest, "1").unwrap();
        let (sender, saved) = mpsc::channel();
        let mut saves = Saves::with_polling(&root, polls, move |path| drop(sender.send(path))).unwrap();
        saves.follow(std::slice::from_ref(&manifest)).unwrap();
        let is_noticed = |path: &Path| {
            std::iter::from_fn(|| saved.recv_timeout(Duration::from_secs(60)).ok()).any(|it| it == path)
        };

        fs::create_dir(&library).unwrap();
        assert!(is_noticed(&library));
        fs::write(&manifest, "2").unwrap();
        assert!(is_noticed(&manifest));
    }
}
