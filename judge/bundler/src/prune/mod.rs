//! Removes what the solution does not use, as a linker's mark and sweep does, but from source text.
//!
//! The bundle is cut into *nodes*: items, imports, and the members of traits and impls. The solution's own
//! are the *roots*. A node is *live* if live code mentions its name, and the rest are swept. Names alone keep
//! too much, since `.len()` could be any type's. So the live nodes are compiled as a *draft*, the compiler's
//! `dead_code` and `unused_imports` lints strike some off, and marking starts again without those:
//!
//! ```text
//!                                                     by name   with the compiler's evidence
//!  fn main ──┬── Stack::new() ──> struct Stack        live      live
//!   (root)   │                      ┊
//!            │                    impl Drop for Stack live      live: an impl follows its types
//!            └── .len() ──┬─────> Stack::len          live      live
//!                         └─────> Depth::len          live      swept: the compiler finds it unused
//!                                   └──> fn count     live      swept with it
//!                                 fn parse            swept
//! ```
//!
//! Only a draft that has compiled is ever the result. That makes most mistakes harmless: they cost a round
//! or some bytes. The dangerous ones are those that compile, so three kinds of node need no mention:
//!
//! - An impl of a trait is live as soon as its trait and types are (`conditions`), unless the compiler shows
//!   that nothing calls it (`idle`).
//! - Code that acts without being named, such as a `#[global_allocator]`, is live from the start (`effects`).
//! - *Hidden* code is compiled only on another platform, where this compiler does not look. What it mentions
//!   is *pinned*, which means that no lint can strike it off.
//!
//! | step | modules |
//! |---|---|
//! | cut the text into nodes, and note what each mentions | `index`, `mentions`, `header`, `effects` |
//! | estimate what macros write, without expanding them | `generated`, `templates` |
//! | turn names into edges | `resolve`, `graph`, `conditions` |
//! | mark | `reach` |
//! | find the impls that are live but never called | `idle` |
//! | sweep | `selection` |
//! | ask the compiler, and repeat | this one |

mod conditions;
mod effects;
mod generated;
mod graph;
mod header;
mod idle;
mod index;
mod mentions;
mod reach;
mod resolve;
mod selection;
mod templates;

use std::collections::BTreeSet;

use cargo_metadata::diagnostic::DiagnosticSpan;

use crate::program::Program;
use crate::rustc::{bytes, positions, subjects, Findings, Rustc};
use crate::syntax::tokens;
use crate::{leetcode, Edition, Result};
use graph::Graph;
use index::{Id, Index, Kind, ROOT};
use reach::{reach, Evidence, Life, Start};
use selection::Selection;

const LINTS: [&str; 2] = ["dead_code", "unused_imports"];

/// Each round costs a run of the compiler, and stopping early only costs bytes.
const MOST_ROUNDS: usize = 8;

/// How many errors the drafts may have in total before one compiles. The compiler is slow to explain an error
/// in a large file, so a bundle that can never compile would otherwise take many minutes to fail.
const FAILURE_BUDGET: usize = 500;

/// Where the program is entered.
#[derive(Clone, Copy)]
pub enum Entry {
    /// At `main`. The solution is kept whole.
    Main,
    /// At the LeetCode adapter. The solution is pruned as well.
    Adapter,
}

/// How much extra code is kept in case it is needed. Each level is tried after the previous level has failed
/// to compile.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Caution {
    None,
    /// A macro from outside the bundle may call any method, and its name is then nowhere in the text.
    Members,
    MacroCalls,
    WholeLibraries,
}

/// Returns the pruned program, and the first of `editions` in which it compiles. `on_draft` receives each
/// draft that is likely to be the result.
pub fn prune(
    program: &Program,
    entry: Entry,
    editions: &[Edition],
    rustc: &Rustc,
    on_draft: &dyn Fn(Program, Edition),
) -> Result<(Program, Edition)> {
    let source = program.text();
    let tokens = tokens::lex(&source)?;
    let graph = Graph::new(Index::new(&source, program.solution.len(), &tokens, rustc)?);
    let mut first_failure = None;
    let mut budget = FAILURE_BUDGET;
    let cautions = [Caution::None, Caution::Members, Caution::MacroCalls, Caution::WholeLibraries];
    'attempts: for caution in cautions.into_iter().skip(usize::from(rustc.links_crates)) {
        for &edition in editions {
            let start = start(&graph, entry, caution);
            let on_draft =
                &|life: &[Life]| on_draft(Selection::new(graph.index(), &source, life).cut(program), edition);
            let mut pruner = Pruner { graph: &graph, source: &source, start, edition, rustc, on_draft };
            let (life, findings) = pruner.first_draft(&mut budget)?;
            if findings.errors.is_empty() {
                let life = pruner.narrow(life, findings, entry)?;
                return Ok((Selection::new(graph.index(), &source, &life).cut(program), edition));
            }
            if let (None, Some(refusal)) = (&first_failure, findings.refusal()) {
                return Err(refusal);
            }
            first_failure.get_or_insert(findings);
            if budget == 0 {
                break 'attempts;
            }
        }
    }
    Err(first_failure.unwrap_or_default().into_error())
}

