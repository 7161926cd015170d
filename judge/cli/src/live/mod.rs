//! `judge live`: one loop that receives problems from the browser, saves and keys, and passes them to the
//! [`Round`].

mod actions;
mod board;
pub mod edits;
mod jobs;
mod keys;
mod outputs;
mod queue;
mod round;
mod row;
pub mod saves;
mod stamp;
pub mod watch;
mod work;

use crate::import::listen::Server;
use crate::ui::keyboard::{Keyboard, Press};
use crate::ui::{screen, terminal};
use crate::workspace::Workspace;
use anyhow::Result;
use keys::{Command, Key};
use round::Round;
use saves::Saves;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::{Duration, Instant};
use watch::{SETTLING_TIME, TICK};

/// A file that is written without a pause delays a key no longer than this.
const LONGEST_SETTLING: Duration = Duration::from_secs(1);

/// Runs until the user quits.
pub fn run(workspace: Workspace, contest: Option<String>, port: Option<u16>) -> Result<()> {
    [workspace.problems_folder(), workspace.cases_folder()].iter().try_for_each(std::fs::create_dir_all)?;
    let (sender, saved) = mpsc::channel();
    let saves = Saves::new(workspace.root(), move |path| drop(sender.send(path)))?;
    let mut round = Round::new(workspace, contest, saves)?;
    let browser = Server::open(port, "q quits.")?.start();
    let (_screen, keyboard) = (screen::open()?, Keyboard::open());

    // Changes are handled only after the editor has stopped writing. Keys wait too, so that a key acts on
    // what was just saved.
    let (mut changed, mut pressed) = (Vec::<PathBuf>::new(), VecDeque::<Vec<Press>>::new());
    let (mut first_change, mut last_change, mut has_news) = (Instant::now(), Instant::now(), true);
    loop {
        round.show(has_news);
        screen::obey_signals()?;
        pressed.extend(Some(keyboard.read(TICK)?).filter(|presses| !presses.is_empty()));
        for path in saved.try_iter() {
            last_change = Instant::now();
            first_change = if changed.is_empty() { last_change } else { first_change };
            round.notice(&path);
            changed.push(path);
        }
        has_news = !(changed.is_empty() && pressed.is_empty() && round.queue.is_idle());
        for arrival in browser.try_iter() {
            has_news = true;
            report(round.receive(arrival));
        }
        let has_settled =
            last_change.elapsed() >= SETTLING_TIME || first_change.elapsed() >= LONGEST_SETTLING;
        if has_settled && !changed.is_empty() {
            report(round.take_saves(&std::mem::take(&mut changed)));
        }
        while let Some(presses) = changed.is_empty().then(|| pressed.pop_front()).flatten() {
            for press in round.prompt.without_unmarked_paste(presses) {
                match round.prompt.take(press) {
                    Some(Command::Key(Key::Quit)) => return Ok(()),
                    Some(command) => report(round.obey(command)),
                    None => {}
                }
            }
        }
        report(round.work());
    }
}

/// No error ends the round.
fn report(result: Result<()>) {
    result.unwrap_or_else(|error| terminal::error(&error));
}
