//! The terminal while `judge live` has it: single keys, marked pastes, and a footer below all that is printed.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

use anyhow::{Context, Result};
use crossterm::cursor::MoveToPreviousLine;
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{execute, Command};
use judge_core::cleanup::{self, Cleanup};
use judge_core::parallel::locked;
use std::io::{self, IsTerminal};
use std::process::ExitStatus;
use std::sync::Mutex;

/// The footer's lines. The cursor rests on the first of them, so they can be erased even after a resize.
static FOOTER: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// The terminal is restored when the result is dropped, as in a panic, and on a signal.
pub fn open() -> Result<Cleanup> {
    system::watch_signals()?;
    let restore = || {
        let lines = std::mem::take(&mut *locked(&FOOTER));
        if !lines.is_empty() {
            send(Print("\n".repeat(lines.len())));
        }
        release();
    };
    Ok(Cleanup::after(|| take().map(|()| ((), restore)))?.1)
}

/// The number of columns and of lines, or `None` if standard output can show no footer.
pub fn size() -> Option<(usize, usize)> {
    let (columns, lines) = terminal::size().ok().filter(|&(columns, _)| columns > 0).unwrap_or((80, 24));
    can_draw().then_some((columns.into(), lines.into()))
}

/// The lines must fit the [`size`].
pub fn show_footer(lines: &[String]) {
    if *locked(&FOOTER) != lines {
        hide_footer();
        let mut footer = locked(&FOOTER);
        send(Print(lines.join("\n") + "\n"));
        send(MoveToPreviousLine(lines.len() as u16));
        *footer = lines.to_vec();
    }
}

pub(super) fn hide_footer() {
    if !std::mem::take(&mut *locked(&FOOTER)).is_empty() {
        send(Clear(ClearType::FromCursorDown));
    }
}

/// Does a job, such as a question, with the terminal's usual settings.
pub fn released<T>(job: impl FnOnce() -> T) -> Result<T> {
    hide_footer();
    release();
    let done = job();
    cleanup::uninterrupted(take).map(|()| done)
}

/// Lets a program, such as an editor, have the terminal until it ends.
pub fn lend_to(program: &mut std::process::Command) -> Result<ExitStatus> {
    released(|| system::wait_without_interrupt(program.spawn()?))?
        .with_context(|| format!("cannot run `{}`", program.get_program().display()))
}

/// Returns when the user has brought the tool back.
pub(super) fn suspend() -> Result<()> {
    released(system::stop)
}

/// Acts on a signal that has had to wait until the terminal could be restored.
pub fn obey_signals() -> Result<()> {
    if system::is_told_to_quit() {
        cleanup::interrupt();
    }
    if system::is_told_to_stop() {
        suspend()?;
    }
    Ok(())
}

fn take() -> Result<()> {
    if io::stdin().is_terminal() {
        terminal::enable_raw_mode().context("cannot read single keys from this terminal")?;
        system::on_take();
        if can_draw() {
            send(EnableBracketedPaste);
        }
    }
    Ok(())
}

fn release() {
    if io::stdin().is_terminal() {
        if can_draw() {
            send(DisableBracketedPaste);
        }
        terminal::disable_raw_mode().ok();
        system::on_release();
    }
}

fn can_draw() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|kind| kind != "dumb")
}

/// A terminal that has gone is no reason to fail.
fn send(command: impl Command) {
    execute!(io::stdout(), command).ok();
}
