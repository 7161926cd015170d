//! Decides the verdict if the interactor starts the solution itself. Such an interactor is called a host.

use super::interactive::DEADLOCK_HINT;
use super::outcome::Ruling;
use super::probe::{self, NONSENSE};
use super::protocol::Role;
use super::{failure, Graded, Grader, Outcome, Verdict};
use crate::cases::Case;
use crate::excerpt;
use crate::process::{impostor, End, Hosted, Hosting, Launch, Program, StandIn};
use crate::score::Score;
use anyhow::Result;
use judge_rules::{Protocol, SOLUTION};
use std::path::Path;
use std::time::Duration;

/// A host that expects a number can read this, and so reaches its own check and does not crash.
const WRONG_NUMBER: &str = "-987654321";
/// A host may read forever from a solution that has ended. It gets this much more time than it has needed before.
const PATIENCE: Duration = Duration::from_secs(5);

const HOW_TO_REFUSE: &str =
    "Make it exit with 1 when it refuses, or set `result-line` to what it prints only for a right solution";

impl Grader<'_> {
    pub(super) fn run_in_host(&mut self, case: &Case, host: &Program) -> Result<Outcome> {
        let (limits, output) = (self.setup.limits, self.file("interactor.out"));
        let mut solution = self.solution_launch(case, None, None)?;
        // A tester copies the solution's output. Another host's log also holds its own lines.
        let is_copied = self.setup.rules.protocol() == Protocol::Ahc;
        solution.stdout = if is_copied { output.clone() } else { Default::default() };
        let stderr = solution.stderr.clone();
        let (hosting, ruling) = self.host(case, host, solution, &output, None)?;
        let Some(run) = hosting.solution else {
            let message = format!("the interactor ended without starting the solution. {}", ruling.message);
            let ran = failure::measured(&hosting.host, &[], output);
            return Ok(ran.ruled(Ruling::new(Verdict::JE, message.trim_end())));
        };
        self.last_run = Some((run.end, output.clone()));

        let stderr = excerpt::tail(&stderr).unwrap_or_default();
        let was_cut_short = hosting.host.end == End::Stopped && hosting.host.exceeded.is_none();
        let is_refused_first = hosting.was_dismissed && ruling.verdict != Verdict::AC && !was_cut_short;
        let mut outcome = match failure::graded(&run, &limits, &stderr, output.clone()) {
            Graded::Judged(failed)
                if !is_refused_first && run.end == End::Stopped && run.exceeded.is_none() =>
            {
                let message = "the interactor killed the solution, so it is not known whether that would have ended well";
                Outcome { verdict: Verdict::JE, message: message.to_owned(), ..failed }
            }
            Graded::Judged(mut failed) if !is_refused_first => {
                if failed.verdict == Verdict::TLE && failure::was_idle(&run) {
                    failed.message += DEADLOCK_HINT;
                }
                failed
            }
            _ => {
                let patience = hosting.host.elapsed + PATIENCE;
                let ruling = match ruling.verdict {
                    Verdict::AC => self.confirm_host(ruling, case, host, patience)?,
                    _ => probe::blame_crash(ruling, |line| {
                        Ok(self.host_impostor(case, host, line, patience)?.1)
                    })?,
                };
                failure::measured(&run, &stderr, output.clone()).ruled(ruling)
            }
        };
        outcome.evidence.transcript = excerpt::last_lines(&excerpt::tail(&output)?);
        Ok(outcome)
    }

    /// Whether the interactor's command makes it start a solution.
    pub fn host_starts_solution(&mut self, case: &Case) -> Result<bool> {
        let Some(host) = &self.setup.interactor else { return Ok(false) };
        Ok(self.host_impostor(case, host, "", PATIENCE)?.0.solution.is_some())
    }

    /// Returns `accepted` only if the host refuses a silent solution and a meaningless one.
    fn confirm_host(
        &mut self,
        accepted: Ruling,
        case: &Case,
        host: &Program,
        patience: Duration,
    ) -> Result<Ruling> {
        let is_tester = self.setup.rules.protocol() == Protocol::Ahc;
        let silence = (!self.setup.rules.allow_empty_output).then_some("");
        let nonsense = (!self.refuses_nonsense).then_some(if is_tester { NONSENSE } else { WRONG_NUMBER });
        for line in silence.filter(|_| !self.fails_on_probes).into_iter().chain(nonsense) {
            let (hosting, ruling) = self.host_impostor(case, host, line, patience)?;
            self.fails_on_probes |= hosting.host.exceeded.is_some() && line.is_empty();
            // A complaint with the exit status 0 is no refusal, since the next one may have other words.
            let is_unsure = ruling.verdict == Verdict::JE && hosting.host.is_clean() && !is_tester;
            if ruling.score == Some(Score::ZERO) {
                if accepted.score == ruling.score {
                    return Ok(Ruling::new(Verdict::WA, "it scored 0, as a solution with no answer does"));
                }
            } else if ruling.verdict == Verdict::AC || is_unsure {
                let (what, remedy) = match (line, is_tester) {
                    ("", true) => ("nothing", "If silence can be right, use --allow-empty-output"),
                    ("", false) => ("nothing", HOW_TO_REFUSE),
                    (_, true) => ("nonsense", "Check its command and the setting `result-line`"),
                    (_, false) => ("nonsense", HOW_TO_REFUSE),
                };
                let message = format!("the interactor also passes a solution that prints {what}. {remedy}");
                return Ok(Ruling::new(Verdict::JE, message));
            }
        }
        self.refuses_nonsense = true;
        Ok(accepted)
    }

    fn host_impostor(
        &mut self,
        case: &Case,
        host: &Program,
        line: &str,
        patience: Duration,
    ) -> Result<(Hosting, Ruling)> {
        let solution = impostor(line, self.file("probe.stderr"))?;
        self.host(case, host, solution, &self.file("probe.stdout"), Some(patience))
    }

    fn host(
        &mut self,
        case: &Case,
        host: &Program,
        solution: Launch,
        output: &Path,
        time_limit: Option<Duration>,
    ) -> Result<(Hosting, Ruling)> {
        let folder = self.runner.fresh_folder("stand-in")?;
        let StandIn { word, environment } = StandIn::in_folder(&folder)?;
        let host = host.clone().filled(SOLUTION, word);
        let (call, mut host) =
            self.prepare_call(Role::Host, &host, self.setup.rules.protocol(), case, output)?;
        host.limits.time = time_limit.unwrap_or(host.limits.time);
        let hosting = self.runner.host(Hosted { host: Launch { environment, ..host }, solution, folder })?;
        let ruling = call.ruling(&hosting.host);
        Ok((hosting, ruling))
    }
}
