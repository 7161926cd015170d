//! Adds the cases that the user has named or pasted, and judges them.

use super::sources::{self, is_standard_input, take_if_any, take_standard_input};
use super::{brief, clipboard, doubts, input, portable, round, scaffold, settings, Import, Oracle};
use crate::build::{self, Profile, Source};
use crate::judging::diagnosis;
use crate::judging::listing::{Format, Listing};
use crate::judging::snapshots::{self, Crashes};
use crate::ui::{terminal, Status};
use crate::workspace::Problem;
use anyhow::{ensure, Result};
use judge_core::cases::{Case, Group};
use judge_core::cleanup::Scratch;
use judge_core::suite::Suite;
use judge_formats::{Content, Package};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

/// If there are more new cases than this, only the failures are listed.
const LISTED_VERDICTS: usize = 20;

#[derive(Default)]
pub struct Request {
    pub sources: Vec<PathBuf>,
    /// Whether the clipboard is the source.
    pub paste: bool,
    pub name: Option<String>,
    pub input: Option<PathBuf>,
    pub expected: Option<PathBuf>,
    pub oracle: Option<Oracle>,
    /// The problems of `judge live`, any of which a page may be about.
    pub round: Vec<Problem>,
}

impl Request {
    pub fn run(&self, problem: &Problem, group: &Group) -> Result<Status> {
        let mut import = Import::new(problem, group, self.oracle)?;
        let packages = self.add(problem, &mut import)?;
        // The cases are stored by now, so nothing that is found from here on changes the exit status.
        input::note_breaches(problem, &import.added)
            .unwrap_or_else(|error| terminal::remark(format!("not checked: {error:#}")));
        let (unanswered, answered): (Vec<Case>, Vec<Case>) =
            import.added.iter().cloned().partition(Case::has_only_a_snapshot);
        if !answered.is_empty() {
            judge(problem, &answered)
                .unwrap_or_else(|error| terminal::remark(format!("not judged: {error:#}")));
        }
        if !unanswered.is_empty() {
            if let Err(error) = snapshots::record(problem, &unanswered, Crashes::Refused) {
                terminal::remark(format!("no output is recorded yet: {error:#}"));
            }
        }
        if !packages.is_empty() {
            let sources: Vec<_> = packages.iter().map(|package| &package.rules).collect();
            settings::say_what_applies(&sources, problem, "as it was")?;
        }
        Ok(import.status)
    }

    /// Adds a page or a report that has been read already, and judges nothing.
    pub(super) fn add_read(&self, package: Package, source: &str, problem: &Problem) -> Result<()> {
        let group = Group::default();
        let mut import = Import::new(problem, &group, None)?;
        self.add_packages(vec![sources::with_cases(package, source)?], problem, &mut import)?;
        input::note_breaches(problem, &import.added)
    }

    /// Adds the cases, and returns the packages that were read. A single input and its answer give no
    /// package.
    fn add(&self, problem: &Problem, import: &mut Import) -> Result<Vec<Package>> {
        let names_a_pair = self.input.is_some() || self.expected.is_some();
        if !self.sources.is_empty() {
            ensure!(!self.paste, "give either sources or --paste");
            ensure!(!names_a_pair, "give either sources, or --input and --expected");
            let packages = sources::read_all(&self.sources, problem.settings.workbook.as_ref())?;
            return self.add_packages(packages, problem, import);
        }
        let scratch = Scratch::new()?;
        if self.paste {
            return self.add_copied(problem, import, &scratch);
        }
        if let Some(file) = self.input_file() {
            return self.add_input(file.to_owned(), import, &scratch);
        }
        if !names_a_pair && self.oracle.is_none() {
            return self.add_pasted(problem, import, &scratch);
        }
        ensure!(
            io::stdin().is_terminal() || !self.expected.as_deref().is_some_and(is_standard_input),
            "standard input cannot hold both the input and the answer"
        );
        self.add_input(take_standard_input("the input", scratch.join("in"))?, import, &scratch)
    }

