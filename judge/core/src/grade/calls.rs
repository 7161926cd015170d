//! Grading a LeetCode solution. Its case is read first, so that a fault there is never the solution's.

use super::outcome::Ruling;
use super::{Graded, Grader, Outcome, Ran, Verdict};
use crate::cases::Case;
use crate::excerpt;
use crate::leetcode::{self, Answers, Fault, Interface, Question};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::time::Duration;

impl Grader<'_> {
    pub(super) fn screen_calls(&mut self, case: &Case, interface: &Interface) -> Result<Graded> {
        let unreadable = |part: &str, why: &str| {
            let ran =
                Ran { time: Duration::ZERO, peak_memory: None, stderr: Vec::new(), output: PathBuf::new() };
            Ok(Graded::Judged(
                ran.ruled(Ruling::new(Verdict::JE, format!("cannot read the case's {part}: {why}"))),
            ))
        };
        let text = Question::text(interface, &case.input);
        let question = match text.as_ref().map_err(Fault::clone).and_then(|it| Question::new(interface, it)) {
            Ok(question) => question,
            Err(Fault::Malformed(why) | Fault::PastTypes(why)) => return unreadable("input", &why),
        };
        let has_checker = self.toolkit.checker(case.group())?.is_some();
        let expected = case.expected.as_deref().filter(|_| !has_checker);
        let expected = match expected.map(|file| question.expected(&leetcode::read(file)?)).transpose() {
            Ok(expected) => expected,
            Err(why) => return unreadable("answer", &why),
        };

        let mut graded = match (self.run_on_plain_text(case)?, expected) {
            (Graded::Unchecked(ran), Some(expected)) => {
                Graded::Judged(self.compare_answers(case, &question, expected, ran)?)
            }
            (Graded::Unchecked(ran), None) => {
                self.check(case, &ran)?.map_or(Graded::Unchecked(ran), Graded::Judged)
            }
            (failed, _) => failed,
        };
        if let Graded::Judged(Outcome { verdict, evidence, .. }) = &mut graded {
            if *verdict != Verdict::AC && evidence.arguments.is_empty() {
                evidence.arguments = question.shown(None);
            }
        }
        Ok(graded)
    }

    fn compare_answers(
        &self,
        case: &Case,
        question: &Question,
        expected: Answers,
        ran: Ran,
    ) -> Result<Outcome> {
        let output = ran.output.clone();
        let (message, differs, remedy) =
            match leetcode::read(&output).and_then(|text| question.answers(&text)) {
                Err(why) => (format!("cannot read the output: {why}"), None, None),
                Ok(actual) => match question.compare(&self.rules.comparison, expected, actual) {
                    Some(mismatch) => (mismatch.message, Some(mismatch.index), mismatch.remedy),
                    None => return Ok(ran.ruled(Ruling::new(Verdict::AC, ""))),
                },
            };
        let shown = |file: &Path| {
            let as_literal = leetcode::read(file).ok().and_then(|text| question.shown_answer(&text));
            as_literal.map_or_else(|| excerpt::first_lines(file), Ok)
        };
        let mut outcome = ran.missed(message, remedy);
        outcome.evidence.arguments = question.shown(differs);
        outcome.evidence.expected = case.expected.as_deref().map(shown).transpose()?.unwrap_or_default();
        outcome.evidence.output = shown(&output)?;
        Ok(outcome)
    }
}
