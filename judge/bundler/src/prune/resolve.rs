//! Name resolution, generous where the compiler is exact: it ignores privacy and namespaces, and follows
//! every `cfg` twin.

use std::collections::BTreeSet;

use super::index::{Id, Index, Kind, GLOB, ROOT};

#[derive(Clone, Default)]
pub struct Resolution {
    /// The items that the path can mean. For `Type::member` that is the type.
    pub targets: BTreeSet<Id>,
    /// The imports and modules that lead there.
    pub route: BTreeSet<Id>,
    /// Whether it can also mean something outside the bundle.
    pub is_external: bool,
}

impl Resolution {
    pub fn of(target: Id) -> Self {
        Self { targets: [target].into(), ..Self::default() }
    }

    fn size(&self) -> usize {
        self.targets.len() + self.route.len() + usize::from(self.is_external)
    }

    fn merge(&mut self, other: Self) {
        self.targets.extend(other.targets);
        self.route.extend(other.route);
        self.is_external |= other.is_external;
    }

    fn through(mut self, steps: impl IntoIterator<Item = Id>) -> Self {
        self.route.extend(steps);
        self
    }

    fn is_empty(&self) -> bool {
        self.targets.is_empty() && !self.is_external
    }

    pub fn nodes(&self) -> impl Iterator<Item = Id> + '_ {
        self.targets.iter().chain(&self.route).copied()
    }
}

pub struct Resolver<'a> {
    pub index: Index<'a>,
    /// For each node that is an import, what it stands for.
    imports: Vec<Resolution>,
}

impl<'a> Resolver<'a> {
    pub fn new(index: Index<'a>) -> Self {
        let mut resolver = Self { imports: vec![Resolution::default(); index.nodes.len()], index };
        resolver.settle_imports();
        resolver
    }

    /// An import looks external until those that it leans on are resolved, so that is decided last.
    pub fn settle_imports(&mut self) {
        self.imports.fill(Resolution::default());
        while self.refine_imports(false) {}
        while self.refine_imports(true) {}
    }

    /// Resolves every import once more, and says whether any learned something from the others.
    fn refine_imports(&mut self, notes_external: bool) -> bool {
        let mut has_grown = false;
        for (id, node) in self.index.nodes.iter().enumerate() {
            let Kind::Import(path) = &node.kind else { continue };
            // Taken out so that `use name;` cannot be its own answer.
            let mut known = std::mem::take(&mut self.imports[id]);
            let before = known.size();
            known.merge(self.resolve_macro(node.module, path));
            known.is_external &= notes_external;
            has_grown |= known.size() > before;
            self.imports[id] = known;
        }
        has_grown
    }

    pub fn import(&self, id: Id) -> Resolution {
        self.imports[id].clone()
    }

    pub fn resolve(&self, module: Id, path: &[impl AsRef<str>]) -> Resolution {
        let mut found = Resolution::of(module);
        for (position, segment) in path.iter().map(AsRef::as_ref).enumerate() {
            let scopes = std::mem::take(&mut found.targets);
            for scope in scopes {
                match self.index.nodes[scope].kind {
                    Kind::Module => found.merge(self.segment(scope, segment, position == 0).through([scope])),
                    Kind::Value | Kind::MacroDefinition => {}
                    _ => found.merge(Resolution::of(scope)),
                }
            }
        }
        found
    }

    /// As [`Self::resolve`], for a path that may name a macro.
    pub fn resolve_macro(&self, module: Id, path: &[impl AsRef<str>]) -> Resolution {
        let mut found = self.resolve(module, path);
        if let [name] = path {
            found.targets.extend(self.textual_macros(module, name.as_ref()));
        }
        found
    }

    fn segment(&self, module: Id, name: &str, is_first: bool) -> Resolution {
        match name {
            "crate" => Resolution::of(ROOT),
            "self" => Resolution::of(module),
            "super" => Resolution::of(self.index.nodes[module].module),
            _ => {
                let mut found = self.lookup(module, name, &mut BTreeSet::new());
                if is_first && found.is_empty() {
                    let is_crate = |id: &Id| matches!(self.index.nodes[*id].kind, Kind::ExternCrate);
                    found.route.extend(self.index.bound(ROOT, name).iter().copied().filter(is_crate));
                    found.is_external = true;
                }
                found
            }
        }
    }

    /// The `macro_rules!` of this name that the order of the text may have put in scope.
    fn textual_macros(&self, module: Id, name: &str) -> impl Iterator<Item = Id> + '_ {
        let library = self.index.library_of(module);
        let is_near = move |&id: &Id| self.index.library_of(id) == library;
        self.index.macros.get(name).into_iter().flatten().copied().filter(is_near)
    }

    fn lookup(&self, scope: Id, name: &str, visited: &mut BTreeSet<Id>) -> Resolution {
        let mut found = Resolution::default();
        if !visited.insert(scope) {
            return found;
        }
        for &id in self.index.bound(scope, name) {
            match self.index.nodes[id].kind {
                Kind::Import(_) => found.merge(self.import(id).through([id])),
                Kind::ExternCrate => {
                    found.merge(Resolution { is_external: true, ..Resolution::default() }.through([id]))
                }
                _ => found.merge(Resolution::of(id)),
            }
        }
        for &glob in self.index.bound(scope, GLOB) {
            let source = &self.imports[glob];
            for &target in &source.targets {
                let inner = self.lookup(target, name, visited);
                if !inner.is_empty() {
                    found.merge(inner.through(source.nodes().chain([glob])));
                }
            }
        }
        found
    }

    /// What code in `module` can use without naming it: each trait in scope, and each import that may
    /// bring in traits or names which the bundle does not declare.
    pub fn ambient(&self, module: Id) -> Vec<Resolution> {
        let mut found = Vec::new();
        self.collect_ambient(module, &BTreeSet::new(), &mut BTreeSet::new(), &mut found);
        found
    }

    fn collect_ambient(
        &self,
        scope: Id,
        route: &BTreeSet<Id>,
        visited: &mut BTreeSet<Id>,
        found: &mut Vec<Resolution>,
    ) {
        if !visited.insert(scope) {
            return;
        }
        let may_be_trait = |id: &Id| matches!(self.index.nodes[*id].kind, Kind::Trait | Kind::MacroCall);
        for (name, ids) in self.index.bindings.get(&scope).into_iter().flatten() {
            for &id in ids {
                let mut meaning = match self.index.nodes[id].kind {
                    Kind::Import(_) => self.import(id).through([id]),
                    _ => Resolution::of(id),
                };
                meaning.route.extend(route);
                if name == GLOB {
                    let route = meaning.nodes().collect();
                    meaning
                        .targets
                        .iter()
                        .for_each(|&target| self.collect_ambient(target, &route, visited, found));
                }
                meaning.targets.retain(may_be_trait);
                meaning.is_external &= !name.starts_with(char::is_lowercase);
                if !meaning.is_empty() {
                    found.push(meaning);
                }
            }
        }
    }
}
