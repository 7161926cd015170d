//! Starts a problem from the sources that the user has named.

use super::jury::Programs;
use super::starter::{self, Starter};
use super::{scored, Code, Identity, Names};
use crate::build::driver;
use crate::import::sources::{self, is_standard_input, take_if_any, take_standard_input};
use crate::import::{clipboard, doubts};
use crate::ui::{terminal, Status};
use crate::workspace::Workspace;
use anyhow::{ensure, Result};
use judge_core::cleanup::Scratch;
use judge_formats::Package;
use judge_rules::Objective;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

const STARTER: &str = "the Rust code from LeetCode's editor";

pub struct Request {
    pub name: String,
    pub from: Option<PathBuf>,
    /// Whether the clipboard takes the place of `from`.
    pub paste: bool,
    pub starter: Option<PathBuf>,
    pub trust: bool,
    pub objective: Option<Objective>,
    pub judge: Option<String>,
    pub like: Option<String>,
}

impl Request {
    pub fn start(self, workspace: &Workspace) -> Result<Status> {
        let name = &self.name;
        Names::in_use(workspace)?.check(name)?;
        let is_contest =
            workspace.readable_problems()?.iter().any(|it| it.stated_contest().as_ref() == Some(name));
        ensure!(!is_contest, "`{name}` is a contest; --problems adds to it");
        let like = self.like.as_deref().map(|name| workspace.problem(name)).transpose()?;

        let (mut package, mut starter) = self.read_statement()?;
        if starter.is_none() {
            starter = self.read_starter(&package)?;
        }
        doubts::settle(&mut package)?;
        scored::settle_objective(self.objective, &mut package.rules)?;
        if package.has_calls && starter.is_none() && like.is_none() {
            terminal::remark("these examples are LeetCode's; with --starter and its editor's code, there is no `main` to write");
        }
        let code = Code {
            like,
            starter: starter.as_deref().map(Starter::new).transpose()?,
            programs: self.trust.then(|| Programs::new(workspace, &package.jury)).transpose()?,
        };
        let identity = Identity { judge: self.judge, ..Identity::of(&package, name) };
        super::start(workspace, name, &identity, &package, &code)
    }

    /// Also returns the starter code, if that was pasted together with the statement.
    fn read_statement(&self) -> Result<(Package, Option<String>)> {
        let Some(source) = self.from.as_deref() else {
            let copied = self.paste.then(|| usable(clipboard::read()?.package?, clipboard::NAME));
            return Ok((copied.transpose()?.unwrap_or_default(), None));
        };
        let expects_starter =
            self.starter.as_deref().is_some_and(is_standard_input) || self.may_ask_for_starter();
        let (package, starter) = match is_standard_input(source) && expects_starter {
            true => read_both()?,
            false => (sources::read(source, None)?, None),
        };
        Ok((usable(package, &sources::name_of(source))?, starter))
    }

    fn read_starter(&self, package: &Package) -> Result<Option<String>> {
        let scratch = Scratch::new()?;
        let file = match &self.starter {
            Some(path) if is_standard_input(path) => {
                Some(take_standard_input(STARTER, scratch.join("starter"))?)
            }
            None if package.has_calls && self.may_ask_for_starter() => {
                take_if_any(STARTER, scratch.join("starter"))?
            }
            named => named.clone(),
        };
        file.as_deref().map(driver::text).transpose()
    }

    /// Whether the user is pasting at a terminal, and has named no code to start from.
    fn may_ask_for_starter(&self) -> bool {
        let is_pasting = self.paste || self.from.as_deref().is_some_and(is_standard_input);
        is_pasting && io::stdin().is_terminal() && self.starter.is_none() && self.like.is_none()
    }
}

/// Reads a statement from standard input, with any starter code before or after it.
fn read_both() -> Result<(Package, Option<String>)> {
    let scratch = Scratch::new()?;
    let pasted = take_standard_input("the statement", scratch.join("statement"))?;
    Ok(match driver::text(&pasted).ok().and_then(|text| starter::split(&text)) {
        Some((statement, starter)) => (judge_formats::read_text(statement.as_bytes())?, Some(starter)),
        None => (sources::read_pasted(&pasted)?, None),
    })
}

/// A problem with a title or limits is worth starting even if it has no cases.
fn usable(package: Package, source: &str) -> Result<Package> {
    if !package.is_recognised() {
        return sources::with_cases(package, source);
    }
    if !package.shows_cases() && !package.rules.interactive && !package.rules.is_scored() {
        terminal::remark(sources::no_cases(source).replace('\n', " "));
    }
    Ok(package)
}
