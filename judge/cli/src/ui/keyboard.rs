//! What the user types or pastes, without waiting for Enter.

use super::screen;
use anyhow::{Context, Result};
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use std::io::{self, BufReader, IsTerminal, Read};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

/// No person presses two keys this close together.
const GAP: Duration = Duration::from_millis(5);

#[derive(Clone, PartialEq)]
pub enum Press {
    /// Enter is `\n`.
    Character(char),
    Paste(String),
    Up,
    Down,
    Backspace,
    Escape,
    /// Ctrl-D.
    End,
}

pub enum Keyboard {
    Terminal,
    Pipe(Receiver<u8>),
}

impl Keyboard {
    pub fn open() -> Self {
        if io::stdin().is_terminal() {
            return Self::Terminal;
        }
        let (sender, bytes) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(io::stdin()).bytes().map_while(Result::ok).try_for_each(|byte| sender.send(byte))
        });
        Self::Pipe(bytes)
    }

    /// Returns the presses that arrive together, or none if `patience` runs out. Ctrl-C and Ctrl-Z take effect here.
    pub fn read(&self, patience: Duration) -> Result<Vec<Press>> {
        let mut presses = Vec::new();
        if let Self::Pipe(bytes) = self {
            std::thread::sleep(patience);
            let text = String::from_utf8_lossy(&Vec::from_iter(bytes.try_iter())).into_owned();
            return Ok(text.chars().map(Press::Character).collect());
        }
        while event::poll(if presses.is_empty() { patience } else { GAP }).context("cannot read the keys")? {
            match event::read()? {
                Event::Paste(text) => {
                    presses.push(Press::Paste(text.replace("\r\n", "\n").replace('\r', "\n")))
                }
                Event::Key(key) if key.kind != KeyEventKind::Release => presses.extend(press_of(key)?),
                _ => {}
            }
        }
        Ok(presses)
    }
}

fn press_of(key: KeyEvent) -> Result<Option<Press>> {
    let modifiers = key.modifiers - KeyModifiers::SHIFT;
    // Windows reports AltGr as Ctrl with Alt.
    let is_plain =
        modifiers.is_empty() || (cfg!(windows) && modifiers == KeyModifiers::CONTROL | KeyModifiers::ALT);
    Ok(Some(match (key.code, modifiers) {
        (KeyCode::Char('c'), KeyModifiers::CONTROL) => judge_core::cleanup::interrupt(),
        (KeyCode::Char('z'), KeyModifiers::CONTROL) => return screen::suspend().map(|()| None),
        (KeyCode::Char('d'), KeyModifiers::CONTROL) => Press::End,
        (KeyCode::Char('h'), KeyModifiers::CONTROL) | (KeyCode::Backspace, _) => Press::Backspace,
        (KeyCode::Char('j'), KeyModifiers::CONTROL) | (KeyCode::Enter, _) => Press::Character('\n'),
        _ if !is_plain => return Ok(None),
        (KeyCode::Char(character), _) => Press::Character(character),
        (KeyCode::Tab, _) => Press::Character('\t'),
        (KeyCode::Up, _) => Press::Up,
        (KeyCode::Down, _) => Press::Down,
        (KeyCode::Esc, _) => Press::Escape,
        _ => return Ok(None),
    }))
}
