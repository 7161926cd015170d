//! Starts a round's jobs, prints their output, and records what they have found.

use super::jobs::{Job, Running, Task};
use super::round::{Round, Voice};
use super::row::{Copied, Failure, Judged, LastInput, Row, Search};
use crate::judging::stress::Report;
use crate::judging::{Hint, Note, Notes};
use crate::submit::{clipboard, destination};
use crate::ui::terminal;
use crate::workspace::input::State;
use crate::workspace::Problem;
use anyhow::{ensure, Context, Result};
use console::style;
use judge_core::grade::Verdict;
use judge_core::show::{self, printable};
use std::path::Path;

impl Round {
    pub fn work(&mut self) -> Result<()> {
        if let Some(mut running) = self.queue.started.take() {
            let status = running.poll()?;
            if !running.is_cancelled && !running.job.task.is_ahead() {
                running.print();
            }
            match status {
                None => self.queue.started = Some(running),
                Some(_) if running.is_cancelled => self.refresh(&[], Voice::Quiet),
                Some(status) => self.conclude(&mut running, status)?,
            }
        }
        if self.queue.started.is_none() {
            let (notes, report) = (self.notes(), self.scratch.join("report"));
            self.queue.started = self.queue.next().map(|job| job.start(notes, report)).transpose()?;
        }
        Ok(())
    }

    fn conclude(&mut self, running: &mut Running, status: i32) -> Result<()> {
        let (Job { task, problem: name }, report) = (running.job.clone(), running.report());
        let note = self.notes().on(&name).filter(|note| note.run == running.process.id());
        let copied = match task {
            Task::Copy(kind) => {
                self.copy(&name, kind, status, &report).with_context(|| format!("{name} was not copied"))
            }
            _ => Ok(()),
        };
        let output = self.free_file("output");
        let Some(row) = self.board.row(&name) else { return copied };
        let mut next = Vec::new();
        match &task {
            Task::Judge | Task::JudgeQuietly => next = record_verdict(row, status, note),
            Task::Compile => {
                let results = [Judged::Compiling, Judged::NotCompiling];
                row.findings.result = results.get(status as usize).cloned().or(Some(Judged::Impossible));
                next.extend(retry_of(row).filter(|_| status == 0));
            }
            Task::BundleAhead => {
                row.findings.has_bundle = Some(status == 0);
                (status != 0).then(|| running.print());
            }
            Task::Copy(kind) if copied.is_ok() => row.findings.copied = Some(*kind),
            Task::Copy(Copied::Checked) => row.findings.has_bundle = Some(false),
            Task::Stress | Task::TryAhead | Task::Retry(_) => {
                let report = serde_json::from_str::<Report>(&report).ok();
                report.as_ref().is_none_or(|it| it.verdict.is_failure()).then(|| running.print());
                if let Task::Retry(_) = task {
                    row.findings.failure = None;
                }
                report.into_iter().for_each(|report| record_stress(row, &task, report, &output));
                next.extend(trial_of(row).filter(|_| matches!(task, Task::Retry(_))));
            }
            Task::Try { output, .. } => row
                .input
                .iter_mut()
                .filter(|it| it.output == *output)
                .for_each(|it| it.is_shown = status == 0),
            Task::Keep { input, .. } => drop(row.input.take_if(|it| it.file == *input && status == 0)),
            Task::Set(flag) if status == 0 => terminal::say(format_args!("{}: set {flag}", printable(&name))),
            Task::Copy(_) | Task::Set(_) | Task::BuildAhead | Task::BuildCheckedAhead => {}
        }
        row.store();
        next.into_iter().for_each(|task| drop(self.queue.add(Job::new(task, &name))));
        if !task.is_ahead() {
            self.refresh(
                &[],
                if matches!(task, Task::Set(_) | Task::Compile) { Voice::Aloud } else { Voice::Quiet },
            );
        }
        copied
    }

