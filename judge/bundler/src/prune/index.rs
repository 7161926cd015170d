//! The bundle as a tree of the pieces that can be removed one by one.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use syn::{ImplItem, Item, TraitItem, UseTree};

use super::header::Header;
use super::mentions::Mentions;
use super::templates::{templates, Template};
use crate::syntax::cfg::{predicate_at, Facts, Predicate};
use crate::syntax::tokens::{self, Token};
use crate::syntax::{declared_name, name, range, uses, with_comma};

pub type Id = usize;

pub const ROOT: Id = 0;

pub struct Node<'a> {
    pub kind: Kind<'a>,
    pub range: Range<usize>,
    pub parent: Id,
    /// The module in which its names are looked up.
    pub module: Id,
    /// Its own tokens: of a module, trait or impl, those before the body.
    pub tokens: &'a [Token<'a>],
    pub mentions: Mentions<'a>,
    /// Whether some of it is compiled only on another platform, where the compiler here does not look.
    pub is_hidden: bool,
}

pub enum Kind<'a> {
    Module,
    /// A struct, an enum or a union.
    Type,
    Alias(Header<'a>),
    Trait,
    /// A function, a constant or a static.
    Value,
    Impl(Header<'a>),
    /// A function or constant in a trait or impl.
    Member(String),
    /// Any other part of a trait or impl, which stays as long as that does.
    Fixture,
    MacroDefinition,
    /// A method in a macro's definition.
    Template(Template<'a>),
    MacroCall,
    /// A `use` item, or a branch of one.
    Imports,
    Import(Vec<String>),
    ExternCrate,
    /// Something that acts without being named, and stays as long as its module does.
    Anchor,
}

pub struct Index<'a> {
    /// In source order, each parent before its children.
    pub nodes: Vec<Node<'a>>,
    pub children: Vec<Vec<Id>>,
    /// What each name means in a module. An enum is listed as the scope of its variants.
    pub bindings: HashMap<Id, BTreeMap<String, Vec<Id>>>,
    /// The `macro_rules!` of each name.
    pub macros: HashMap<String, Vec<Id>>,
    /// The byte at which the libraries start.
    solution_end: usize,
}

impl<'a> Index<'a> {
    pub fn new(
        source: &str,
        solution_end: usize,
        tokens: &'a [Token<'a>],
        host: &impl Facts,
    ) -> syn::Result<Self> {
        let index = Self {
            nodes: Vec::new(),
            children: Vec::new(),
            bindings: HashMap::new(),
            macros: HashMap::new(),
            solution_end,
        };
        let mut builder = Builder { index, source, tokens, host };
        builder.add(Kind::Module, ROOT, 0..source.len(), &[]);
        syn::parse_file(source)?.items.iter().for_each(|item| builder.item(ROOT, item));
        Ok(builder.index)
    }

    pub fn bind(&mut self, scope: Id, name: String, id: Id) {
        self.bindings.entry(scope).or_default().entry(name).or_default().push(id);
    }

    pub fn bound(&self, scope: Id, name: &str) -> &[Id] {
        self.bindings.get(&scope).and_then(|names| names.get(name)).map_or(&[], Vec::as_slice)
    }

    /// The items, imports and macros of this name, wherever they are.
    pub fn named(&self, name: &str) -> Vec<Id> {
        let bound = self.bindings.values().filter_map(|names| names.get(name));
        bound.chain(self.macros.get(name)).flatten().copied().collect()
    }

    /// Whether code at `viewer` may see `id`. Any kind of `pub` counts as public.
    pub fn is_visible(&self, id: Id, viewer: Id) -> bool {
        let node = &self.nodes[id];
        match node.kind {
            Kind::Import(_) | Kind::Imports if node.tokens.is_empty() => self.is_visible(node.parent, viewer),
            Kind::MacroCall | Kind::MacroDefinition => true,
            _ => {
                node.tokens.iter().any(|token| token.text == "pub")
                    || self.nodes[node.module].range.contains(&self.nodes[viewer].range.start)
            }
        }
    }

    /// The innermost node at a byte of the source.
    pub fn at(&self, position: usize) -> Id {
        self.nodes.iter().rposition(|node| node.range.contains(&position)).unwrap_or(ROOT)
    }

    /// The module of the library that `id` is part of; none for the solution.
    pub fn library_of(&self, id: Id) -> Option<Id> {
        match self.nodes[id].parent {
            _ if self.nodes[id].range.start < self.solution_end => None,
            ROOT => Some(id),
            parent => self.library_of(parent),
        }
    }
}

struct Builder<'a, 'b, F> {
    index: Index<'a>,
    source: &'b str,
    tokens: &'a [Token<'a>],
    host: &'b F,
}

