//! `use` trees, taken apart into the single imports that they stand for.

use syn::{Ident, ItemUse, UseTree};

use super::name;

pub struct Import<'a> {
    /// The first segment as written; none in `use *`.
    pub root: Option<&'a Ident>,
    /// The whole path, without a final `self` or `*`.
    pub path: Vec<String>,
    /// The name that it binds; none for a glob.
    pub binding: Option<String>,
    /// The last part of the tree: a name, a renaming or a star.
    pub leaf: &'a UseTree,
}

pub fn imports(item: &ItemUse) -> Vec<Import<'_>> {
    let mut found = Vec::new();
    collect(&item.tree, &[], &mut found);
    found
}

fn collect<'a>(tree: &'a UseTree, prefix: &[&'a Ident], found: &mut Vec<Import<'a>>) {
    let extended = |last: &'a Ident| {
        let is_redundant = last == "self" && !prefix.is_empty();
        prefix.iter().copied().chain((!is_redundant).then_some(last)).collect::<Vec<_>>()
    };
    let (path, binding) = match tree {
        UseTree::Path(path) => return collect(&path.tree, &extended(&path.ident), found),
        UseTree::Group(group) => return group.items.iter().for_each(|tree| collect(tree, prefix, found)),
        UseTree::Name(leaf) => (extended(&leaf.ident), extended(&leaf.ident).pop()),
        UseTree::Rename(leaf) => (extended(&leaf.ident), Some(&leaf.rename)),
        UseTree::Glob(_) => (prefix.to_vec(), None),
    };
    found.push(Import {
        root: path.first().copied(),
        path: path.into_iter().map(name).collect(),
        binding: binding.map(name),
        leaf: tree,
    });
}