    /// `status` is the exit status of `judge bundle`, which has removed any earlier bundle.
    fn copy(&mut self, name: &str, kind: Copied, status: i32, description: &str) -> Result<()> {
        match kind {
            Copied::Checked => ensure!(status == 0, "it has no checked bundle. C copies it with no check"),
            Copied::Unchecked => ensure!(status == 0, "no bundle could be made"),
        }
        let problem = Problem::load(&self.workspace, name)?;
        let file = destination::usual_path(&problem);
        let bundle =
            std::fs::read_to_string(&file).with_context(|| format!("cannot read {}", show::path(&file)))?;
        let before = self.board.row(name).map(|row| (row.findings.stamp.code, row.findings.stress_failure()));
        let (_, failure) = before
            .filter(|(code, _)| *code == self.stamp_of(&problem).code)
            .context("a file was saved while it was being bundled")?;
        let line = format!("{}: {}; {}", printable(name), clipboard::copy(&bundle)?, description.trim_end());
        terminal::say(match (kind, failure) {
            (_, Some(verdict)) => {
                style(format!("{line}, but it gets {verdict} on a generated input")).yellow()
            }
            (Copied::Unchecked, None) => style(line).yellow(),
            (Copied::Checked, None) => style(line).green(),
        });
        Ok(())
    }

    /// The hint of the problem's wrong answer, which a running job may have printed already.
    pub fn hint_of(&mut self, name: &str) -> Option<Hint> {
        let running = self.queue.started.as_ref().filter(|it| !it.is_cancelled).map(|it| it.process.id());
        let newest = self.notes().on(name).filter(|note| Some(note.run) == running);
        newest.map_or_else(|| self.board.row(name)?.findings.hint.clone(), |note| note.hint)
    }

    fn notes(&self) -> Notes {
        Notes(self.scratch.join("notes"))
    }
}

/// Returns the tasks that follow from the verdict.
fn record_verdict(row: &mut Row, status: i32, note: Option<Note>) -> Vec<Task> {
    let note = note.filter(|note| status == 0 || note.verdict.is_failure());
    row.findings.hint = note.as_ref().and_then(|note| note.hint.clone());
    row.findings.result = match note {
        Some(note) => Some(Judged::Verdict(note.verdict, note.case)),
        None if status == 1 => Some(Judged::NotCompiling),
        None => return vec![Task::Compile],
    };
    match row.findings.result {
        Some(Judged::Verdict(Verdict::AC, None)) => {
            [retry_of(row), Some(Task::BundleAhead), trial_of(row)].into_iter().flatten().collect()
        }
        Some(Judged::Verdict(_, None)) => Vec::from_iter(retry_of(row)),
        _ => Vec::new(),
    }
}

fn retry_of(row: &Row) -> Option<Task> {
    row.findings.failure.filter(|failure| !failure.is_current).map(|failure| Task::Retry(failure.search))
}

/// The format's inputs are tried once for each version of the code.
fn trial_of(Row { problem, findings, .. }: &Row) -> Option<Task> {
    let trust = || problem.trust_in(problem.input_format()?.as_ref());
    let is_untried = findings.stress.is_none() && findings.failure.is_none();
    (is_untried && trust().is_ok_and(|trust| trust.state == State::Complete)).then_some(Task::TryAhead)
}

fn record_stress(row: &mut Row, task: &Task, report: Report, output: &Path) {
    if let Some(file) = report.case.clone().filter(|file| !file.starts_with(&row.problem.cases_folder)) {
        row.input = Some(LastInput { file, output: output.to_owned(), is_shown: false });
    }
    // A JE is the generator's failure, and not the solution's.
    if report.verdict.is_failure() && report.verdict != Verdict::JE {
        let is_from_format =
            matches!(task, Task::TryAhead | Task::Retry(Search { is_from_format: true, .. }));
        let search = Search { seed: report.seed, runs: report.runs.max(1), is_from_format };
        row.findings.failure = Some(Failure { verdict: report.verdict, search, is_current: true });
        row.findings.stress = None;
    } else if !matches!(task, Task::Retry(_)) {
        row.findings.stress = Some(report);
    }
}
