//! Shrinks a failing input, shows it and saves it.

use crate::judging::Choice;
use crate::ui::{report, terminal};
use crate::workspace::{Problem, Solution};
use anyhow::{bail, Result};
use judge_core::cases::{Case, Group, Store, Stored};
use judge_core::grade::Verdict;
use judge_core::stress::{Build, Round, Trial};
use judge_core::{cleanup, excerpt, show};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// Without a terminal there is no progress bar, so a line is printed this often.
const LINE_EVERY: Duration = Duration::from_secs(2);

/// Where and when a failure was found.
#[derive(Clone)]
pub struct Finding {
    pub problem: Problem,
    pub solution: Solution,
    pub group: Group,
    pub seed: u64,
    pub runs: u64,
    pub is_saved: bool,
    /// Whether the input comes from a partial format.
    pub may_be_invalid: bool,
    /// Whether the tool has started the search by itself. It then adds no case.
    pub is_unasked: bool,
}

impl Finding {
    /// On Ctrl-C, the smallest input so far is shown and saved.
    pub fn shrink(&self, round: &mut Round, failure: Trial, patience: Duration) -> Result<Trial> {
        let best = Arc::new(Mutex::new((failure.clone(), Instant::now())));
        let progress = terminal::Progress::new("shrinking");
        let on_step = |share, trial: &Trial| {
            let (kept, last_line) = &mut *best.lock().expect("no step panics");
            if kept.generated.input != trial.generated.input {
                *kept = trial.clone();
            }
            let size = format!("{} on {} bytes", trial.outcome.verdict, trial.generated.input.len());
            if progress.is_hidden() && last_line.elapsed() > LINE_EVERY {
                terminal::note(format_args!("shrinking: {size} so far"));
                *last_line = Instant::now();
            }
            progress.set(share, size);
        };
        let (finding, kept) = (self.clone(), best.clone());
        let keep = move || match finding.conclude(&kept.lock().expect("no step panics").0) {
            Ok((_, text)) => terminal::note(format_args!("\n{}", text.trim_end())),
            Err(error) => terminal::error(&error),
        };
        cleanup::with_last_step(keep, || round.shrink(failure, patience, &on_step))
    }

    /// Returns the saved input's path, and the report.
    pub fn conclude(&self, failure: &Trial) -> Result<(Option<PathBuf>, String)> {
        let text = self.describe(failure);
        if !self.is_saved {
            return Ok((None, text));
        }
        let (path, next_step) = self.save(failure).inspect_err(|_| terminal::note(&text))?;
        Ok((Some(path), text + &next_step))
    }

    fn describe(&self, failure: &Trial) -> String {
        let (label, runs) = (self.solution.label(&self.problem), show::count(self.runs as usize, "run"));
        let head = |text: &[u8]| excerpt::head(text).unwrap_or_default();
        let mut outcome = failure.outcome.clone();
        if outcome.evidence.expected.is_empty() {
            outcome.evidence.expected = failure.answer.as_deref().map(head).unwrap_or_default();
        }
        let headline = report::headline(&format!("{label}, after {runs} with seed {}", self.seed), &outcome);
        let details = report::details(&head(&failure.generated.input), &outcome, false);
        let doubt = "  This input may be invalid, because the format is partial.\n";
        format!("{headline}\n{details}{}", if self.may_be_invalid { doubt } else { "" })
    }

    /// Returns the input's path, and a text that tells the user what to do next.
    fn save(&self, failure: &Trial) -> Result<(PathBuf, String)> {
        let Self { problem, solution, group, seed, .. } = self;
        let name = format!("stress-{seed}");
        if !failure.is_judged || self.may_be_invalid || self.is_unasked {
            let folder = problem.workspace.target_folder().join("stress").join(&problem.name);
            let path = self.store(&folder, &group.case_name(&name), failure)?.input;
            let shown = show::path(&path);
            let group_flag = ["--group", group.as_str()].into_iter().filter(|_| !group.as_str().is_empty());
            let words = ["add", &problem.name].into_iter().chain(group_flag);
            let command = terminal::judge_command(words.chain(["--input", &shown, "--from-solution"]));
            let why = if failure.is_judged || self.may_be_invalid {
                "and not as a case"
            } else {
                "with no known answer"
            };
            let title = format!("saved as {shown}, {why}. To add it as a case after you fix the solution");
            return Ok((path, report::section(&title, &[command])));
        }
        let case = self.store(&problem.cases_folder, &group.case_name(&name), failure)?;
        let needs_checks = failure.build == Build::Checked && failure.outcome.verdict == Verdict::RE;
        let choice = Choice { debug: needs_checks, ..Choice::default() };
        let rerun = choice.rerun_command(Some(&problem.name), &solution.name, &case);
        let title = format!("saved as {}. To rerun it", show::path(&case.input));
        Ok((case.input.clone(), report::section(&title, &[rerun])))
    }

    fn store(&self, folder: &Path, name: &str, failure: &Trial) -> Result<Case> {
        let case =
            match Store::open(folder)?.add(name, &failure.generated.input[..], failure.answer.as_deref())? {
                Stored::Added(case) | Stored::Answered(case) | Stored::Duplicate(case) => case,
                Stored::Conflict(case) => {
                    bail!(
                        "{} holds this input with another answer than the brute force's",
                        show::path(&case.input)
                    )
                }
            };
        if self.solution.is_main() {
            self.problem.record_failure(&case);
        }
        Ok(case)
    }
}