    fn add_packages(
        &self,
        mut packages: Vec<Package>,
        problem: &Problem,
        import: &mut Import,
    ) -> Result<Vec<Package>> {
        let pages = Vec::from_iter(packages.iter().map(input::page_of));
        if matches!(&pages[..], [Some(page)] if round::share(&mut packages[0], page, problem, &self.round)?) {
            return Ok(Vec::new());
        }
        packages.iter_mut().try_for_each(doubts::settle)?;
        let count: usize = packages.iter().map(|package| package.cases.len()).sum();
        ensure!(
            self.name.is_none() || count <= 1,
            "--name is for one case, and there are {count}; --group takes many"
        );
        for (package, page) in packages.iter().zip(&pages) {
            import.add_with_page(package, page.as_ref(), self.name.as_deref())?;
            scaffold::jury::offer(&package.jury);
            settings::note_differences(&package.rules, problem)?;
        }
        Ok(packages)
    }

    /// Adds what is pasted on standard input, which may be a whole statement or one input.
    fn add_pasted(&self, problem: &Problem, import: &mut Import, scratch: &Scratch) -> Result<Vec<Package>> {
        let pasted = take_standard_input("an input or a statement", scratch.join("in"))?;
        match self.as_source(sources::read_pasted(&pasted), import)? {
            Some(package) => {
                self.add_packages(vec![sources::with_cases(package, "standard input")?], problem, import)
            }
            None => self.add_input(pasted, import, scratch),
        }
    }

    fn add_copied(&self, problem: &Problem, import: &mut Import, scratch: &Scratch) -> Result<Vec<Package>> {
        let copied = clipboard::read()?;
        if let Some(package) = self.as_source(copied.package, import)? {
            ensure!(
                self.expected.is_none(),
                "--expected is for one input, and the clipboard holds a statement or a report"
            );
            return self.add_packages(vec![sources::with_cases(package, clipboard::NAME)?], problem, import);
        }
        terminal::say(format_args!(
            "the clipboard holds no example, so it is one input: {}",
            brief::of(&copied.text)
        ));
        let input = scratch.join("in");
        std::fs::write(&input, &copied.text)?;
        self.add_input(input, import, scratch)
    }

    /// Returns the package that the paste was read as, or `None` if the paste should be stored as one input.
    fn as_source(&self, read: Result<Package>, import: &mut Import) -> Result<Option<Package>> {
        let has_answer = io::stdin().is_terminal() || self.oracle.is_some() || self.expected.is_some();
        match read {
            Ok(package) => Ok(package.is_recognised().then_some(package)),
            // Nothing can supply an answer, so the paste must have been meant as a statement.
            Err(error) if !has_answer && import.needs_answers()? => Err(error),
            Err(_) => Ok(None),
        }
    }

    fn add_input(&self, input: PathBuf, import: &mut Import, scratch: &Scratch) -> Result<Vec<Package>> {
        let expected = match &self.expected {
            Some(path) if is_standard_input(path) => {
                Some(take_standard_input("the expected output", scratch.join("out"))?)
            }
            None if self.oracle.is_none() && io::stdin().is_terminal() && import.needs_answers()? => {
                import.trust(Oracle::Nobody);
                take_if_any("the expected output (or nothing, if it is not known)", scratch.join("out"))?
            }
            given => given.clone(),
        };
        let stem =
            self.input_file().and_then(Path::file_stem).map(|stem| portable::name(&stem.to_string_lossy()));
        let name = self.name.clone().or(stem).unwrap_or_else(|| import.next_name("case"));
        import.add_case(&name, &input.into(), expected.map(Content::from).as_ref())?;
        Ok(Vec::new())
    }

    fn input_file(&self) -> Option<&Path> {
        self.input.as_deref().filter(|path| !is_standard_input(path))
    }
}

fn judge(problem: &Problem, cases: &[Case]) -> Result<()> {
    let (setup, source) = (build::setup(problem)?, Source::main_of(problem));
    let solution = source.build(Profile::Release)?;
    let format = if cases.len() <= LISTED_VERDICTS { Format::EveryCase } else { Format::Failures };
    let listing =
        Listing::new(Suite::new(&problem.name, &solution, &setup, cases), format).with_failed_tests(problem);
    let (summary, failures) = listing.judge()?;
    diagnosis::look_for_overflow(&problem.name, &source, &setup, &failures);
    listing.conclude(&summary);
    Ok(())
}
