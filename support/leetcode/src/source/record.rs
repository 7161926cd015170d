//! Records the signatures in LeetCode's starter code, and checks a solution against them.

use super::function::{parse, Aliases, Function};
use super::tokens::Item;
use super::{Refusal, Source};
use crate::run::Borrow;

/// The file in a problem's folder that holds the signatures. You can paste LeetCode's starter code into it
/// unchanged.
pub const RECORD: &str = "signatures.rs";

impl Source<'_> {
    /// The text of the [`RECORD`] file for this starter code, or `None` if it is not clear what LeetCode
    /// calls.
    pub fn signatures(&self) -> Option<String> {
        let (callees, aliases) = (self.callees().ok()?, self.aliases());
        let mut functions: Vec<&Function> = callees.functions().iter().collect();
        // A design problem's starter code ends in a comment that shows each call. Any other method is a
        // helper.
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

    /// Returns an error if the solution's text shows that LeetCode's call of `wanted` would not compile. If
    /// the text does not show that, the compiler decides, because our call uses the same types as LeetCode's.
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

    /// Whether the method could be declared in a place that this parser does not read: a module, a trait, a
    /// macro or an item with `#[cfg]`.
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

/// Whether a parameter of type `taken` accepts an argument of type `given`. For example, `&mut [i32]` accepts
/// `&mut Vec<i32>`.
fn coerces(given: &str, taken: &str) -> bool {
    match (parse(given), parse(taken)) {
        (Some((lent, given)), Some((borrowed, taken))) => {
            given == taken && (lent == borrowed || (lent, borrowed) == (Borrow::Mutable, Borrow::Shared))
        }
        _ => given == taken,
    }
}
