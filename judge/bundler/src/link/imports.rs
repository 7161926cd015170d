//! A crate's name is in scope in every module; a module's is not. So each module imports the libraries
//! under their old names, and the paths that start with those names need no change.

use cargo_metadata::Edition;
use syn::visit::Visit;
use syn::{Item, ItemExternCrate, ItemUse, UseTree, Visibility};

use super::outline::Module;
use super::paths::from_root;
use super::Unit;

use crate::syntax::uses::{imports, Import};
use crate::syntax::{declared_name, find_attribute, name, range, Edits};

pub fn rewrite(unit: &Unit, edits: &mut Edits) {
    for module in unit.outline.modules() {
        for (name, path) in &unit.crate_paths {
            import_crate(unit, &module, name, path, edits);
        }
    }
    Declarations { unit, edits }.visit_file(&unit.outline.file);
}

fn import_crate(unit: &Unit, module: &Module, name: &str, path: &str, edits: &mut Edits) {
    if unit.module.is_none() && module.is_root && path.strip_prefix("crate::") == Some(name) {
        return;
    }
    let is_type = |item: &Item| !matches!(item, Item::Fn(_) | Item::Const(_) | Item::Static(_));
    let mut is_bound =
        module.items.iter().any(|item| is_type(item) && declared_name(item).as_deref() == Some(name));
    let mut visibility = "";
    for item in module.items {
        let Item::Use(item) = item else { continue };
        for import in imports(item) {
            let is_the_crate = import.path == [name] && import.binding.is_some();
            if import.binding.as_deref() == Some(name) {
                // `use bitflags::bitflags` binds a macro, which leaves the name free for the crate.
                is_bound |= import.path != [name, name];
                if is_the_crate && item.leading_colon.is_none() && unit.edition != Edition::E2015 {
                    redirect(&import, name, path, edits);
                }
            } else if is_the_crate {
                // A re-export under another name depends on the import that is added below.
                visibility = "pub(crate) ";
            }
        }
    }
    if !is_bound {
        add_import(module, &format!("{visibility}use {};", aliased(path, name)), edits);
    }
}

/// Points `use name;` or `use name::{self}` at the crate's new `path`.
fn redirect(import: &Import, name: &str, path: &str, edits: &mut Edits) {
    let root = range(&import.root);
    match import.leaf {
        UseTree::Name(leaf) if leaf.ident == "self" => {
            edits.replace(root, path);
            edits.replace(range(leaf), format!("self as {name}"));
        }
        UseTree::Name(_) => edits.replace(root, aliased(path, name)),
        _ => edits.replace(root, path),
    }
}

/// Adds the import beside the module's other imports, so that no blank line is left if it is pruned.
fn add_import(module: &Module, import: &str, edits: &mut Edits) {
    let first = module.items.iter().find(|item| matches!(item, Item::Use(_)));
    let position = first.map_or(module.body.end, |first| range(first).start);
    let before = &edits.source()[..position];
    let line = before.rsplit('\n').next().unwrap_or_default();
    let separator = if line.trim().is_empty() { format!("\n{line}") } else { " ".to_owned() };
    edits.insert(position, format!("{import}{separator}"));
}

fn aliased(path: &str, name: &str) -> String {
    if path.rsplit("::").next() == Some(name) {
        path.to_owned()
    } else {
        format!("{path} as {name}")
    }
}

/// Rewrites the declarations that only make sense across crates, wherever they stand.
struct Declarations<'a, 'e> {
    unit: &'a Unit<'a>,
    edits: &'a mut Edits<'e>,
}

impl Declarations<'_, '_> {
    /// A library's module is private to the file, so it can be re-exported no further than that.
    fn narrow_reexport(&mut self, visibility: &Visibility) {
        if matches!(visibility, Visibility::Public(_)) {
            self.edits.replace(range(visibility), "pub(crate)");
        }
    }
}

impl Visit<'_> for Declarations<'_, '_> {
    fn visit_item_extern_crate(&mut self, item: &ItemExternCrate) {
        let binding = name(item.rename.as_ref().map_or(&item.ident, |(_, alias)| alias));
        let known_as = if item.ident == "self" { binding.clone() } else { name(&item.ident) };
        let path = self.unit.crate_paths.get(&known_as).cloned();
        let macro_use = find_attribute(&item.attrs, "macro_use");
        // `#[macro_use] extern crate` is allowed only at the root of the file.
        let must_move = self.unit.module.is_some() && macro_use.is_some();
        if let Some(attribute) = macro_use.filter(|_| path.is_some() || must_move) {
            self.edits.remove(range(attribute));
        }
        if let Some(path) = path {
            self.narrow_reexport(&item.vis);
            let declaration = range(&item.extern_token).start..range(&item.semi_token).start;
            self.edits.replace(declaration, format!("use {}", aliased(&path, &binding)));
        }
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        let imports = imports(item);
        let is_a_crate = |import: &Import| match &import.path[..] {
            [name] => import.binding.is_some() && self.unit.crate_paths.contains_key(name),
            _ => false,
        };
        if imports.iter().any(is_a_crate) {
            self.narrow_reexport(&item.vis);
        }
        // In edition 2015 an import starts at the crate's root.
        if self.unit.edition == Edition::E2015 && item.leading_colon.is_none() {
            for root in imports.iter().filter_map(|import| import.root) {
                if let Some(path) = from_root(self.unit, &name(root)) {
                    self.edits.replace(range(root), path);
                }
            }
        }
    }
}
