//! The interactor's connection to the solution.

use crate::Reader;
use std::fmt::Display;
use std::io::{self, Write};
use std::ops::{Deref, DerefMut};

/// The running solution: [`send`](Self::send) writes to it, and every [`Reader`] method reads from it.
pub struct Dialogue(Reader);

impl Dialogue {
    pub(crate) fn over_standard_streams() -> Self {
        Self(Reader::of_solution(io::stdin().lock()))
    }

    /// Sends one line, and flushes it.
    pub fn send(&mut self, line: impl Display) {
        let mut stdout = io::stdout().lock();
        let sent = stdout.write_all(format!("{line}\n").as_bytes()).and_then(|()| stdout.flush());
        sent.expect("the judge relays every line");
    }
}

impl Deref for Dialogue {
    type Target = Reader;

    fn deref(&self) -> &Reader {
        &self.0
    }
}

impl DerefMut for Dialogue {
    fn deref_mut(&mut self) -> &mut Reader {
        &mut self.0
    }
}
