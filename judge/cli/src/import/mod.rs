//! Stores the cases that [`judge_formats`] has read, and tells the user what happened to each case.

mod answers;
mod brief;
mod clipboard;
mod doubts;
mod input;
pub mod listen;
pub mod pasted;
mod portable;
mod request;
mod round;
pub mod scaffold;
mod settings;
pub mod sources;

pub use answers::Oracle;
pub use request::Request;

use crate::ui::{report, terminal, Status};
use crate::workspace::{imported, Problem};
use answers::{Answer, Answers};
use anyhow::{anyhow, ensure, Result};
use judge_core::cases::{snapshot, Case, Group, Store, Stored};
use judge_core::excerpt;
use judge_core::imported::Imported;
use judge_core::show;
use judge_draft::Page;
use judge_formats::{Content, Package, Refusal};
use std::collections::HashMap;
use std::io::Read;

/// Git keeps every version of a file in every clone, so cases larger than this are better kept out of Git.
const MOST_MIB_FOR_GIT: u64 = 10;

/// Adds cases to one problem. If a case cannot be added, that is reported and the other cases are still
/// added.
pub struct Import<'a> {
    problem: &'a Problem,
    group: &'a Group,
    store: Store,
    answers: Answers<'a>,
    /// For each stem of a name, the lowest number that may be free.
    next_numbers: HashMap<&'static str, usize>,
    pub added: Vec<Case>,
    pub status: Status,
}

impl<'a> Import<'a> {
    /// The `oracle` answers the inputs that come without an answer.
    pub fn new(problem: &'a Problem, group: &'a Group, oracle: Option<Oracle>) -> Result<Self> {
        let (mut store, answers) = (Store::open(&problem.cases_folder)?, Answers::new(problem, oracle));
        store.keeps_repeats = !problem.settings.rules.points.is_empty();
        Ok(Self {
            problem,
            group,
            store,
            answers,
            next_numbers: HashMap::new(),
            added: Vec::new(),
            status: Status::Passed,
        })
    }

    /// From now on, `oracle` answers the inputs that come without an answer.
    pub fn trust(&mut self, oracle: Oracle) {
        self.answers.oracle = Some(oracle);
    }

    /// Whether a case needs an answer. It does unless an interactor or a scorer judges it.
    pub fn needs_answers(&mut self) -> Result<bool> {
        Ok(!self.answers.is_scored() && !self.answers.is_interactive(self.group.as_str())?)
    }

    /// Adds the package's cases. Each case gets `name` if that is given, and otherwise keeps its own name.
    pub fn add_package(&mut self, package: &Package, name: Option<&str>) -> Result<()> {
        self.add_with_page(package, input::page_of(package).as_ref(), name)
    }

    /// Like [`add_package`](Self::add_package), for a caller that has already read the package's page.
    fn add_with_page(&mut self, package: &Package, page: Option<&Page>, name: Option<&str>) -> Result<()> {
        // An interactive package's answers are often empty, so a solution that prints nothing would match
        // them.
        ensure!(
            !package.rules.interactive || self.answers.is_interactive(self.group.as_str())?,
            "these cases are interactive and {} is not: set `interactive = true` in its Cargo.toml",
            self.problem.name
        );
        package.notes.iter().for_each(terminal::remark);
        for Refusal { reason, .. } in &package.refusals {
            terminal::error(&anyhow!("a case was not added: {reason}"));
            self.status = self.status.max(Status::SetUpAtFault);
        }
        let earlier = self.added.len();
        let mut learnt = Imported { needs_checker: package.rules.needs_checker, ..Imported::default() };
        for case in &package.cases {
            let own_name = case.name.as_deref().map(portable::name);
            let name = name.map(String::from).or(own_name).unwrap_or_else(|| self.next_name("sample"));
            let count = self.added.len();
            self.add_case(&name, &case.input, case.expected.as_ref())?;
            if let Some(added) = self.added.get(count).filter(|_| package.is_from_text) {
                brief::say(added)?;
                learnt
                    .guessed_ends
                    .extend(case.doubt.as_ref().map(|it| (added.name.clone(), doubts::to_record(it))));
            }
        }
        if self.is_past_the_list() && self.added.len() > earlier {
            terminal::say(format_args!("… {} in all", show::count(self.added.len(), "input")));
        }
        self.note_if_large(&self.added[earlier..]);
        if let Some(page) = page.filter(|_| self.group.as_str().is_empty()) {
            input::draft(self.problem, page, &input::inputs_of(package)?)?;
        }
        imported::add(self.problem, learnt)
    }

