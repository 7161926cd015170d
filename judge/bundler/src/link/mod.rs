//! Makes each library a module beside the solution, and rewrites the paths that named the library as a crate.

mod attributes;
mod imports;
mod macros;
mod outline;
mod paths;

use std::collections::{BTreeMap, BTreeSet};

use cargo_metadata::Edition;

use crate::cargo::{Crate, CrateId, Role, SOLUTION};
use crate::flatten::Sources;
use crate::program::Program;
use crate::syntax::{tokens, Edits};
use crate::Result;
use outline::Outline;

/// `owns_file` is false if the judge puts code above the bundle. The bundle then cannot have `#![…]`.
pub fn link(crates: &[Crate], sources: &Sources, owns_file: bool) -> Result<Program> {
    let mut outlines = BTreeMap::new();
    for (&id, source) in sources {
        outlines.insert(id, Outline::new(source)?);
    }
    let linker = Linker { crates, owns_file, modules: module_names(crates, &outlines), outlines };
    let solution = linker.rewrite(SOLUTION) + "\n";
    let mut libraries = Vec::new();
    for (&id, module) in &linker.modules {
        // Cargo has shown a library's own warnings. Any other comes from pruning, or from a change of edition.
        libraries.push((id, format!("#[allow(warnings)]\nmod {module} {{\n{}\n}}\n", linker.rewrite(id))));
    }
    if linker.needs_alloc() {
        libraries.push((SOLUTION, "extern crate alloc;\n".to_owned()));
    }
    Ok(Program { solution, libraries })
}

/// A library's module has the crate's name, unless the solution or another version has taken it.
fn module_names(crates: &[Crate], outlines: &BTreeMap<CrateId, Outline>) -> BTreeMap<CrateId, String> {
    let mut taken: BTreeSet<String> = outlines[&SOLUTION].root_names();
    let mut modules = BTreeMap::new();
    for &id in outlines.keys().filter(|&&id| id != SOLUTION) {
        let mut name = crates[id].name.clone();
        while !taken.insert(name.clone()) {
            name += "_crate";
        }
        modules.insert(id, name);
    }
    modules
}

struct Linker<'a> {
    crates: &'a [Crate],
    owns_file: bool,
    outlines: BTreeMap<CrateId, Outline<'a>>,
    modules: BTreeMap<CrateId, String>,
}

/// One crate, and what has become of the names that it uses.
struct Unit<'a> {
    outline: &'a Outline<'a>,
    edition: Edition,
    /// The module that a library has become. This is `None` for the solution.
    module: Option<&'a str>,
    /// For each name that stands for a crate, the path that now leads there.
    crate_paths: BTreeMap<String, String>,
}

impl Linker<'_> {
    fn rewrite(&self, id: CrateId) -> String {
        let outline = &self.outlines[&id];
        let module = self.modules.get(&id).map(String::as_str);
        let unit =
            Unit { outline, edition: self.crates[id].edition, module, crate_paths: self.crate_paths(id) };
        let mut edits = Edits::new(outline.source);
        imports::rewrite(&unit, &mut edits);
        macros::export(&unit, &mut edits);
        let macro_paths = macros::paths(self, id);
        tokens::walk(&outline.tokens, &mut |cursor| {
            macros::rewrite_call(&macro_paths, cursor, &mut edits);
            paths::rewrite_token(&unit, cursor, &mut edits);
            paths::confine(&unit, cursor, &mut edits);
        });
        attributes::rewrite(self, &unit, &mut edits);
        edits.apply()
    }

    fn crate_paths(&self, id: CrateId) -> BTreeMap<String, String> {
        let mut paths = BTreeMap::new();
        for (name, dependency) in &self.crates[id].dependencies {
            let krate = &self.crates[*dependency];
            if let Some(module) = self.modules.get(dependency) {
                paths.insert(name.clone(), format!("crate::{module}"));
            } else if krate.role == Role::Provided && *name != krate.name {
                paths.insert(name.clone(), format!("::{}", krate.name));
            }
        }
        for declaration in self.outlines[&id].root_extern_crates() {
            let path = match declaration.ident.to_string().as_str() {
                "self" => self.modules.get(&id).map(|module| format!("crate::{module}")),
                name @ ("alloc" | "core" | "std") => Some(format!("::{name}")),
                name => paths.get(name).cloned(),
            };
            if let Some((path, (_, alias))) =
                path.zip(declaration.rename.as_ref()).filter(|(_, it)| it.1 != "_" && it.1 != "std")
            {
                paths.insert(alias.to_string(), path);
            }
        }
        paths
    }

    /// `extern crate alloc` reaches every module only from the root of the file.
    fn needs_alloc(&self) -> bool {
        let declares = |outline: &Outline| outline.root_extern_crates().any(|item| item.ident == "alloc");
        self.outlines.values().any(declares) && !declares(&self.outlines[&SOLUTION])
    }
}
