//! A procedural macro runs inside the compiler, so its crate is replaced by a refusal for each macro.

use syn::{Item, ItemFn};

use crate::cargo::Crate;
use crate::syntax::find_attribute;
use crate::{refusal, Result};

pub fn stand_ins(krate: &Crate, source: &str) -> Result<String> {
    let names = syn::parse_file(source)?.items.into_iter().filter_map(|item| match item {
        Item::Fn(function) => macro_name(&function),
        _ => None,
    });
    let stand_in = |name: String| {
        let what = format!("the procedural macro `{name}` of `{}`", krate.package.name);
        format!("pub fn {name}() {{ {} }}\n", refusal::marker(&what))
    };
    Ok(names.map(stand_in).collect())
}

fn macro_name(function: &ItemFn) -> Option<String> {
    let attribute = |name| find_attribute(&function.attrs, name);
    if let Some(derive) = attribute("proc_macro_derive") {
        let arguments = derive.meta.require_list().ok()?;
        return arguments.tokens.clone().into_iter().next().map(|name| name.to_string());
    }
    attribute("proc_macro").or(attribute("proc_macro_attribute")).map(|_| function.sig.ident.to_string())
}
