//! A problem's `input.format`, and how far it can be trusted.

use super::Problem;
use anyhow::{Context, Result};
use judge_core::cases::{self, text, Case};
use judge_core::show;
use judge_input::{Breach, Format};
use std::path::PathBuf;

/// The names of a statement's examples start like this.
const EXAMPLES: &str = "sample";

#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Complete,
    /// An input that fits it may still be invalid.
    Partial,
    /// There is no format, or it does not read the examples.
    None,
}

/// A format's state, and each reason why it is not complete.
pub struct Trust {
    pub state: State,
    pub doubts: Vec<String>,
}

impl Problem {
    pub fn format_file(&self) -> PathBuf {
        self.folder.join(judge_input::FILE_NAME)
    }

    pub fn input_format(&self) -> Result<Option<Format>> {
        let path = self.format_file();
        let read = || anyhow::Ok(judge_formats::text::read_source(std::fs::File::open(&path)?)?.parse()?);
        path.exists().then(|| read().with_context(|| show::path(&path))).transpose()
    }

    /// The cases that a judge could give, which are those without arguments.
    pub fn judges_cases(&self) -> Result<Vec<Case>> {
        let all = cases::discover(&self.cases_folder, true, |_| Ok(false))?.inputs();
        Ok(all.into_iter().filter(|case| case.arguments.is_empty()).collect())
    }

    pub fn examples(&self) -> Result<Vec<Case>> {
        Ok(self.judges_cases()?.into_iter().filter(|case| case.name.starts_with(EXAMPLES)).collect())
    }

    pub fn trust_in(&self, format: Option<&Format>) -> Result<Trust> {
        let Some(format) = format else { return Ok(Trust { state: State::None, doubts: Vec::new() }) };
        let unread = format.unread().iter().map(|sentence| format!("unread: {sentence}"));
        let mut doubts = Vec::from_iter(unread.chain(format.missing().iter().map(ToString::to_string)));
        let mut reads_examples = true;
        for (example, breach) in check(format, &self.examples()?)? {
            if let Some(breach) = breach {
                reads_examples &= format.check_layout(&input_of(example)?).is_ok();
                doubts.push(format!("{} does not fit: {breach}", show::path(&example.input)));
            }
        }
        let state = match (reads_examples, doubts.is_empty()) {
            (false, _) => State::None,
            (true, false) => State::Partial,
            (true, true) => State::Complete,
        };
        Ok(Trust { state, doubts: doubts.iter().map(show::printable).collect() })
    }
}

/// Each case that a judge could give, with the first place where it breaks the format.
pub fn check<'a>(format: &Format, cases: &'a [Case]) -> Result<Vec<(&'a Case, Option<Breach>)>> {
    let cases = cases.iter().filter(|case| case.arguments.is_empty());
    cases.map(|case| Ok((case, format.check(&input_of(case)?).err()))).collect()
}

pub fn input_of(case: &Case) -> Result<String> {
    let mut bytes = Vec::new();
    std::io::copy(&mut text::open(&case.input)?, &mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