fn start(graph: &Graph, entry: Entry, caution: Caution) -> Start {
    let index = graph.index();
    let ids = || 0..index.nodes.len();
    let is_in_adapter = |id: Id| {
        let adapters = index.bound(ROOT, leetcode::MODULE);
        adapters.iter().any(|&adapter| graph.node(adapter).range.contains(&graph.node(id).range.start))
    };
    let is_library = |name: &str| index.bound(ROOT, name).iter().any(|&it| index.library_of(it) == Some(it));
    let is_entry = |&id: &Id| match (&graph.node(id).kind, entry) {
        // Linking has added these wherever they might be needed.
        (Kind::Import(path), _) if matches!(&path[..], [root, name] if root == "crate" && is_library(name)) => {
            false
        }
        (Kind::Imports, _) | (Kind::Import(_), Entry::Adapter) => false,
        (_, Entry::Main) => index.library_of(id).is_none(),
        (_, Entry::Adapter) => is_in_adapter(id),
    };
    let mut start = Start { roots: ids().filter(is_entry).collect(), ..Start::default() };
    let life = reach(graph, &start, &Evidence::default());
    let is_suspect = |&id: &Id| match caution {
        Caution::None | Caution::Members => false,
        Caution::MacroCalls => matches!(graph.node(id).kind, Kind::MacroCall | Kind::Template(_)),
        Caution::WholeLibraries => true,
    };
    start.suspects.extend(
        ids().filter(is_suspect).filter(|&id| index.library_of(id).is_some_and(|it| life[it] > Life::Dead)),
    );
    Start { suspects_members: caution >= Caution::Members, ..start }
}

struct Pruner<'a> {
    graph: &'a Graph<'a>,
    source: &'a str,
    start: Start,
    edition: Edition,
    rustc: &'a Rustc<'a>,
    on_draft: &'a dyn Fn(&[Life]),
}

impl Pruner<'_> {
    fn draft(&self, life: &[Life]) -> String {
        Selection::new(self.graph.index(), self.source, life).blank_out(self.source)
    }

    fn compile(&self, life: &[Life]) -> Result<Findings> {
        self.rustc.check(&self.draft(life), self.edition, &LINTS)
    }

    /// Keeps what the roots reach by name, and adds each item that the compiler then reports as missing.
    fn first_draft(&mut self, budget: &mut usize) -> Result<(Vec<Life>, Findings)> {
        let mut round = 0;
        loop {
            let life = reach(self.graph, &self.start, &Evidence::default());
            let findings = self.compile(&life)?;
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

    /// Everything, in whichever module, that has the last name in `span`.
    fn named_at(&self, span: &DiagnosticSpan) -> Vec<Id> {
        let name = self.source.get(bytes(span)).and_then(|text| text.rsplit("::").next()).unwrap_or_default();
        self.graph.index().named(name)
    }

    /// Shrinks `best`, which has compiled with these findings.
    fn narrow(&self, mut best: Vec<Life>, mut findings: Findings, entry: Entry) -> Result<Vec<Life>> {
        let mut evidence = Evidence::default();
        // Only with a `main` does the compiler generate code for all that the judge runs.
        let mut idle = match entry {
            Entry::Main => idle::find(self.graph, &best, &self.draft(&best), self.edition, self.rustc)?,
            Entry::Adapter => BTreeSet::new(),
        };
        for _ in 0..MOST_ROUNDS {
            let before = evidence.clone();
            if findings.errors.is_empty() || evidence.idle.is_empty() {
                evidence.idle.append(&mut idle);
                self.learn(&findings, &mut evidence);
            } else {
                // Code that is never run may need an idle impl in order to compile.
                evidence.idle.clear();
            }
            let life = reach(self.graph, &self.start, &evidence);
            let is_same =
                life.iter().zip(&best).all(|(new, old)| (*new == Life::Dead) == (*old == Life::Dead));
            if evidence == before || is_same {
                break;
            }
            (self.on_draft)(&life);
            findings = self.compile(&life)?;
            if findings.errors.is_empty() {
                best = life;
            }
        }
        Ok(best)
    }

    fn learn(&self, findings: &Findings, evidence: &mut Evidence) {
        let index = self.graph.index();
        if !findings.errors.is_empty() {
            // Some unused code was kept, but an item that it mentions was removed. Pinning that code brings
            // the item back.
            return evidence.pinned.extend(findings.errors.iter().flat_map(positions).map(|it| index.at(it)));
        }
        for span in findings.lints.iter().flat_map(subjects).filter(|span| span.expansion.is_none()) {
            let id = index.at(bytes(span).start);
            if self.start.roots.contains(&id) {
                evidence.pinned.insert(id);
            } else if self.is_subject(id, span) {
                evidence.unused.insert(id);
            }
        }
    }

    /// Whether a lint is about the node itself, and not about something nested in its body. Types are
    /// left to their names: one that is never constructed may still be mentioned.
    fn is_subject(&self, id: Id, span: &DiagnosticSpan) -> bool {
        let node = self.graph.node(id);
        match node.kind {
            Kind::Import(_) => true,
            Kind::Value | Kind::Member(_) => node.tokens.windows(2).any(|pair| {
                matches!(pair[0].text, "fn" | "const" | "static" | "mut")
                    && pair[1].start == bytes(span).start
            }),
            _ => false,
        }
    }
}
