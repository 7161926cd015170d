//! Finds a group's checker and interactor. A command in the rules has priority over a function in the kit.

use crate::cases::{self, Case, Found};
use crate::kit_process::{KitProcess, Tools};
use crate::process::Program;
use crate::setup::Setup;
use anyhow::{bail, ensure, Context, Result};
use judge_rules::{Protocol, INPUT, SOLUTION};
use kit::wire;
use std::collections::HashMap;
use std::path::Path;

pub struct Toolkit<'a> {
    setup: &'a Setup,
    kit: Option<KitProcess>,
    tools_by_group: HashMap<String, Tools>,
}

pub struct Uses {
    pub comparison: bool,
    /// Whether the rules `input-file` and `output-file` apply.
    pub files: bool,
}

pub(super) struct Interactor {
    pub program: Program,
    pub protocol: Protocol,
    pub closing_byte: Option<u8>,
}

impl Interactor {
    /// Whether the interactor may write an output file for a checker. Only a command that gets testlib's
    /// arguments does.
    pub fn writes_output(&self) -> bool {
        let has_own_arguments = self.program.mentions(INPUT) || self.program.mentions(SOLUTION);
        self.protocol == Protocol::Testlib && self.closing_byte.is_none() && !has_own_arguments
    }
}

#[derive(Clone, Copy)]
pub(super) enum Checker<'a> {
    Command(&'a Program),
    Kit,
}

impl<'a> Toolkit<'a> {
    pub fn new(setup: &'a Setup) -> Self {
        Self { setup, kit: None, tools_by_group: HashMap::new() }
    }

    /// Sends a request to the kit. The kit is started on first use, and started again after it has failed.
    pub fn with_kit<T>(&mut self, ask: impl FnOnce(&mut KitProcess) -> Result<T>) -> Result<T> {
        let start = || KitProcess::start(self.setup.kit.as_ref().context("the problem has no kit")?);
        let mut kit = self.kit.take().map_or_else(start, Ok)?;
        let answer = ask(&mut kit)?;
        self.kit = Some(kit);
        Ok(answer)
    }

    pub fn kit_tools(&mut self, group: &str) -> Result<Tools> {
        if self.setup.kit.is_some() && !self.tools_by_group.contains_key(group) {
            let tools = self.with_kit(|kit| kit.tools(group))?;
            self.tools_by_group.insert(group.to_owned(), tools);
        }
        Ok(self.tools_by_group.get(group).copied().unwrap_or_default())
    }

    pub fn is_interactive(&mut self, group: &str) -> Result<bool> {
        Ok(self.interactor(group)?.is_some())
    }

    /// Whether a group's cases are incomplete without an expected file.
    pub fn needs_answers(&mut self, group: &str) -> Result<bool> {
        Ok(!self.setup.rules.is_scored() && !self.is_interactive(group)?)
    }

    /// Finds the cases under `folder`. The rules decide which of them need an answer.
    pub fn discover(&mut self, folder: &Path) -> Result<Found> {
        cases::discover(folder, self.setup.rules.is_scored(), |group| self.is_interactive(group))
    }

    /// Fails if the problem is scored and has no scorer. If groups have points, a case with an answer needs
    /// no scorer.
    pub(super) fn require_scorer(&mut self, case: &Case) -> Result<()> {
        if !self.setup.rules.is_scored() || (case.expected.is_some() && !self.setup.points.is_empty()) {
            return Ok(());
        }
        ensure!(
            self.checker(case.group())?.is_some() || self.is_interactive(case.group())?,
            "the problem is scored and has no scorer: set its `checker`, or write a scorer in its kit.rs, as \
             docs/scoring.md shows"
        );
        Ok(())
    }

    pub(super) fn checker(&mut self, group: &str) -> Result<Option<Checker<'a>>> {
        Ok(match &self.setup.checker {
            Some(program) => Some(Checker::Command(program)),
            None => self.kit_tools(group)?.checker.then_some(Checker::Kit),
        })
    }

    pub(super) fn interactor(&mut self, group: &str) -> Result<Option<Interactor>> {
        let interactor = self.checked_interactor(group)?;
        ensure!(
            interactor.is_some() || !self.setup.rules.interactive,
            "the problem is interactive and has no interactor: write one in its kit.rs, as docs/problems.md shows"
        );
        Ok(interactor)
    }

    /// Which of the rules apply to a group's cases.
    pub fn uses(&mut self, group: &str) -> Result<Uses> {
        let interactor = self.checked_interactor(group)?;
        let leaves_output = interactor.as_ref().is_none_or(Interactor::writes_output);
        Ok(Uses {
            comparison: leaves_output && self.checker(group)?.is_none(),
            files: interactor.is_none() && !self.setup.rules.interactive,
        })
    }

    /// Finds the interactor. It is an error if that interactor would prevent a checker from running.
    fn checked_interactor(&mut self, group: &str) -> Result<Option<Interactor>> {
        let Some(interactor) = self.find_interactor(group)? else { return Ok(None) };
        if interactor.protocol == Protocol::Ahc {
            ensure!(
                !matches!(self.checker(group)?, Some(Checker::Kit)),
                "the checker in kit.rs would never run: an AHC tester gives the score alone"
            );
        } else if let (false, Some(checker)) = (interactor.writes_output(), self.checker(group)?) {
            let checker = if matches!(checker, Checker::Kit) { "the checker in kit.rs" } else { "`checker`" };
            let kind = match (interactor.protocol, &self.setup.interactor) {
                (Protocol::Kattis, _) => "a Kattis",
                (_, Some(_)) => "with a placeholder in its command, an",
                (_, None) => "a kit's",
            };
            let place = if group.is_empty() { String::new() } else { format!(" in the group `{group}`") };
            bail!("{checker} would never run{place}: {kind} interactor gives the verdict alone. Move the check into the interactor");
        }
        Ok(Some(interactor))
    }

    fn find_interactor(&mut self, group: &str) -> Result<Option<Interactor>> {
        let setup = self.setup;
        if let Some(program) = setup.interactor.clone() {
            return Ok(Some(Interactor { program, protocol: setup.rules.protocol(), closing_byte: None }));
        }
        if let (true, Some(kit)) = (self.kit_tools(group)?.interactor, &setup.kit) {
            let program = Program::built(kit).with_arguments([wire::INTERACT, group]);
            let closing_byte = Some(wire::END_OF_DIALOGUE);
            return Ok(Some(Interactor { program, protocol: Protocol::Testlib, closing_byte }));
        }
        Ok(None)
    }
}
