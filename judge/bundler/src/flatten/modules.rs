//! Replaces each `mod name;` with the file that it stands for.

use std::path::{Path, PathBuf};

use proc_macro2::Literal;
use syn::visit::{self, Visit};
use syn::ItemMod;

use crate::cargo::Crate;
use crate::syntax::tokens::{self, comma_separated, extent, Token};
use crate::syntax::{find_attribute, name, parse, range, Edits};
use crate::{inputs, refusal, Result};

/// An attribute that records the [`Place`] of an inlined module, on a line of its own. A macro that is expanded
/// later may declare further modules there.
const PLACE: &str = "judge_bundler_place";

/// Where a module's text is, and where the files of the modules that it declares are.
#[derive(Clone)]
pub struct Place {
    pub file: PathBuf,
    /// The folder that holds `child.rs` or `child/mod.rs`.
    children: PathBuf,
    /// The folder that a `#[path]` is relative to.
    base: PathBuf,
    /// How many files lead from the crate's root to this one.
    pub depth: usize,
}

impl Place {
    /// A crate's root, a `mod.rs`, or a file named by `#[path]`.
    pub fn owning_folder(file: &Path) -> Self {
        Self {
            file: file.to_owned(),
            children: file.with_file_name(""),
            base: file.with_file_name(""),
            depth: 0,
        }
    }

    /// `foo.rs`, whose modules are in `foo/`.
    pub fn named_after_module(file: &Path) -> Self {
        Self { children: file.with_extension(""), ..Self::owning_folder(file) }
    }

    fn file_module(&self, name: &str, path: Option<&str>) -> Self {
        let beside = self.children.join(format!("{name}.rs"));
        let place = match path {
            Some(path) => Self::owning_folder(&self.base.join(path)),
            None if inputs::is_file(&beside) => Self::named_after_module(&beside),
            None => Self::owning_folder(&self.children.join(name).join("mod.rs")),
        };
        Self { depth: self.depth + 1, ..place }
    }

    fn record(&self) -> String {
        let file = if self.children == self.base { self.base.join("mod.rs") } else { self.file.clone() };
        format!("#![{PLACE} = {}]", Literal::string(&file.to_string_lossy()))
    }

    fn recorded(file: &Path) -> Self {
        if file.ends_with("mod.rs") {
            Self::owning_folder(file)
        } else {
            Self::named_after_module(file)
        }
    }

    fn inline_module(&self, name: &str, path: Option<&str>) -> Self {
        let folder = path.map_or_else(|| self.children.join(name), |path| self.base.join(path));
        Self { children: folder.clone(), base: folder, ..self.clone() }
    }
}

pub fn inline(krate: &Crate, place: &Place, source: &str) -> Result<String> {
    if !source.contains("mod") {
        return Ok(source.to_owned());
    }
    let (file, tokens) = parse(source)?;
    let edits = Edits::new(source);
    let mut inliner =
        Inliner { krate, place: place.clone(), tokens: &tokens, edits, size: source.len(), outcome: Ok(()) };
    inliner.visit_file(&file);
    inliner.outcome.map(|()| inliner.edits.apply())
}

pub fn without_places(source: &str) -> String {
    let record = format!("#![{PLACE} = ");
    source.split_inclusive('\n').filter(|line| !line.starts_with(&record)).collect()
}

struct Inliner<'a> {
    krate: &'a Crate,
    place: Place,
    tokens: &'a [Token<'a>],
    edits: Edits<'a>,
    size: usize,
    outcome: Result<()>,
}

/// A module's attributes, with those that choose its file set apart.
#[derive(Default)]
struct Attributes<'a> {
    path: Option<String>,
    /// From `#[cfg_attr(condition, path = "…")]`.
    conditional_paths: Vec<(&'a str, String)>,
    others: String,
}

