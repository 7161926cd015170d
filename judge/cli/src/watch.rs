//! Doing a job again whenever one of its files is saved.

use crate::status::Status;
use crate::terminal;
use crate::workspace::{is_litter, Workspace};
use anyhow::{Context, Result};
use judge_core::show;
use notify::event::{AccessKind, AccessMode, ModifyKind};
use notify::{Event, EventKind, RecursiveMode, Watcher};
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;

/// An editor's save is several events; they count as one until it has been quiet for this long.
const SETTLING_TIME: Duration = Duration::from_millis(80);

/// The named problems' folders and cases, and everything else in the workspace that could be a library.
pub fn sources(workspace: &Workspace, problems: &[String]) -> Vec<PathBuf> {
    let per_problem = [workspace.problems_folder(), workspace.cases_folder()];
    let is_shared = |path: &PathBuf| {
        let is_tools =
            ["archive", "target", "docs", "judge", "Cargo.lock"].iter().any(|name| path.ends_with(name));
        let is_source = path.is_dir() || path.ends_with("Cargo.toml");
        is_source && !is_tools && !per_problem.contains(path) && !is_litter(path)
    };
    let entries = workspace.root().read_dir().into_iter().flatten().flatten();
    let shared = entries.map(|entry| entry.path()).filter(is_shared);
    let own = problems.iter().flat_map(|name| per_problem.clone().map(|folder| folder.join(name)));
    shared.chain(own).collect()
}

/// Returns only if the files cannot be watched.
pub fn forever(paths: &[PathBuf], mut job: impl FnMut() -> Result<Status>) -> Result<Status> {
    let paths =
        paths.iter().map(|path| path.canonicalize().unwrap_or_else(|_| path.clone())).collect::<Vec<_>>();
    let (sender, saves) = mpsc::channel();
    let wanted = paths.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        if event.is_ok_and(|event| is_save(&event, &wanted)) {
            sender.send(()).ok();
        }
    })?;
    loop {
        // Editors save by renaming, so a file is watched through its folder; and a folder may be new.
        for path in &paths {
            let (watched, mode) = match path.parent().filter(|_| !path.is_dir()) {
                Some(parent) => (parent, RecursiveMode::NonRecursive),
                None => (path.as_path(), RecursiveMode::Recursive),
            };
            let is_covered = paths.iter().any(|other| other != path && path.starts_with(other));
            if watched.exists() && !is_covered {
                watcher.watch(watched, mode).with_context(|| format!("cannot watch {}", show::path(path)))?;
            }
        }
        job().unwrap_or_else(|error| Status::reporting(&error));
        terminal::note(console::style("Watching for changes; Ctrl-C stops.").for_stderr().dim());
        saves.recv()?;
        while saves.recv_timeout(SETTLING_TIME).is_ok() {}
        let screen = console::Term::stderr();
        if screen.is_term() {
            screen.clear_screen()?;
        }
    }
}

fn is_save(event: &Event, wanted: &[PathBuf]) -> bool {
    let changes = match event.kind {
        EventKind::Access(access) => access == AccessKind::Close(AccessMode::Write),
        kind => !matches!(kind, EventKind::Modify(ModifyKind::Metadata(_))),
    };
    let matters = |path: &PathBuf| {
        let mut below = wanted.iter().filter_map(|wanted| path.strip_prefix(wanted).ok());
        below.any(|below| !below.ancestors().any(|part| is_litter(part) || part.ends_with("target")))
    };
    changes && event.paths.iter().any(matters)
}
