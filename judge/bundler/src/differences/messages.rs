//! Finds the program's own macros whose arguments go only to standard error, as those of `eprintln!` do.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::defines_macro;
use crate::syntax::is_standard_macro;
use crate::syntax::tokens::{expansions, filter, Cursor, Token};

#[derive(Default)]
pub struct MessageMacros<'a>(BTreeSet<&'a str>);

/// What a macro's name stands for at one of the places that declare it.
enum Meaning<'t, 'a> {
    Rules(&'t Token<'a>),
    SameAs(&'a str),
}

impl<'a> MessageMacros<'a> {
    /// A name counts only if it is such a macro wherever it is declared.
    pub fn new<'t>(parts: impl Iterator<Item = &'t [Token<'a>]>) -> Self
    where
        'a: 't,
    {
        let mut meanings: BTreeMap<&str, Vec<Meaning>> = BTreeMap::new();
        for name in parts.flat_map(|tokens| filter(tokens, defines_macro)) {
            let rules = name.at(1).filter(|_| name.text(-1) == "!");
            let meaning = rules.map_or(Meaning::SameAs(name.text(-2)), Meaning::Rules);
            meanings.entry(name.text(0)).or_default().push(meaning);
        }
        meanings.retain(|name, _| !is_standard_macro(name));
        let mut known = Self::default();
        loop {
            let found = meanings.iter().filter(|(_, all)| all.iter().all(|it| known.covers(it)));
            let found: BTreeSet<_> = found.map(|(&name, _)| name).collect();
            if found == known.0 {
                return known;
            }
            known.0 = found;
        }
    }

    fn covers(&self, meaning: &Meaning) -> bool {
        match *meaning {
            Meaning::SameAs(name) => self.0.contains(name),
            Meaning::Rules(rules) => expansions(std::slice::from_ref(rules)).all(|body| {
                let is_argument =
                    |it: Cursor| it.text(-1) == "$" && it.token().name().is_some_and(|it| it != "crate");
                self.outside_messages(body, is_argument).is_empty()
            }),
        }
    }

    /// The wanted tokens that are no part of a message.
    pub fn outside_messages<'t, 'b>(
        &self,
        tokens: &'t [Token<'b>],
        is_wanted: impl Fn(Cursor<'t, 'b>) -> bool,
    ) -> Vec<Cursor<'t, 'b>> {
        let calls = filter(tokens, |it| it.called_macro().is_some_and(|name| self.0.contains(name)));
        let calls: Vec<Range<usize>> = calls.iter().map(|it| it.token().range()).collect();
        let is_in_call = |it: Cursor| calls.iter().any(|call| call.contains(&it.token().start));
        filter(tokens, |it| is_wanted(it) && !it.in_message && !is_in_call(it))
    }
}