impl<'a> Inliner<'a> {
    fn attributes(&self, module: &ItemMod) -> Attributes<'a> {
        let source = self.edits.source();
        let path_in = |contents: &[Token]| match contents {
            [name, _, value] if name.text == "path" => value.string_value(),
            _ => None,
        };
        let conditional_path_in = |contents: &[Token]| match contents {
            [name, arguments] if name.text == "cfg_attr" => {
                let mut parts = comma_separated(&arguments.children);
                Some((&source[extent(parts.next()?)], parts.find_map(path_in)?))
            }
            _ => None,
        };
        let mut sorted = Attributes::default();
        for attribute in &module.attrs {
            let contents = tokens::within(self.tokens, &range(&attribute.meta));
            if let Some(path) = path_in(contents) {
                sorted.path = Some(path);
            } else if let Some(choice) = conditional_path_in(contents) {
                sorted.conditional_paths.push(choice);
            } else {
                sorted.others += &format!("{}\n", &source[range(attribute)]);
            }
        }
        sorted
    }

    fn body(&mut self, name: &str, path: Option<&str>) -> String {
        if self.outcome.is_err() {
            return String::new();
        }
        let place = self.place.file_module(name, path);
        let body = if inputs::is_file(&place.file) {
            super::file(self.krate, &place)
        } else {
            Ok(refusal::marker(&format!(
                "the module `{name}` of `{}`, which has no file",
                self.krate.package.name
            )))
        };
        let body = body.and_then(|body| super::grow(&mut self.size, &body, &self.place.file).map(|()| body));
        let body = body.unwrap_or_else(|error| {
            self.outcome = Err(error);
            String::new()
        });
        format!(" {{\n{}\n{}\n}}", place.record(), body.trim_end())
    }

    fn inline_file(&mut self, module: &ItemMod) {
        let Attributes { path, conditional_paths, others } = self.attributes(module);
        let start = module.attrs.last().map_or(range(module).start, |last| range(last).end);
        let head = others + self.edits.source()[start..range(&module.ident).end].trim_start();
        let name = name(&module.ident);
        let mut text = String::new();
        for (condition, path) in &conditional_paths {
            text += &format!("#[cfg({condition})]\n{head}{}\n", self.body(&name, Some(path)));
        }
        if !conditional_paths.is_empty() {
            let conditions: Vec<_> = conditional_paths.iter().map(|(condition, _)| *condition).collect();
            text += &format!("#[cfg(not(any({})))]\n", conditions.join(", "));
        }
        text += &(head + &self.body(&name, path.as_deref()));
        self.edits.replace(range(module), text);
    }
}

impl Visit<'_> for Inliner<'_> {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        if module.content.is_none() {
            return self.inline_file(module);
        }
        let record =
            find_attribute(&module.attrs, PLACE).map(|it| tokens::within(self.tokens, &range(&it.meta)));
        let inner = match record.and_then(|it| it.last()?.string_value()) {
            Some(file) => Place::recorded(file.as_ref()),
            None => self.place.inline_module(&name(&module.ident), self.attributes(module).path.as_deref()),
        };
        let outer = std::mem::replace(&mut self.place, inner);
        visit::visit_item_mod(self, module);
        self.place = outer;
    }

    /// Finds the declarations that are handed to a macro, as in `with_std! { mod name; }`. Those in a macro's own
    /// rules are left, because the place of each call decides which file they mean.
    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        if item.ident.is_some() {
            return;
        }
        tokens::walk(tokens::within(self.tokens, &range(item)), &mut |cursor| {
            let name = cursor.token().name().filter(|_| cursor.text(-1) == "mod" && cursor.text(1) == ";");
            let has_file = |name: &&str| inputs::is_file(&self.place.file_module(name, None).file);
            if let Some((name, semicolon)) = name.filter(has_file).zip(cursor.at(1)) {
                let body = self.body(name, None);
                self.edits.replace(semicolon.range(), body);
            }
        });
    }
}
