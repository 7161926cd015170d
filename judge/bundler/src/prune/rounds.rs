//! Has drafts compiled, and learns from the compiler what is missing and what is unused.

use std::collections::BTreeSet;

use cargo_metadata::diagnostic::{Diagnostic, DiagnosticSpan};

use super::conditions::Conditions;
use super::graph::Graph;
use super::idle::Search;
use super::index::{Id, Kind};
use super::reach::{reach, Evidence, Life, Start};
use super::selection::Selection;
use super::Entry;
use crate::rustc::{bytes, code_of, positions, subjects, Findings, Rustc};
use crate::{refusal, Edition, Result};

const LINTS: [&str; 2] = ["dead_code", "unused_imports"];

/// Each round costs a run of the compiler, and stopping early only costs bytes.
const MOST_ROUNDS: usize = 8;

/// The nodes that are left after the rounds.
pub struct Remains {
    pub life: Vec<Life>,
    /// What the lints have said of those nodes.
    pub lints: Vec<Diagnostic>,
}

pub struct Rounds<'a> {
    pub graph: &'a Graph<'a>,
    pub conditions: &'a Conditions,
    pub start: Start,
    pub entry: Entry,
    pub edition: Edition,
    /// What a [`single`](Self::single) round reports besides the unused code.
    pub more_lints: &'a [&'a str],
    pub rustc: &'a Rustc<'a>,
}