impl<'a, F: Facts> Builder<'a, '_, F> {
    fn add(&mut self, kind: Kind<'a>, parent: Id, range: Range<usize>, tokens: &'a [Token<'a>]) -> Id {
        let id = self.index.nodes.len();
        let above = self.index.nodes.get(parent);
        let module =
            above.filter(|node| !matches!(node.kind, Kind::Module)).map_or(parent, |node| node.module);
        let is_hidden = above.is_some_and(|node| node.is_hidden) || self.has_false_condition(tokens);
        let is_passive = matches!(kind, Kind::Module | Kind::Imports | Kind::ExternCrate);
        let mentions = if is_passive { Mentions::default() } else { Mentions::of(tokens) };
        self.index.nodes.push(Node { kind, range, parent, module, tokens, mentions, is_hidden });
        self.index.children.push(Vec::new());
        if id != ROOT {
            self.index.children[parent].push(id);
        }
        id
    }

    fn has_false_condition(&self, tokens: &[Token]) -> bool {
        let mut found = false;
        tokens::walk(tokens, &mut |cursor| {
            if let Some(predicate) = predicate_at(cursor).filter(|_| cursor.text(1) != "!") {
                let is_settled =
                    |it: Predicate| it.value().is_some() || it.simplify(self.host).value() == Some(true);
                found |= !Predicate::parse(predicate).is_some_and(is_settled);
            }
        });
        found
    }

    fn item(&mut self, module: Id, item: &Item) {
        let range = range(item);
        let mut tokens = tokens::within(self.tokens, &range);
        let mut is_hidden_inside = false;
        if let (Item::Mod(_) | Item::Trait(_) | Item::Impl(_), Some((body, head))) =
            (item, tokens.split_last())
        {
            let inner_attributes =
                body.children.chunks_exact(3).take_while(|it| it[0].text == "#" && it[1].text == "!");
            is_hidden_inside = self.has_false_condition(&body.children[..3 * inner_attributes.count()]);
            tokens = head;
        }
        let id = self.add(kind_of(item, tokens), module, range, tokens);
        self.index.nodes[id].is_hidden |= is_hidden_inside;
        if let Some(name) = declared_name(item) {
            self.index.bind(module, name, id);
        }
        match item {
            Item::Mod(item) => {
                item.content.iter().flat_map(|(_, items)| items).for_each(|item| self.item(id, item))
            }
            Item::Enum(item) => {
                item.variants.iter().for_each(|variant| self.index.bind(id, name(&variant.ident), id))
            }
            Item::Trait(item) => item.items.iter().for_each(|member| self.trait_member(id, member)),
            Item::Impl(item) => item.items.iter().for_each(|member| self.impl_member(id, member)),
            Item::Use(item) => self.use_tree(id, &item.tree, &uses::imports(item)),
            Item::Macro(syn::ItemMacro { ident: Some(ident), attrs, .. }) => {
                self.index.macros.entry(name(ident)).or_default().push(id);
                if attrs.iter().any(|attribute| attribute.path().is_ident("macro_export")) {
                    self.index.bind(ROOT, name(ident), id);
                }
                self.templates(id);
            }
            _ => {}
        }
    }

    fn templates(&mut self, definition: Id) {
        let whole = self.index.nodes[definition].tokens;
        let mut ranges = Vec::new();
        for template in templates(whole) {
            let tokens = template.tokens;
            ranges.push(tokens::extent(tokens));
            self.add(Kind::Template(template), definition, tokens::extent(tokens), tokens);
        }
        self.index.nodes[definition].mentions = Mentions::outside(whole, &ranges);
    }

    fn trait_member(&mut self, parent: Id, member: &TraitItem) {
        let ident = match member {
            TraitItem::Fn(function) => Some(&function.sig.ident),
            TraitItem::Const(constant) => Some(&constant.ident),
            _ => None,
        };
        self.member(parent, ident, range(member));
    }

    fn impl_member(&mut self, parent: Id, member: &ImplItem) {
        let ident = match member {
            ImplItem::Fn(function) => Some(&function.sig.ident),
            ImplItem::Const(constant) => Some(&constant.ident),
            _ => None,
        };
        self.member(parent, ident, range(member));
    }

    fn member(&mut self, parent: Id, ident: Option<&syn::Ident>, range: Range<usize>) {
        let kind = ident.map_or(Kind::Fixture, |ident| Kind::Member(name(ident)));
        self.add(kind, parent, range.clone(), tokens::within(self.tokens, &range));
    }

    fn use_tree(&mut self, parent: Id, tree: &UseTree, imports: &[uses::Import]) {
        let mut end = tree;
        while let UseTree::Path(path) = end {
            end = &path.tree;
        }
        let range = with_comma(self.source, range(tree));
        if let UseTree::Group(group) = end {
            let id = self.add(Kind::Imports, parent, range, &[]);
            group.items.iter().for_each(|branch| self.use_tree(id, branch, imports));
        } else if let Some(import) = imports.iter().find(|import| std::ptr::eq(import.leaf, end)) {
            let kind = Kind::Import(import.path.clone());
            let id = self.add(kind, parent, range, &[]);
            self.index.bind(
                self.index.nodes[id].module,
                import.binding.clone().unwrap_or(GLOB.to_owned()),
                id,
            );
        }
    }
}

/// The name under which a module's glob imports are bound.
pub const GLOB: &str = "*";

fn kind_of<'a>(item: &Item, tokens: &[Token<'a>]) -> Kind<'a> {
    let after = |keyword, skipped: usize| {
        let position = tokens.iter().position(|token| token.text == keyword);
        position.and_then(|index| tokens.get(index + 1 + skipped..)).unwrap_or_default()
    };
    let is_linked_by_name = || {
        let words = ["global_allocator", "no_mangle", "export_name", "used", "link_section"];
        words.iter().any(|word| tokens::contains_word(tokens::split_attributes(tokens).0, word))
    };
    match item {
        Item::Mod(_) => Kind::Module,
        Item::Struct(_) | Item::Enum(_) | Item::Union(_) => Kind::Type,
        Item::Type(_) => Kind::Alias(Header::of_alias(after("type", 1))),
        Item::Trait(_) => Kind::Trait,
        Item::Const(constant) if constant.ident == "_" => Kind::Anchor,
        Item::Fn(_) | Item::Const(_) | Item::Static(_) if !is_linked_by_name() => Kind::Value,
        Item::Impl(_) => Kind::Impl(Header::after_keyword(after("impl", 0))),
        Item::Macro(item) if item.ident.is_some() => Kind::MacroDefinition,
        Item::Macro(_) => Kind::MacroCall,
        Item::Use(_) => Kind::Imports,
        Item::ExternCrate(_) => Kind::ExternCrate,
        _ => Kind::Anchor,
    }
}
