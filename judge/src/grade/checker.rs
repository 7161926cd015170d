//! Whether an output is right: by a checker if there is one, or else by comparison.

use super::protocol::{Call, Files};
use super::{Grader, Outcome, Verdict};
use crate::cases::Case;
use crate::compare::{Difference, Place};
use crate::excerpt;
use anyhow::{Context, Result};
use std::fs::File;
use std::io::BufReader;
use std::path::Path;
use std::time::Duration;

impl Grader<'_> {
    pub(super) fn check_plain_text(
        &mut self,
        case: &Case,
        output: &Path,
        outcome: &mut Outcome,
    ) -> Result<()> {
        if !self.toolkit.has_checker(case.group())? {
            let expected =
                case.expected.as_ref().with_context(|| format!("{} has no expected output", case.name))?;
            return self.compare(expected, output, outcome);
        }
        let answer = self.answer_file(case)?;
        if let Some((verdict, reason)) =
            self.ask_checker(case, &Files { input: &case.input, output, answer: &answer })?
        {
            outcome.fail(verdict, excerpt::shortened(&reason));
            outcome.evidence.expected = excerpt::first_lines(&answer)?;
            outcome.evidence.output = excerpt::first_lines(output)?;
        }
        Ok(())
    }

    fn ask_checker(&mut self, case: &Case, files: &Files) -> Result<Option<(Verdict, String)>> {
        let broken = |error: anyhow::Error| Some((Verdict::JE, format!("{error:#}")));
        let Some(program) = &self.rules.checker else {
            let reason =
                self.toolkit.with_kit(|kit| kit.check(case.group(), files.input, files.output, files.answer));
            return Ok(reason.map_or_else(broken, |reason| reason.map(|reason| (Verdict::WA, reason))));
        };
        let (call, launch) =
            Call::prepare("checker", program, self.rules.protocol, files, Duration::ZERO, &self.runner)?;
        Ok(self
            .runner
            .run(launch)
            .context("the checker failed")
            .map_or_else(broken, |run| call.refusal(&run)))
    }

    fn compare(&self, expected: &Path, output: &Path, outcome: &mut Outcome) -> Result<()> {
        let open = |path| File::open(path).map(|file| BufReader::with_capacity(1 << 16, file));
        let difference = self.rules.comparison.first_difference(open(expected)?, open(output)?)?;
        if let Some(difference) = difference {
            let (expected_line, expected_lines) = excerpt::around(expected, difference.expected.offset)?;
            let (output_line, output_lines) = excerpt::around(output, difference.actual.offset)?;
            let line = if difference.actual.token.is_empty() { expected_line } else { output_line };
            outcome.fail(Verdict::WA, format!("line {line}: {}", in_words(&difference)));
            outcome.evidence.expected = expected_lines;
            outcome.evidence.output = output_lines;
        }
        Ok(())
    }
}

fn in_words(difference: &Difference) -> String {
    let quoted = |place: &Place| match (&place.token[..], place.is_cut) {
        ([], _) => "the end of the output".to_owned(),
        (token, false) => format!("`{}`", crate::terminal::printable(token)),
        (token, true) => format!("`{}` in a longer token", crate::terminal::printable(token)),
    };
    format!("expected {}, got {}", quoted(&difference.expected), quoted(&difference.actual))
}
