//! A round's state, and how it follows the browser and the files.

use super::board::Board;
use super::edits::{Edits, Save};
use super::jobs::{Job, Task};
use super::keys::Prompt;
use super::outputs::Outputs;
use super::queue::Queue;
use super::row::{self, Judged, Row};
use super::saves::{self, Saves};
use super::stamp::{self, Stamp};
use crate::import::listen::{self, Arrival, Batches};
use crate::import::scaffold;
use crate::ui::terminal;
use crate::workspace::settings::Settings;
use crate::workspace::{Problem, Workspace};
use anyhow::Result;
use judge_cargo::Fingerprint;
use judge_core::cleanup::Scratch;
use judge_core::{cases, show};
use judge_rules::Rules;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

const MOST_ROWS_RECALLED: usize = 8;

pub struct Round {
    pub workspace: Workspace,
    pub board: Board,
    pub queue: Queue,
    pub prompt: Prompt,
    edits: Edits,
    pub scratch: Scratch,
    outputs: Outputs,
    saves: Saves,
    batches: Batches,
    /// What all the problems share, and the digest of those files.
    libraries: (Vec<PathBuf>, u64),
    has_built_ahead: bool,
    file_names: HashSet<String>,
}

/// Whether the selected problem's new verdict is printed.
#[derive(Clone, Copy, PartialEq)]
pub enum Voice {
    Aloud,
    /// The job that has changed its files has shown all that there is to see.
    Quiet,
}

impl Round {
    pub fn new(workspace: Workspace, contest: Option<String>, saves: Saves) -> Result<Self> {
        let mut edits = Edits::new(&workspace)?;
        workspace.problem_names()?.iter().for_each(|name| edits.notice_problem(name));
        let mut round = Self {
            edits,
            workspace,
            board: Board::default(),
            queue: Queue::default(),
            prompt: Prompt::default(),
            scratch: Scratch::new()?,
            outputs: Outputs::default(),
            saves,
            batches: Batches::default(),
            libraries: Default::default(),
            has_built_ahead: false,
            file_names: HashSet::new(),
        };
        if let Some(contest) = contest {
            round.show_contest(contest)?;
        }
        for problem in round.shown_before() {
            round.include(problem);
        }
        let saved_last = round.board.rows.iter().map(|row| &row.problem).max_by_key(|it| it.last_edit());
        let saved_last = saved_last.map(|problem| problem.name.clone());
        round.follow_libraries()?;
        round.refresh(&[], Voice::Quiet);
        let unfinished = round.board.rows.iter().filter(|row| row.findings.is_unfinished());
        for name in Vec::from_iter(unfinished.map(|row| row.problem.name.clone())) {
            round.judge(&name, Voice::Quiet);
        }
        round.board.selected = saved_last;
        Ok(round)
    }

    pub fn show(&mut self, has_news: bool) {
        self.board.show(&self.queue, &self.prompt, has_news);
    }

    pub fn receive(&mut self, arrival: Arrival) -> Result<()> {
        let (workspace, batches) = (&self.workspace, &mut self.batches);
        let receive = || terminal::hushed(|| listen::receive(workspace, arrival, batches));
        let name = workspace.announcing_contest_change(receive)?;
        let problem = Problem::load(&self.workspace, &name)?;
        terminal::say(show::printable(arrival_of(&problem)?));
        if let Some(contest) = problem.contest().filter(|it| Some(it) != self.board.contest.as_ref()) {
            self.board.selected = None;
            self.show_contest(contest)?;
        }
        self.include(problem);
        self.refresh(&[], Voice::Aloud);
        self.board.selected.get_or_insert(name);
        Ok(())
    }

    /// What must be known of a change before it has settled.
    pub fn notice(&mut self, path: &Path) {
        self.edits.notice_folder(path);
        let running = self.queue.started.as_ref();
        if let Some(running) = running.filter(|it| self.edits.is_data_of(&it.job.problem, path)) {
            self.outputs.add(path, running.process.id());
        }
    }

    pub fn take_saves(&mut self, paths: &[PathBuf]) -> Result<()> {
        let mut seen = HashSet::new();
        let latest_first = Vec::from_iter(paths.iter().rev().filter(|path| seen.insert(*path)));
        let saves = Vec::from_iter(latest_first.iter().rev().filter_map(|path| self.edits.classify(path)));
        let mut edited = Vec::new();
        for (name, save) in saves {
            let is_selected = self.board.selected.as_ref() == Some(&name);
            if save == Save::Edit {
                // If the problem cannot be loaded, the keys must still not act on another problem.
                self.board.selected = Some(name.clone());
                edited.push(name.clone());
            }
            match (save, self.board.row(&name).is_some()) {
                (Save::Repeat, true) => {
                    self.judge(&name, if is_selected { Voice::Aloud } else { Voice::Quiet })
                }
                (Save::Edit, false) => {
                    super::report(Problem::load(&self.workspace, &name).map(|it| self.include(it)))
                }
                (Save::Folder, false) => {
                    Problem::load(&self.workspace, &name).into_iter().for_each(|it| self.include(it))
                }
                _ => {}
            }
        }
        let is_followed = self.follow_libraries();
        self.refresh(&edited, Voice::Aloud);
        is_followed
    }

