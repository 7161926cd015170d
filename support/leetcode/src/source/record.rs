//! The starter's signatures: writing them down, and holding a solution to them.

use super::function::{parse, Aliases, Function};
use super::tokens::Item;
use super::{Refusal, Source};
use crate::run::Borrow;

/// The file in a problem's folder that holds the signatures. Any starter code can be its text.
pub const RECORD: &str = "signatures.rs";

impl Source<'_> {
    /// The text of a record for this starter. `None` if it is not clear what LeetCode calls.
    pub fn signatures(&self) -> Option<String> {
        let (callees, aliases) = (self.callees().ok()?, self.aliases());
        let mut functions: Vec<&Function> = callees.functions().iter().collect();
        // A design problem's starter ends in a comment that shows each call, which tells them from helpers.
        let usage =
            self.comments.iter().skip_while(|it| !it.text.contains("instantiated and called as such"));
        let usage: String = usage.map(|comment| comment.text).collect();
        let is_made = |it: &Function| usage.contains(&format!(" {}::new(", it.owner));
        let is_called = |it: &Function| it.is_constructor() || usage.contains(&format!(".{}(", it.name));
        if functions.iter().any(|it| is_made(it)) {
            functions.retain(|it| it.item.body.is_empty() || is_made(it) && is_called(it));
        }
        let block = |functions: &[&Function]| {
            let line = |it: &&Function| format!("    pub {} {{}}\n", it.signature(&aliases));
            format!("impl {} {{\n{}}}\n", functions[0].owner, String::from_iter(functions.iter().map(line)))
        };
        Some(functions.chunk_by(|a, b| a.owner == b.owner).map(block).collect())
    }

    /// Refuses a solution whose text shows that LeetCode's call of `wanted` would not compile.
    /// Where the text does not show it, the compiler decides, since the call is made with the same types.
    pub(super) fn require(&self, wanted: &Function, its_aliases: &Aliases) -> Result<(), Refusal> {
        let (functions, aliases) = (self.functions(), self.aliases());
        let is_met = match functions.iter().find(|it| it.owner == wanted.owner && it.name == wanted.name) {
            None => self.may_hide(wanted.name),
            Some(own) if own.is_generic => true,
            Some(own) => {
                let mut pairs = wanted.spelled_parameters(its_aliases).zip(own.spelled_parameters(&aliases));
                own.has_receiver == wanted.has_receiver
                    && own.parameters.len() == wanted.parameters.len()
                    && own.spelled_result(&aliases) == wanted.spelled_result(its_aliases)
                    && pairs.all(|((_, given), (_, taken))| coerces(&given, &taken))
            }
        };
        let signature = wanted.signature(its_aliases);
        is_met.then_some(()).ok_or(Refusal::Differs { owner: wanted.owner.to_owned(), signature })
    }

    /// Whether a method could be declared where this does not look: in a module, a trait, a macro or a `#[cfg]`.
    fn may_hide(&self, name: &str) -> bool {
        let is_other_file = |item: Item| match item.after("mod") {
            Some(_) => item.last.text == ";",
            None => item.head.first().is_some_and(|first| first.text == "include"),
        };
        let declares = |tokens: &[super::Token]| {
            tokens.windows(2).filter(|it| it[0].text == "fn" && it[1].text == name).count()
        };
        let free: usize = Item::all(&self.tokens).map(|item| declares(item.head)).sum();
        let in_other_types = self.functions().iter().filter(|it| it.name == name).count();
        declares(&self.tokens) > free + in_other_types || Item::all(&self.tokens).any(is_other_file)
    }
}

/// Whether a parameter of type `taken` accepts an argument of type `given`, as `&mut [i32]` does `&mut Vec<i32>`.
fn coerces(given: &str, taken: &str) -> bool {
    match (parse(given), parse(taken)) {
        (Some((lent, given)), Some((borrowed, taken))) => {
            given == taken && (lent == borrowed || (lent, borrowed) == (Borrow::Mutable, Borrow::Shared))
        }
        _ => given == taken,
    }
}
