//! Decides whether an output is right, with a checker if there is one, or else by comparison.

use super::outcome::Ruling;
use super::protocol::Role;
use super::toolkit::Checker;
use super::{probe, Grader, Outcome, Ran, Verdict};
use crate::cases::{text, Case};
use crate::compare::{Answer, Compared, Difference, Order, Place};
use crate::excerpt;
use crate::kit_process::Checked;
use crate::leetcode;
use crate::process::Program;
use crate::show::printable;
use anyhow::{Context, Result};
use judge_rules::Protocol;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

impl Grader<'_> {
    /// Returns `None` if the verdict needs the case's answer, and that answer is not known.
    pub(super) fn check(&mut self, case: &Case, ran: &Ran) -> Result<Option<Outcome>> {
        let checker = self.toolkit.checker(case.group())?;
        let output = match checker.is_some() || self.setup.rules.exact_whitespace {
            true => text::without_crlf(&ran.output, self.file("plain.stdout"))?,
            false => ran.output.clone(),
        };
        let checker = match (checker, &case.expected) {
            (None, Some(expected)) => return self.compare(case, expected, &output, ran.clone()).map(Some),
            (None, None) => return Ok(None),
            (Some(checker), _) => checker,
        };
        let ruling = match self.ask(checker, case, &output) {
            Some(ruling) if ruling.verdict == Verdict::AC => self.confirm(ruling, checker, case, &output)?,
            other => other,
        };
        let Some(ruling) = ruling else { return Ok(None) };
        let mut outcome = ran.clone().ruled(ruling);
        if outcome.verdict != Verdict::AC {
            outcome.evidence.expected =
                case.expected.as_deref().map(excerpt::first_lines).transpose()?.unwrap_or_default();
            outcome.evidence.output = excerpt::first_lines(&output)?;
        }
        Ok(Some(outcome))
    }

    /// Returns `None` if the checker needs the case's answer, and that answer is not known.
    pub(super) fn ask(&mut self, checker: Checker, case: &Case, output: &Path) -> Option<Ruling> {
        let needs_answer = self.setup.interactor.is_none() && !self.setup.rules.is_scored();
        let ruling = match checker {
            Checker::Kit => self.ask_kit(case, output),
            Checker::Command(_) if needs_answer && case.expected.is_none() => Ok(None),
            Checker::Command(program) => self.ask_program(program, case, output).map(Some),
        };
        let unreachable = |error| Some(Ruling::new(Verdict::JE, excerpt::shortened(&format!("{error:#}"))));
        ruling.unwrap_or_else(unreachable)
    }

    fn ask_kit(&mut self, case: &Case, output: &Path) -> Result<Option<Ruling>> {
        let answer = case.expected.as_deref();
        Ok(match self.toolkit.with_kit(|kit| kit.check(case.group(), &case.input, output, answer))? {
            Checked::Right(score) => Some(Ruling { score, ..Ruling::new(Verdict::AC, "") }),
            Checked::Wrong(reason) => Some(Ruling::new(Verdict::WA, excerpt::shortened(&reason))),
            Checked::Undecided => None,
        })
    }

    fn ask_program(&mut self, program: &Program, case: &Case, output: &Path) -> Result<Ruling> {
        let ruling = self.run_checker(program, case, output)?;
        // AHC's tools report an output that is not UTF-8 as a missing file.
        let is_ahc_fault = ruling.verdict == Verdict::JE && self.setup.rules.protocol() == Protocol::Ahc;
        if is_ahc_fault && std::str::from_utf8(&std::fs::read(output)?).is_err() {
            return Ok(Ruling::new(Verdict::WA, "the output is not valid UTF-8"));
        }
        probe::blame_crash(ruling, |line| self.run_checker(program, case, &self.probe_file(line)?))
    }

    fn run_checker(&mut self, program: &Program, case: &Case, output: &Path) -> Result<Ruling> {
        let (call, launch) =
            self.prepare_call(Role::Checker, program, self.setup.rules.protocol(), case, output)?;
        Ok(call.ruling(&self.runner.run(launch).context("the checker failed")?))
    }

    fn compare(&self, case: &Case, expected: &Path, output: &Path, ran: Ran) -> Result<Outcome> {
        let open = |path| File::open(path).map(|file| BufReader::with_capacity(1 << 16, file));
        let comparison = &self.setup.comparison();
        match comparison.compare(open(expected)?, open(output)?)? {
            Compared::Alike { unequal_integers } => {
                let warning = unequal_integers.map(|integers| {
                    format!("the tolerance let an unequal integer pass: {}", in_words(&integers))
                });
                Ok(Outcome { warning, ..ran.ruled(Ruling::new(Verdict::AC, "")) })
            }
            Compared::Different(_) if comparison.any_order != Order::Fixed => {
                let read =
                    |file| leetcode::read(file).map(|it| Answer::of_lines(&it, comparison.exact_whitespace));
                let mut outcome = match (read(expected), read(output)) {
                    (Err(why), _) => {
                        ran.ruled(Ruling::new(Verdict::JE, format!("cannot sort the case's answer: {why}")))
                    }
                    (_, Err(why)) => ran.missed(format!("cannot sort the output: {why}"), None),
                    (Ok(expected), Ok(actual)) => match comparison.difference(expected, actual) {
                        Some((message, remedy)) => self.differs(ran, message, remedy),
                        None => return Ok(ran.ruled(Ruling::new(Verdict::AC, ""))),
                    },
                };
                outcome.evidence.expected = excerpt::first_lines(expected)?;
                outcome.evidence.output = excerpt::first_lines(output)?;
                Ok(outcome)
            }
            Compared::Different(difference) => {
                let (expected_line, expected_lines) = excerpt::around(expected, difference.expected.offset)?;
                let (output_line, output_lines) = excerpt::around(output, difference.actual.offset)?;
                let line = if difference.actual.token.is_empty() { expected_line } else { output_line };
                let message = format!("line {line}: {}", in_words(&difference));
                let guess = self.setup.imported.guessed_ends.get(&case.name);
                let mut outcome = match guess.map(|it| it.advice(comparison, expected, output)).transpose()? {
                    Some(Some(advice)) => ran.missed(format!("{message}; {advice}"), None),
                    _ => self.differs(ran, message, comparison.remedy(&difference)),
                };
                outcome.evidence.expected = expected_lines;
                outcome.evidence.output = output_lines;
                Ok(outcome)
            }
        }
    }
}

fn in_words(difference: &Difference) -> String {
    let quoted = |place: &Place| match (&place.token[..], place.is_cut) {
        ([], _) => "the end of the output".to_owned(),
        (b"\n", false) => "the end of the line".to_owned(),
        (token, false) => format!("`{}`", printable(token)),
        (token, true) => format!("`{}` in a longer token", printable(token)),
    };
    format!("expected {}, got {}", quoted(&difference.expected), quoted(&difference.actual))
}