    /// Makes each row true of the files on disk. The `edited` problems are judged at once.
    pub fn refresh(&mut self, edited: &[String], voice: Voice) {
        let (folder, libraries) = (self.workspace.problems_folder(), stamp::of_files(&self.libraries.0));
        let has_new_libraries = std::mem::replace(&mut self.libraries.1, libraries) != libraries;
        self.board.rows.retain(|row| folder.join(&row.problem.name).exists());
        self.board.selected.take_if(|name| !folder.join(name).exists());
        for name in self.names() {
            let is_edited = edited.contains(&name);
            // The running job may be writing these files. They are examined when it ends.
            if self.queue.running().is_some_and(|job| job.problem == name && !job.task.is_ahead())
                && !(is_edited || has_new_libraries)
            {
                continue;
            }
            let is_selected = self.board.selected.as_ref() == Some(&name);
            let Some(row) = self.board.row(&name) else { continue };
            match Problem::load(&self.workspace, &name) {
                Ok(problem) => row.problem = problem,
                Err(error) => {
                    if row.move_to(Stamp::default()) || is_edited {
                        terminal::error(&error);
                    }
                    row.findings.result = Some(Judged::Impossible);
                    self.queue.forget(&name, true);
                    continue;
                }
            }
            let has_changed = row.move_to(Stamp::of(&row.problem, libraries, &self.outputs));
            if !has_changed && !is_edited {
                continue;
            }
            let is_wanted =
                row.findings.is_followed || (is_selected && !scaffold::is_untouched(&row.problem));
            let is_aloud = is_edited || (is_selected && voice == Voice::Aloud);
            for job in self.queue.forget(&name, has_changed && (is_edited || has_new_libraries)) {
                terminal::remark(format!("{}, because a file was saved", job.when_stopped()));
            }
            if is_edited || is_wanted {
                self.judge(&name, if is_aloud { Voice::Aloud } else { Voice::Quiet });
            }
        }
    }

    /// The stamp that the problem's files have at this moment.
    pub fn stamp_of(&self, problem: &Problem) -> Stamp {
        Stamp::of(problem, stamp::of_files(&self.libraries.0), &self.outputs)
    }

    fn judge(&mut self, name: &str, voice: Voice) {
        let Some(row) = self.board.row(name) else { return };
        row.findings.is_followed = true;
        let task = match voice {
            _ if !row.problem.has_case_files() => Task::Compile,
            Voice::Aloud => Task::Judge,
            Voice::Quiet => Task::JudgeQuietly,
        };
        if let Some(stopped) = self.queue.add(Job::new(task, name)) {
            terminal::remark(format!("{}, because a file was saved", stopped.when_stopped()));
        }
    }

    /// A library may have been added to the workspace, or to a manifest.
    fn follow_libraries(&mut self) -> Result<()> {
        self.libraries.0 = saves::libraries(&self.workspace, &self.names());
        let own = [self.workspace.problems_folder(), self.workspace.cases_folder()];
        self.saves.follow(&[&self.libraries.0[..], &own].concat())
    }

    /// The latest of the problems that had a row the last time, and are not in the contest.
    fn shown_before(&self) -> Vec<Problem> {
        let names: Vec<String> = row::store(&self.workspace).current(&self.board.contest).unwrap_or_default();
        let mut problems = Vec::from_iter(names.iter().flat_map(|name| Problem::load(&self.workspace, name)));
        problems.retain(|problem| self.board.contest.is_none() || problem.contest() != self.board.contest);
        problems.sort_by_cached_key(|problem| Reverse(problem.last_edit()));
        problems.truncate(MOST_ROWS_RECALLED);
        problems
    }

    fn names(&self) -> Vec<String> {
        self.board.rows.iter().map(|row| row.problem.name.clone()).collect()
    }

    /// A path in the round's temporary folder that has not been given out before.
    pub fn free_file(&mut self, stem: &str) -> PathBuf {
        self.scratch.join(&cases::first_free(stem, |name| self.file_names.insert(name.to_owned())))
    }

    fn show_contest(&mut self, contest: String) -> Result<()> {
        self.board.rows.clear();
        self.board.contest = Some(contest);
        for problem in self.workspace.readable_problems()? {
            if problem.contest() == self.board.contest {
                self.include(problem);
            }
        }
        Ok(())
    }

    fn include(&mut self, problem: Problem) {
        if !std::mem::replace(&mut self.has_built_ahead, true) {
            self.queue.add(Job::new(Task::BuildAhead, &problem.name));
            self.queue.add(Job::new(Task::BuildCheckedAhead, &problem.name));
        }
        self.edits.notice_problem(&problem.name);
        if self.board.row(&problem.name).is_none() {
            self.board.add(Row::recalled(problem));
            row::store(&self.workspace).write(&self.board.contest, Fingerprint::default(), self.names()).ok();
        }
    }
}

/// One line with the problem's name, its title, its cases and any rule that is not the default.
fn arrival_of(problem: &Problem) -> Result<String> {
    let usual = Settings::of(Rules::usual()).lines()?;
    let rules =
        Settings::of(problem.settings.rules.clone()).lines()?.into_iter().filter(|it| !usual.contains(it));
    let cases = show::count(cases::names(&problem.cases_folder)?.0.len(), "case");
    let facts = Vec::from_iter(problem.title.clone().into_iter().chain([cases]).chain(rules));
    Ok(format!("{}: {}", problem.name, facts.join(", ")))
}