    /// A scored problem has hundreds of inputs that differ only in their number, so only the first are listed.
    fn is_past_the_list(&self) -> bool {
        const LISTED_INPUTS: usize = 3;
        self.answers.is_scored() && self.added.len() > LISTED_INPUTS
    }

    fn note_if_large(&self, cases: &[Case]) {
        let files = cases.iter().flat_map(|case| [Some(&case.input), case.expected.as_ref()]).flatten();
        let bytes: u64 = files.filter_map(|file| file.metadata().ok()).map(|file| file.len()).sum();
        if bytes > MOST_MIB_FOR_GIT << 20 {
            let folder = format!("/cases/{}/{}", self.problem.name, self.group.as_str());
            let size = bytes.div_ceil(1 << 20);
            terminal::remark(format!(
                "these cases take {size} MiB, too large to belong in git: add `{folder}` to .gitignore"
            ));
        }
    }

    /// The first of `stem-1`, `stem-2` and so on that no case has as its name.
    pub fn next_name(&mut self, stem: &'static str) -> String {
        let folder = self.problem.cases_folder.join(self.group.as_str());
        let number = self.next_numbers.entry(stem).or_insert(1);
        while folder.join(format!("{stem}-{number}.in")).exists() {
            *number += 1;
        }
        format!("{stem}-{number}")
    }

    pub fn add_case(&mut self, name: &str, input: &Content, expected: Option<&Content>) -> Result<()> {
        let name = self.group.case_name(name);
        if expected.is_some() {
            self.store(&name, input, expected);
            return Ok(());
        }
        match self.answers.find(&name, input)? {
            Answer::NotNeeded => drop(self.store(&name, input, None)),
            Answer::Unknown { input } => {
                if let Some(case) = self.store(&name, &input, None) {
                    snapshot::write(&case.snapshot_path(), snapshot::NOT_RECORDED)?;
                }
            }
            Answer::Computed { input, expected, title } => {
                if let Some(file) =
                    self.store(&name, &input, Some(&expected)).and_then(|case| case.expected.as_ref())
                {
                    terminal::say(report::section(title, &excerpt::first_lines(file)?).trim_end());
                }
            }
            Answer::Missing(status, reason) => self.refuse(&name, status, &reason),
        }
        Ok(())
    }

    /// Stores a case and reports the result. Returns the case if it is new, or has just got its answer.
    fn store(&mut self, name: &str, input: &Content, expected: Option<&Content>) -> Option<&Case> {
        let stored = input.read(|input| match expected {
            Some(expected) => expected.read(|expected| self.store.add(name, input, Some(expected))),
            None => self.store.add(name, input, None::<&mut dyn Read>),
        });
        match stored {
            Ok(Stored::Added(case)) => {
                let line = format!("added {}", show::path(&case.input));
                self.added.push(case);
                if !self.is_past_the_list() {
                    terminal::say(line);
                }
                return self.added.last();
            }
            Ok(Stored::Answered(case)) => {
                terminal::say(format_args!("added the answer to {}", show::path(&case.input)));
                self.added.push(case);
                return self.added.last();
            }
            Ok(Stored::Duplicate(old)) => {
                terminal::say(format_args!("already there: {}", show::path(&old.input)))
            }
            Err(error) => self.refuse(name, Status::SetUpAtFault, &format!("{error:#}")),
            Ok(Stored::Conflict(old)) => {
                let reason = format!("{} has the same input with another answer", show::path(&old.input));
                self.refuse(name, Status::SetUpAtFault, &reason);
            }
        }
        None
    }

    fn refuse(&mut self, name: &str, status: Status, reason: &str) {
        terminal::error(&anyhow!("`{name}` was not added: {reason}"));
        self.status = self.status.max(status);
    }
}