impl Rounds<'_> {
    pub fn by_name(&self) -> Vec<Life> {
        self.reach(&Evidence::default())
    }

    fn reach(&self, evidence: &Evidence) -> Vec<Life> {
        reach(self.graph, self.conditions, &self.start, evidence)
    }

    pub fn draft(&self, life: &[Life]) -> String {
        Selection::new(self.graph.index(), life).blank_out()
    }

    fn compile(&self, life: &[Life]) -> Result<Findings> {
        self.rustc.check(&self.draft(life), self.edition, &LINTS)
    }

    /// Keeps what the roots reach by name, and adds each item that the compiler then reports as missing.
    pub fn first_draft(&mut self, budget: &mut usize) -> Result<(Vec<Life>, Findings)> {
        let mut round = 0;
        loop {
            let life = self.by_name();
            let findings = self.compile(&life)?;
            if self.start.suspects_members && self.drop_unfit_members(&life, &findings) {
                continue;
            }
            let spans = findings.errors.iter().flat_map(subjects);
            let missed: Vec<Id> =
                spans.flat_map(|span| self.named_at(span)).filter(|&id| life[id] == Life::Dead).collect();
            round += 1;
            *budget = budget.saturating_sub(findings.errors.len());
            if missed.is_empty() || *budget == 0 || round == MOST_ROUNDS || findings.refusal().is_some() {
                return Ok((life, findings));
            }
            self.start.roots.extend(missed);
        }
    }

    /// A member that is kept only on suspicion must not cause a refusal. Returns whether such a member was found.
    fn drop_unfit_members(&mut self, life: &[Life], findings: &Findings) -> bool {
        let refusals = findings.errors.iter().filter(|error| refusal::is_in(&error.message));
        let refused = Vec::from_iter(refusals.flat_map(positions).map(|it| self.graph.index().at(it)));
        let reaches_refusal = |member: Option<Id>| {
            let start =
                Start { roots: self.start.roots.iter().copied().chain(member).collect(), ..Start::default() };
            let life = reach(self.graph, self.conditions, &start, &Evidence::default());
            refused.iter().any(|&id| life[id] > Life::Dead)
        };
        if refused.is_empty() || reaches_refusal(None) {
            return false;
        }
        let is_live_member =
            |&id: &Id| life[id] > Life::Dead && matches!(self.graph.node(id).kind, Kind::Member(_));
        let unfit =
            Vec::from_iter((0..life.len()).filter(is_live_member).filter(|&id| reaches_refusal(Some(id))));
        let known = self.start.unfit_members.len();
        self.start.unfit_members.extend(unfit);
        self.start.unfit_members.len() > known
    }

    /// Everything, in whichever module, that has the last name in `span`.
    fn named_at(&self, span: &DiagnosticSpan) -> Vec<Id> {
        let index = self.graph.index();
        let name =
            index.source.get(bytes(span)).and_then(|text| text.rsplit("::").next()).unwrap_or_default();
        index.named(name)
    }

    /// Shrinks `best`, which has compiled with these findings.
    pub fn narrow(
        &self,
        mut best: Vec<Life>,
        mut findings: Findings,
        on_draft: &dyn Fn(&[Life]),
    ) -> Result<Remains> {
        let mut lints = findings.lints.clone();
        let mut evidence = Evidence::default();
        let mut idle = self.idle(&best)?;
        for _ in 0..MOST_ROUNDS {
            let before = evidence.clone();
            if findings.errors.is_empty() || evidence.idle.is_empty() {
                evidence.idle.append(&mut idle);
                self.learn(&findings, &mut evidence);
            } else {
                // Code that is never run may need an idle impl in order to compile.
                evidence.idle.clear();
            }
            let life = self.reach(&evidence);
            let is_same =
                life.iter().zip(&best).all(|(new, old)| (*new == Life::Dead) == (*old == Life::Dead));
            if evidence == before || is_same {
                break;
            }
            on_draft(&life);
            findings = self.compile(&life)?;
            if findings.errors.is_empty() {
                (best, lints) = (life, findings.lints.clone());
            }
        }
        Ok(Remains { life: best, lints })
    }

    /// What is left of `life` after one run of the compiler on its `draft`, or `None` if that has errors.
    /// `unused` is what is known without that run.
    pub fn single(&self, life: &[Life], draft: &str, unused: BTreeSet<Id>) -> Result<Option<Remains>> {
        let search = self.search(life, draft);
        let (findings, idle) = self.survey(&search, draft)?;
        if !findings.errors.is_empty() {
            return Ok(None);
        }
        let mut evidence = Evidence { idle, unused, ..Evidence::default() };
        unused_at(&findings).for_each(|position| self.strike_off(search.unmarked(position), &mut evidence));
        let (life, mut lints) = (self.reach(&evidence), findings.lints);
        let is_live = |position| life[self.graph.index().at(search.unmarked(position))] > Life::Dead;
        lints.retain(|lint| positions(lint).all(is_live));
        Ok(Some(Remains { life, lints }))
    }

    fn idle(&self, life: &[Life]) -> Result<BTreeSet<Id>> {
        let draft = self.draft(life);
        let search = self.search(life, &draft);
        Ok(if search.is_needed() { self.survey(&search, &draft)?.1 } else { BTreeSet::new() })
    }

    /// Only with a `main` does the compiler generate code for all that the judge runs.
    fn search(&self, life: &[Life], draft: &str) -> Search {
        match self.entry {
            Entry::Main => Search::new(self.graph, self.conditions, life, draft),
            Entry::Adapter => Search::default(),
        }
    }

    /// The findings in the marked draft, and its idle impls.
    fn survey(&self, search: &Search, draft: &str) -> Result<(Findings, BTreeSet<Id>)> {
        let compile = if search.is_needed() { Rustc::generate } else { Rustc::check };
        let findings =
            compile(self.rustc, &search.marked(draft), self.edition, &[&LINTS, self.more_lints].concat())?;
        let idle = findings.code.as_ref().map(|code| search.idle(self.graph, draft, code));
        Ok((findings, idle.unwrap_or_default()))
    }

    fn learn(&self, findings: &Findings, evidence: &mut Evidence) {
        if findings.errors.is_empty() {
            return unused_at(findings).for_each(|position| self.strike_off(position, evidence));
        }
        // Some unused code was kept, but an item that it mentions was removed. Pinning that code brings the
        // item back.
        evidence
            .pinned
            .extend(findings.errors.iter().flat_map(positions).map(|it| self.graph.index().at(it)));
    }

    fn strike_off(&self, position: usize, evidence: &mut Evidence) {
        let id = self.graph.index().at(position);
        if self.start.roots.contains(&id) {
            evidence.pinned.insert(id);
        } else if self.is_subject(id, position) {
            evidence.unused.insert(id);
        }
    }

    /// Whether a lint is about the node itself, and not about something nested in its body. Types are
    /// left to their names: one that is never constructed may still be mentioned.
    fn is_subject(&self, id: Id, position: usize) -> bool {
        let node = self.graph.node(id);
        match node.kind {
            Kind::Import(_) => true,
            Kind::Value | Kind::Member(_) => node.tokens.windows(2).any(|pair| {
                matches!(pair[0].text, "fn" | "const" | "static" | "mut") && pair[1].start == position
            }),
            _ => false,
        }
    }
}

/// The position of each name that a lint calls unused.
fn unused_at(findings: &Findings) -> impl Iterator<Item = usize> + '_ {
    let about_use = findings.lints.iter().filter(|lint| LINTS.contains(&code_of(lint)));
    let spans = about_use.flat_map(subjects).filter(|span| span.expansion.is_none());
    spans.map(|span| bytes(span).start)
}
