//! What the user has pasted during a round.

use super::{clipboard, Request};
use crate::ui::screen;
use crate::workspace::Problem;
use anyhow::Result;
use judge_formats::Package;

pub enum Pasted {
    /// A page or a judge's report.
    Cases(Box<Package>),
    Input(String),
}

impl Pasted {
    pub fn from_clipboard() -> Result<Self> {
        clipboard::read().map(|copied| Self::new(copied.package, copied.text))
    }

    pub fn from_text(text: String) -> Self {
        Self::new(judge_formats::read_text(text.as_bytes()), text)
    }

    fn new(read: Result<Package>, text: String) -> Self {
        match read {
            Ok(package) if package.is_recognised() => Self::Cases(Box::new(package)),
            _ => Self::Input(text),
        }
    }
}

/// Gives a page to the problems of the `round` that it is about, and anything else to `problem`.
pub fn add(package: Package, problem: &Problem, round: Vec<Problem>) -> Result<()> {
    let has_question = package.cases.iter().any(|case| case.doubt.is_some())
        || package.refusals.iter().any(|refusal| !refusal.choices.is_empty());
    let add = || Request { round, ..Request::default() }.add_read(package, "the paste", problem);
    if has_question {
        screen::released(add)?
    } else {
        add()
    }
}
