//! An interactive case's verdict, in Kattis's order.

use super::protocol::{Call, Files};
use super::toolkit::Interactor;
use super::{failure, Grader, Outcome, Verdict};
use crate::cases::Case;
use crate::excerpt;
use crate::process::{fresh_file, Dialogue, End, Side};
use crate::rules::Protocol;
use crate::show::printable;
use anyhow::Result;

const DEADLOCK_HINT: &str = "; if both sides are waiting, is a flush missing after a line?";

impl Grader<'_> {
    pub(super) fn interact(&mut self, case: &Case, interactor: &Interactor) -> Result<Outcome> {
        let (output, answer) = (self.file("interactor.out"), self.answer_file(case)?);
        fresh_file(&output)?;
        let files = Files { input: &case.input, output: &output, answer: &answer };
        let limits = self.rules.limits;
        let (call, launch) = Call::prepare(
            "interactor",
            &interactor.program,
            interactor.protocol,
            &files,
            limits.time,
            &self.runner,
        )?;
        let solution = self.solution_launch(case)?;
        let stderr = solution.stderr.clone();
        std::fs::remove_file(&solution.stdout).ok();
        let interaction = self.runner.interact(Dialogue {
            solution,
            interactor: launch,
            accepting_status: call.accepting_status(),
            closing_byte: interactor.closing_byte,
        })?;

        let mut outcome = failure::outcome_of(&interaction.solution, &limits, excerpt::tail(&stderr)?);
        if outcome.verdict == Verdict::TLE && failure::was_idle(&interaction.solution) {
            outcome.message += DEADLOCK_HINT;
        }
        let solution_failed = outcome.verdict != Verdict::AC;
        let was_cut_short = solution_failed
            && interaction.interactor.end == End::Stopped
            && interaction.interactor.exceeded.is_none();
        match call.refusal(&interaction.interactor).filter(|_| !was_cut_short) {
            Some((Verdict::WA, _)) if solution_failed && interaction.first_to_end == Side::Solution => {}
            Some((verdict, reason)) => outcome.fail(verdict, reason),
            None => {}
        }
        let checker_follows = interactor.protocol == Protocol::Testlib && interactor.closing_byte.is_none();
        if outcome.verdict == Verdict::AC && checker_follows && self.toolkit.has_checker(case.group())? {
            self.check_plain_text(case, &output, &mut outcome)?;
        }
        outcome.evidence.transcript = interaction.transcript.iter().map(spoken).collect();
        Ok(outcome)
    }
}

fn spoken((speaker, line): &(Side, Vec<u8>)) -> String {
    let speaker = match speaker {
        Side::Solution => "solution",
        Side::Interactor => "   judge",
    };
    format!("{speaker}> {}", printable(line))
}
