//! Whether an output is right: by a checker if there is one, or else by comparison.

use super::protocol::{Call, Files, Refusal};
use super::{Grader, Outcome, Verdict};
use crate::cases::Case;
use crate::compare::{Difference, Place};
use crate::excerpt;
use crate::process::Program;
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
        let refusal = match &self.rules.checker {
            Some(program) => self.ask_program(program, case, output),
            None => self.ask_kit(case, output),
        };
        record(refusal, case, output, outcome)
    }

    /// Judges an input whose answer is not known, as far as that can be done: AC here means only that
    /// the run was clean and that a kit's checker found no fault before it needed the answer.
    pub fn screen(&mut self, case: &Case) -> Result<Outcome> {
        if self.toolkit.is_interactive(case.group())? {
            return self.grade(case);
        }
        let (mut outcome, output) = self.run(case)?;
        if outcome.verdict == Verdict::AC
            && self.rules.checker.is_none()
            && self.toolkit.has_checker(case.group())?
        {
            record(self.ask_kit(case, &output), case, &output, &mut outcome)?;
        }
        Ok(outcome)
    }

    fn ask_kit(&mut self, case: &Case, output: &Path) -> Result<Refusal> {
        let answer = case.expected.as_deref();
        let reason = self.toolkit.with_kit(|kit| kit.check(case.group(), &case.input, output, answer))?;
        Ok(reason.map(|reason| (Verdict::WA, reason)))
    }

    fn ask_program(&mut self, program: &Program, case: &Case, output: &Path) -> Result<Refusal> {
        let files = Files { input: &case.input, output, answer: &self.answer_file(case)? };
        let (call, launch) =
            Call::prepare("checker", program, self.rules.protocol, &files, Duration::ZERO, &self.runner)?;
        Ok(call.refusal(&self.runner.run(launch).context("the checker failed")?))
    }

    fn compare(&self, expected: &Path, output: &Path, outcome: &mut Outcome) -> Result<()> {
        let open = |path| File::open(path).map(|file| BufReader::with_capacity(1 << 16, file));
        let difference = self.rules.comparison.first_difference(open(expected)?, open(output)?)?;
        if let Some(difference) = difference {
            let (expected_line, expected_lines) = excerpt::around(expected, difference.expected.offset)?;
            let (output_line, output_lines) = excerpt::around(output, difference.actual.offset)?;
            let line = if difference.actual.token.is_empty() { expected_line } else { output_line };
            outcome.fail(
                Verdict::WA,
                format!("line {line}: {}{}", in_words(&difference), self.rules.comparison.hint(&difference)),
            );
            outcome.evidence.expected = expected_lines;
            outcome.evidence.output = output_lines;
        }
        Ok(())
    }
}

/// A checker that could not be asked is a broken one.
fn record(refusal: Result<Refusal>, case: &Case, output: &Path, outcome: &mut Outcome) -> Result<()> {
    if let Some((verdict, reason)) = refusal.unwrap_or_else(|error| Some((Verdict::JE, format!("{error:#}"))))
    {
        outcome.fail(verdict, excerpt::shortened(&reason));
        outcome.evidence.expected =
            case.expected.as_deref().map(excerpt::first_lines).transpose()?.unwrap_or_default();
        outcome.evidence.output = excerpt::first_lines(output)?;
    }
    Ok(())
}

fn in_words(difference: &Difference) -> String {
    let quoted = |place: &Place| match (&place.token[..], place.is_cut) {
        ([], _) => "the end of the output".to_owned(),
        (token, false) => format!("`{}`", crate::show::printable(token)),
        (token, true) => format!("`{}` in a longer token", crate::show::printable(token)),
    };
    format!("expected {}, got {}", quoted(&difference.expected), quoted(&difference.actual))
}
