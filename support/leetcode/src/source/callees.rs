//! Finds which functions in a source text LeetCode calls.
//!
//! In starter code or in `signatures.rs`, LeetCode calls every function. A finished solution may also have
//! helper functions, so there the result is an estimate.

use super::function::Function;
use super::{Refusal, Source, SOLUTION};

pub enum Callees<'a, 't> {
    Function(Function<'a, 't>),
    /// Each type's `new`, and then its other methods.
    Design(Vec<Function<'a, 't>>),
}

impl<'a, 't> Callees<'a, 't> {
    pub fn functions(&self) -> &[Function<'a, 't>] {
        match self {
            Self::Function(only) => std::slice::from_ref(only),
            Self::Design(all) => all,
        }
    }
}

impl<'a> Source<'a> {
    /// Finds the one public method of `Solution` that no other public method uses as a helper. In a design
    /// problem, it finds all the methods.
    pub(super) fn callees(&self) -> Result<Callees<'a, '_>, Refusal> {
        let functions = self.functions();
        let own: Vec<&Function> = functions.iter().filter(|it| it.owner == SOLUTION).collect();
        let is_made = own.iter().any(|it| it.is_constructor()) && own.iter().any(|it| it.has_receiver);
        if own.is_empty()
            || is_made && !own.iter().any(|it| it.is("pub") && !it.has_receiver && it.name != "new")
        {
            return self.design(&functions).map(Callees::Design);
        }
        let public = those_or_all(own.clone(), |it| it.is("pub"));
        let is_helper =
            |it: &Function| public.iter().any(|other| reaches(other, it, &own) && !reaches(it, other, &own));
        match those_or_all(public.clone(), |it| !is_helper(it))[..] {
            [only] => Ok(Callees::Function(only.clone())),
            ref several => Err(Refusal::Ambiguous(several.iter().map(|it| it.name.to_owned()).collect())),
        }
    }

    /// Returns every type and method that LeetCode could call, because only a case tells which it does call.
    /// A function counts as a helper if it has a body and uses a type that LeetCode never passes.
    fn design<'t>(&self, functions: &[Function<'a, 't>]) -> Result<Vec<Function<'a, 't>>, Refusal> {
        let aliases = self.aliases();
        let is_offered = |it: &Function| it.item.body.is_empty() || it.method(&aliases).is_ok();
        let plain = || functions.iter().filter(|it| !it.is_generic && !it.is("unsafe") && !it.is("async"));
        let with_methods = |new: &Function<'a, 't>| {
            let methods = plain().filter(|it| it.owner == new.owner && it.has_receiver && is_offered(it));
            Vec::from_iter([new.clone()].into_iter().chain(methods.cloned()))
        };
        let types: Vec<_> =
            plain().filter(|it| it.is_constructor()).map(with_methods).filter(|it| it.len() > 1).collect();
        match those_or_all(types, |it| is_offered(&it[0])).concat() {
            none if none.is_empty() => Err(Refusal::NothingToCall),
            offered => Ok(offered),
        }
    }
}

/// Whether `from` calls `to`, directly or through other functions in `all`.
fn reaches(from: &Function, to: &Function, all: &[&Function]) -> bool {
    let (mut callers, mut rest) = (vec![from], all.to_vec());
    while let Some(caller) = callers.pop() {
        if caller.calls(to) {
            return true;
        }
        callers.extend(rest.extract_if(.., |it| caller.calls(it)));
    }
    false
}

fn those_or_all<T: Clone>(all: Vec<T>, is_wanted: impl Fn(&T) -> bool) -> Vec<T> {
    let wanted: Vec<T> = all.iter().filter(|it| is_wanted(it)).cloned().collect();
    if wanted.is_empty() {
        all
    } else {
        wanted
    }
}
