//! A crate's name is in scope in every module; a module's is not. So each module imports the libraries
//! under their old names, and the paths that start with those names need no change.

use cargo_metadata::Edition;
use syn::visit::Visit;
use syn::{Item, ItemExternCrate, ItemUse, Visibility};

use super::outline::Module;
use super::paths::from_root;
use super::Unit;
use crate::syntax::tokens::{contains_word, within};
use crate::syntax::uses::imports;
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
    if unit.module.is_none() {
        let is_beside_it = module.is_root && path.strip_prefix("crate::") == Some(name);
        if is_beside_it || !contains_word(within(&unit.outline.tokens, &module.body), name) {
            return;
        }
    }
    let is_type = |item: &Item| !matches!(item, Item::Fn(_) | Item::Const(_) | Item::Static(_));
    let mut is_bound =
        module.items.iter().any(|item| is_type(item) && declared_name(item).as_deref() == Some(name));
    for item in module.items {
        let Item::Use(item) = item else { continue };
        for import in imports(item).iter().filter(|import| import.binding.as_deref() == Some(name)) {
            // `use bitflags::bitflags` binds a macro, which leaves the name free for the crate.
            is_bound |= import.path != [name, name];
            let is_the_crate = import.path == [name] && item.leading_colon.is_none();
            if let Some(root) = import.root.filter(|_| is_the_crate && unit.edition != Edition::E2015) {
                let is_bare = matches!(import.leaf, syn::UseTree::Name(leaf) if leaf.ident == name);
                edits.replace(range(root), if is_bare { aliased(path, name) } else { path.to_owned() });
                if matches!(import.leaf, syn::UseTree::Name(leaf) if leaf.ident == "self") {
                    edits.replace(range(import.leaf), format!("self as {name}"));
                }
            }
        }
    }
    if !is_bound {
        // A re-export under another name may lean on this import.
        let is_reexported = module.items.iter().any(|item| {
            matches!(item, Item::Use(item) if imports(item).iter().any(|it| it.path == [name] && it.binding.is_some()))
        });
        let visibility = if is_reexported { "pub(crate) " } else { "" };
        let import = format!("{visibility}use {};\n", aliased(path, name));
        match module.items.iter().find(|item| matches!(item, Item::Use(_))) {
            Some(first) => edits.insert(range(first).start, import),
            None => edits.insert(module.body.end, format!("\n{import}")),
        }
    }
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
        if imports.iter().any(|import| matches!(&import.path[..], [name] if import.binding.is_some() && self.unit.crate_paths.contains_key(name))) {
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
