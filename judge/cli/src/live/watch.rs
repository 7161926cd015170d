//! Judges again whenever a file is saved. Each run is a separate process, so that a save can cancel it.

use super::outputs::Outputs;
use super::saves::Saves;
use crate::judging::{Notes, Watched};
use crate::ui::{terminal, Status};
use anyhow::Result;
use judge_core::cleanup::Scratch;
use judge_core::process::Background;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

/// One save in an editor causes several events. They count as one save until no event has come for this long.
pub const SETTLING_TIME: Duration = Duration::from_millis(80);
/// How often a watch checks whether a run has ended.
pub const TICK: Duration = Duration::from_millis(10);

/// Repeats this process's `judge test` command on these problems after each save. It returns only on an
/// error. `is_data` says whether a run could have written that file itself.
pub fn forever(
    root: &Path,
    paths: impl Fn() -> Vec<PathBuf>,
    is_data: impl Fn(&Path) -> bool,
    problems: Vec<String>,
) -> Result<Status> {
    let (scratch, mut outputs) = (Scratch::new()?, Outputs::default());
    let watched = Watched { problems, notes: Notes(scratch.join("notes")), has_keys: false };
    let (sender, saved) = mpsc::channel();
    let mut saves = Saves::new(root, move |path| drop(sender.send(path)))?;
    loop {
        saves.follow(&paths())?;
        let mut command = Background::command()?;
        command.arg("test").arg(watched.to_flag()?).args(std::env::args_os().skip(2));
        let run = Background::start(command)?;
        let mut is_running = true;
        loop {
            if let Ok(path) = saved.recv_timeout(TICK) {
                if is_running && is_data(&path) {
                    outputs.add(&path, run.id());
                }
                if !outputs.has(&path) {
                    break;
                }
            } else if is_running && run.status()?.is_some() {
                terminal::note(console::style("Watching for changes; Ctrl-C stops.").for_stderr().dim());
                is_running = false;
            }
        }
        run.cancel();
        while saved.recv_timeout(SETTLING_TIME).is_ok() || run.status()?.is_none() {}
        let screen = console::Term::stderr();
        if screen.is_term() {
            screen.clear_screen()?;
        }
    }
}
