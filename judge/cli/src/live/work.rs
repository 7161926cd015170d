//! Starts a round's jobs, prints their output, and records what they have found.

use super::jobs::{Job, Running, Task};
use super::round::{Round, Voice};
use super::row::{Copied, Judged, LastInput, Row};
use crate::judging::stress::Report;
use crate::judging::{Note, Notes};
use crate::submit::{clipboard, destination};
use crate::ui::terminal;
use crate::workspace::input::State;
use crate::workspace::Problem;
use anyhow::{ensure, Context, Result};
use console::style;
use judge_core::grade::Verdict;
use judge_core::show::{self, printable};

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
        let Some(row) = self.board.row(&name) else { return copied };
        let mut next = Vec::new();
        match &task {
            Task::Judge | Task::JudgeQuietly => next = record_verdict(row, status, note),
            Task::Compile => {
                let results = [Judged::Compiling, Judged::NotCompiling];
                row.findings.result = results.get(status as usize).cloned().or(Some(Judged::Impossible));
            }
            Task::BundleAhead => {
                row.findings.has_bundle = Some(status == 0);
                (status != 0).then(|| running.print());
            }
            Task::Copy(kind) if copied.is_ok() => row.findings.copied = Some(*kind),
            Task::Copy(Copied::Checked) => row.findings.has_bundle = Some(false),
            Task::Stress | Task::TryAhead => {
                let report = serde_json::from_str::<Report>(&report).ok();
                report.as_ref().is_none_or(|it| it.verdict.is_failure()).then(|| running.print());
                report.into_iter().for_each(|report| record_stress(row, report));
            }
            Task::Try(file) => {
                row.input.iter_mut().filter(|it| it.file == *file).for_each(|it| it.is_shown = status == 0)
            }
            Task::Keep(file, _) => drop(row.input.take_if(|it| it.file == *file && status == 0)),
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
        let before = self.board.row(name).map(|row| row.findings.stamp.code);
        ensure!(before == Some(self.stamp_of(&problem).code), "a file was saved while it was being bundled");
        let line = format!("{}: {}; {}", printable(name), clipboard::copy(&bundle)?, description.trim_end());
        terminal::say(if kind == Copied::Checked { style(line).green() } else { style(line).yellow() });
        Ok(())
    }

    fn notes(&self) -> Notes {
        Notes(self.scratch.join("notes"))
    }
}

/// Returns the tasks that follow from the verdict.
fn record_verdict(Row { problem, findings, .. }: &mut Row, status: i32, note: Option<Note>) -> Vec<Task> {
    let note = note.filter(|note| status == 0 || note.verdict.is_failure());
    findings.hint = note.as_ref().and_then(|note| note.hint.clone());
    findings.result = match note {
        Some(note) => Some(Judged::Verdict(note.verdict, note.case)),
        None if status == 1 => Some(Judged::NotCompiling),
        None => return vec![Task::Compile],
    };
    if findings.result != Some(Judged::Verdict(Verdict::AC, None)) {
        return Vec::new();
    }
    let trust = problem.input_format().and_then(|format| problem.trust_in(format.as_ref()));
    let is_to_be_tried = findings.stress.is_none() && trust.is_ok_and(|trust| trust.state == State::Complete);
    [Task::BundleAhead].into_iter().chain(is_to_be_tried.then_some(Task::TryAhead)).collect()
}

fn record_stress(row: &mut Row, report: Report) {
    if let Some(file) = report.case.clone().filter(|file| !file.starts_with(&row.problem.cases_folder)) {
        row.input = Some(LastInput { file, is_shown: false });
    }
    if report.verdict.is_failure() || row.findings.stress_failure().is_none() {
        row.findings.stress = Some(report);
    }
}
