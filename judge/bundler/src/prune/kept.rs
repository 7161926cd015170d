//! What the last bundle kept of its libraries. Most edits of a solution do not change that, and one run of the
//! compiler can then confirm it.
//!
//! That the edited solution compiles with the pruned libraries would prove too little: `.len()` finds a slice's
//! method if the library's own is missing. So the draft has every node that is reached by name, but each function
//! that was not kept is *hollow*: it has its signature and an empty loop. Names then mean what they mean in the
//! whole library. The draft is quick to compile, and a hollow function keeps nothing else in use, so one round of
//! evidence does the work of several. That evidence must leave exactly the nodes that were kept, and so no hollow one.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::index::{Id, Index, Kind, ROOT};
use super::reach::Life;
use crate::syntax::structure::{functions, Function};
use crate::syntax::tokens::Token;
use crate::syntax::Edits;

const HOLLOW: &str = "loop{}";

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Kept {
    /// A digest of the whole libraries, and of how they were compiled.
    pub libraries: u64,
    /// For each of the libraries' nodes, whether it was kept.
    nodes: Vec<bool>,
}

impl Kept {
    pub fn new(libraries: u64, index: &Index, life: &[Life]) -> Self {
        Self { libraries, nodes: library_nodes(index).map(|id| life[id] > Life::Dead).collect() }
    }

    /// `draft`, in which the nodes with a `life` that were not kept are hollow. No position changes.
    pub fn hollow_out(&self, draft: &str, index: &Index, life: &[Life]) -> String {
        let mut edits = Edits::new(draft);
        for id in self.removed(index).filter(|&id| life[id] > Life::Dead) {
            for Function { body, .. } in functions(index.nodes[id].tokens).into_iter().filter(can_be_hollow) {
                // A method in a macro's definition is a node of its own, and may have been blanked out.
                if draft[body.start..].starts_with('{') {
                    edits.replace(body.range(), hollow(body));
                }
            }
        }
        edits.apply()
    }

    /// The imports that were removed, and that the solution cannot see. The signature of a hollow function may
    /// use one, but the code that was kept needs them no more than it did before.
    pub fn unused_imports(&self, index: &Index) -> BTreeSet<Id> {
        let is_private =
            |&id: &Id| matches!(index.nodes[id].kind, Kind::Import(_)) && !index.is_visible(id, ROOT);
        self.removed(index).filter(is_private).collect()
    }

    fn removed<'a>(&'a self, index: &'a Index) -> impl Iterator<Item = Id> + 'a {
        library_nodes(index).zip(&self.nodes).filter(|(_, &was_kept)| !was_kept).map(|(id, _)| id)
    }
}

fn library_nodes<'a>(index: &'a Index) -> impl Iterator<Item = Id> + 'a {
    (0..index.nodes.len()).filter(|&id| index.library_of(id).is_some())
}

/// Other code depends on the body of a `const fn`, and of a function that returns `impl Trait`.
fn can_be_hollow(Function { head, body }: &Function) -> bool {
    let is_const = head.iter().take_while(|it| it.text != "fn").any(|it| it.text == "const");
    let hides_type = head.iter().skip_while(|it| it.text != "->").any(|it| it.text.contains("impl"));
    body.text.len() >= "{}".len() + HOLLOW.len() && !is_const && !hides_type
}

fn hollow(body: &Token) -> String {
    format!("{{{HOLLOW}}}{}", " ".repeat(body.text.len() - "{}".len() - HOLLOW.len()))
}
