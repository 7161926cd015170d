//! LeetCode calls a method of its own `struct Solution`, from its own `main`, in the same file as the
//! submission. A problem's adapter supplies that method.

use std::path::Path;

use quote::ToTokens;
use syn::{FnArg, ImplItem, Item, ReturnType, Visibility};

use crate::cargo::Crate;
use crate::flatten::{flatten_module, read_source};
use crate::syntax::{declared_name, range, Edits};
use crate::{Error, Result};

/// The adapter's module, beside the solution's `main.rs`.
pub const MODULE: &str = "leetcode";

const TYPE: &str = "Solution";

/// The method that LeetCode calls. Types are spelled without spaces, as in `&mutVec<i32>`.
pub struct Signature {
    pub name: String,
    pub parameters: Vec<Parameter>,
    pub result: Option<String>,
}

pub struct Parameter {
    pub name: String,
    pub spelled_type: String,
}

impl Signature {
    /// The first public function of `impl Solution` in `adapter`, or failing that the first of any.
    pub fn read(adapter: &Path) -> Result<Self> {
        let file = syn::parse_file(&read_source(adapter)?)
            .map_err(|error| Error::Solution(format!("{}: {error}", adapter.display())))?;
        let members = file.items.iter().flat_map(|item| match item {
            Item::Impl(item) if item.trait_.is_none() && spell(&item.self_ty).ends_with(TYPE) => {
                item.items.as_slice()
            }
            _ => &[],
        });
        let functions = members.filter_map(|member| match member {
            ImplItem::Fn(function) => Some(function),
            _ => None,
        });
        let function = functions.min_by_key(|function| matches!(function.vis, Visibility::Inherited));
        let signature = function.map(|function| &function.sig).ok_or_else(|| {
            Error::Setup(format!("{} has no `impl Solution` with a function in it", adapter.display()))
        })?;
        let parameters = signature.inputs.iter().filter_map(|input| match input {
            FnArg::Typed(input) => {
                let name = input.pat.to_token_stream().into_iter().last()?.to_string();
                Some(Parameter { name, spelled_type: spell(&input.ty) })
            }
            FnArg::Receiver(_) => None,
        });
        let result = match &signature.output {
            ReturnType::Type(_, result) => Some(spell(result)),
            ReturnType::Default => None,
        };
        Ok(Self { name: signature.ident.to_string(), parameters: parameters.collect(), result })
    }

    /// The least that LeetCode adds, with which the compiler sees the method as used.
    pub(crate) fn harness(&self) -> String {
        format!("\nstruct {TYPE};\nfn main() {{ let _ = {TYPE}::{}; }}\n", self.name)
    }
}

fn spell(tokens: &impl ToTokens) -> String {
    tokens.to_token_stream().to_string().replace(' ', "")
}

/// `solution` with the adapter in it, and without what LeetCode supplies or forbids.
pub(crate) fn adapt(krate: &Crate, solution: &str, adapter: &Path) -> Result<String> {
    let solution = without(solution, &["main", MODULE, TYPE])?;
    let adapter = without(&flatten_module(krate, adapter)?, &[TYPE])?;
    let imports_type = syn::parse_file(&adapter)?.items.iter().any(|item| match item {
        Item::Use(item) => {
            crate::syntax::uses::imports(item).iter().any(|it| it.binding.as_deref() == Some(TYPE))
        }
        _ => false,
    });
    let import = if imports_type { String::new() } else { format!("use super::{TYPE};\n\n") };
    Ok(format!("{}\n\nmod {MODULE} {{\n{import}{}\n}}\n", solution.trim_end(), adapter.trim()))
}

/// Removes the items with these names and all `#![…]`, and turns `//!` into a plain comment.
fn without(source: &str, names: &[&str]) -> Result<String> {
    let file = syn::parse_file(source)?;
    let mut edits = Edits::new(source);
    for attribute in file.attrs.iter().map(range) {
        if source[attribute.clone()].starts_with('/') {
            edits.replace(attribute.start + 2..attribute.start + 3, "");
        } else {
            edits.remove(attribute);
        }
    }
    for item in &file.items {
        if declared_name(item).is_some_and(|name| names.contains(&name.as_str())) {
            edits.remove(range(item));
        }
    }
    Ok(edits.apply())
}
