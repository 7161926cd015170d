//! The source without its dead nodes.

use std::ops::Range;

use super::index::{Index, Kind};
use super::reach::Life;
use crate::link::Program;
use crate::syntax::Edits;

pub struct Selection {
    dead: Vec<Range<usize>>,
    /// The commas left dangling where the end of an import list has gone.
    commas: Vec<Range<usize>>,
}

impl Selection {
    pub fn new(index: &Index, life: &[Life]) -> Self {
        let is_live = |id: usize| life[id] > Life::Dead;
        let mut selection = Self { dead: Vec::new(), commas: Vec::new() };
        for (id, children) in index.children.iter().enumerate().filter(|(id, _)| is_live(*id)) {
            let range = |&child: &usize| index.nodes[child].range.clone();
            selection.dead.extend(children.iter().filter(|&&child| !is_live(child)).map(range));
            if matches!(index.nodes[id].kind, Kind::Imports)
                && children.last().is_some_and(|&last| !is_live(last))
            {
                let last_live = children.iter().rfind(|&&child| is_live(child)).map(range);
                selection.commas.extend(last_live.map(|range| range.end - 1..range.end));
            }
        }
        selection
    }

    /// Spaces take the place of what is dead, so the compiler's positions are positions in `source`.
    pub fn blank_out(&self, source: &str) -> String {
        let mut edits = Edits::new(source);
        self.dead.iter().for_each(|range| edits.replace(range.clone(), " ".repeat(range.len())));
        edits.apply()
    }

    /// `program` without what is dead.
    pub fn cut(&self, program: &Program) -> Program {
        let mut offset = 0;
        let mut cut = |part: &str| {
            let start = offset;
            offset += part.len();
            let own = |range: &Range<usize>| {
                (start..offset).contains(&range.start).then(|| range.start - start..range.end - start)
            };
            let mut edits = Edits::new(part);
            self.dead.iter().chain(&self.commas).filter_map(own).for_each(|range| edits.remove(range));
            edits.apply()
        };
        let solution = cut(&program.solution);
        let libraries = program.libraries.iter().map(|(id, text)| (*id, cut(text)));
        Program { solution, libraries: libraries.filter(|(_, text)| !text.trim().is_empty()).collect() }
    }
}
