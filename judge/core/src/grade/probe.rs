//! Makes sure that a checker really judges. A program that is no checker, or that is called in the wrong way, often
//! exits with 0 for any output. So after it has accepted an output, it must also refuse a wrong one.

use super::outcome::Ruling;
use super::toolkit::Checker;
use super::{Grader, Verdict};
use crate::cases::text::is_blank;
use crate::cases::Case;
use crate::excerpt;
use crate::process::fresh_file;
use anyhow::Result;
use judge_rules::Protocol;
use std::io::Write;
use std::path::{Path, PathBuf};

pub(super) const NONSENSE: &str = "no-right-answer-has-this-word";

const ACCEPTS_NOTHING: &str =
    "the checker accepts an empty output too, so it has not checked the answer. Compare it \
    with its protocol in docs/problems.md. If an empty output can be right, `--allow-empty-output` says so";
const ACCEPTS_NONSENSE: &str =
    "the checker accepts a meaningless output too, so it has not checked the answer. \
    Compare it with its protocol in docs/problems.md";

impl Grader<'_> {
    /// Returns `accepted` if the checker passes the test, and JE if it does not. Returns `None` if the output is
    /// empty, and nothing shows whether that can be right.
    pub(super) fn confirm(
        &mut self,
        accepted: Ruling,
        checker: Checker,
        case: &Case,
        output: &Path,
    ) -> Result<Option<Ruling>> {
        // Some tools of heuristic contests report an error, and still print the score so far.
        if self.setup.rules.protocol() == Protocol::Ahc && !accepted.message.is_empty() {
            let on_nonsense = self.ask(checker, case, &self.probe_file(NONSENSE)?);
            if on_nonsense.is_some_and(|ruling| ruling.verdict == Verdict::AC) {
                let message =
                    format!("{} (the checker scores any output, so its message decides)", accepted.message);
                return Ok(Some(Ruling::new(Verdict::WA, message)));
            }
        }
        // An interactor has judged the dialogue already, and an empty output may earn a low score.
        if accepted.score.is_some() || self.setup.interactor.is_some() || self.fails_on_probes {
            return Ok(Some(accepted));
        }
        let has_blank_answer = case.expected.as_deref().map_or(Ok(false), is_blank)?;
        let (wrong_output, complaint) = match (is_blank(output)?, self.setup.rules.allow_empty_output) {
            (true, _) if has_blank_answer => return Ok(Some(accepted)),
            (true, false) if case.expected.is_none() => return Ok(None),
            (_, false) if !has_blank_answer => ("", ACCEPTS_NOTHING),
            _ => (NONSENSE, ACCEPTS_NONSENSE),
        };
        let probe = self.probe_file(wrong_output)?;
        match self.ask(checker, case, &probe).map(|ruling| ruling.verdict) {
            Some(Verdict::AC) => return Ok(Some(Ruling::new(Verdict::JE, complaint))),
            Some(Verdict::JE) => self.fails_on_probes = true,
            _ => {}
        }
        Ok(Some(accepted))
    }

    /// An output that is this line, or nothing.
    pub(super) fn probe_file(&self, line: &str) -> Result<PathBuf> {
        let (probe, end) = (self.file("probe.stdout"), if line.is_empty() { "" } else { "\n" });
        write!(fresh_file(&probe)?, "{line}{end}")?;
        Ok(probe)
    }
}

/// Some tools of heuristic contests crash on an output that they cannot read, and that is a WA. Such a tool also
/// crashes on a probe, and what it says depends on the output. `judge` gives the ruling on an output of one line.
pub(super) fn blame_crash(ruling: Ruling, mut judge: impl FnMut(&str) -> Result<Ruling>) -> Result<Ruling> {
    let Some(crash) = &ruling.crash else { return Ok(ruling) };
    let others = [judge("")?.crash, judge(NONSENSE)?.crash];
    Ok(match others.iter().any(Option::is_some) && others.iter().any(|other| *other != ruling.crash) {
        true => {
            let cause = Vec::from_iter(crash.lines().skip(1).filter(|line| !line.starts_with("note:")));
            let report = excerpt::as_one_line(cause.join(" ").as_bytes());
            Ruling::new(Verdict::WA, format!("the scorer cannot read the output: {report}"))
        }
        false => ruling,
    })
}
