//! Expands the macro calls that declare or import modules, such as one that writes `pub mod $name;`. Only then can
//! a module's file be inlined, a crate's name be redirected, and each import be pruned by itself.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::{self, Visit};

use super::modules::{self, Place};
use super::{configure, includes, Sources};
use crate::cargo::{Crate, CrateId, SOLUTION};
use crate::syntax::rules::Rules;
use crate::syntax::tokens::{any, contains_word, filter, lex, split_attributes, within, Cursor, Token};
use crate::syntax::{find_attribute, parse, range, Edits};
use crate::Result;

#[derive(Clone, Copy)]
struct Definition<'a> {
    name: &'a str,
    home: CrateId,
    is_exported: bool,
    /// Whether only one of the user's own libraries can call it.
    is_internal: bool,
    rules: Rules<'a>,
}

/// The new text of each crate in which a call was expanded. That text may hold further calls.
pub fn expand(crates: &[Crate], sources: &Sources) -> Result<Sources> {
    let lexed =
        sources.iter().filter(|(_, it)| it.contains("macro_rules")).map(|(&id, it)| Ok((id, lex(it)?)));
    let lexed: BTreeMap<CrateId, Vec<Token>> = lexed.collect::<Result<_>>()?;
    let mut definitions = Vec::new();
    for (&home, tokens) in &lexed {
        for cursor in filter(tokens, |it| it.text(-3) == "macro_rules" && !it.in_macro && !it.in_function) {
            let rules = Rules { source: &sources[&home], group: cursor.token() };
            let is_exported = cursor.is_exported_macro();
            let is_internal = !is_exported && home != SOLUTION && !crates[home].is_third_party;
            definitions.push(Definition { name: cursor.text(-1), home, is_exported, is_internal, rules });
        }
    }
    let wanted = names_that_declare(&definitions);
    let mut changed = Sources::new();
    for (&id, source) in sources.iter().filter(|(_, it)| wanted.iter().any(|name| it.contains(name))) {
        let (file, tokens) = parse(source)?;
        let (definitions, wanted, edits) = (&definitions, &wanted, Edits::new(source));
        let mut expander =
            Expander { crates, id, definitions, wanted, tokens: &tokens, in_scope: Vec::new(), edits };
        expander.visit_file(&file);
        let (text, root) = (expander.edits.apply(), &crates[id].root_file);
        if text != *source {
            super::grow(&mut 0, &text, root)?;
            changed.insert(id, modules::inline(&crates[id], &Place::owning_folder(root), &text)?);
        }
    }
    Ok(changed)
}

/// The macros that write `mod …;`, or put an argument into an import, themselves or through another macro. An
/// internal macro also counts if it writes whole modules or passes items on, so that those are pruned too.
fn names_that_declare<'a>(definitions: &[Definition<'a>]) -> BTreeSet<&'a str> {
    let mut names = BTreeSet::new();
    loop {
        let declares = |it: Cursor, is_internal: bool| match it.text(0) {
            _ if it.in_function => false,
            "mod" if it.text(1) == "$" => it.text(3) == ";" || is_internal,
            "mod" => it.text(2) == ";",
            "item" if it.text(-1) == ":" => is_internal,
            "crate" => (it.text(-1), it.text(1)) == ("extern", "$"),
            "use" => {
                let path: String = it.rest().iter().map(|it| it.text).take_while(|&it| it != ";").collect();
                path.replace("$crate", "").contains('$')
            }
            name => it.text(1) == "!" && names.contains(name),
        };
        let found =
            definitions.iter().filter(|it| any(&it.rules.group.children, |at| declares(at, it.is_internal)));
        let found: BTreeSet<_> = found.map(|it| it.name).collect();
        if found == names {
            return names;
        }
        names = found;
    }
}

struct Expander<'a> {
    crates: &'a [Crate],
    id: CrateId,
    definitions: &'a [Definition<'a>],
    wanted: &'a BTreeSet<&'a str>,
    tokens: &'a [Token<'a>],
    /// The macros that the order of the text has put in scope. One that is under a `cfg` has no definition here.
    in_scope: Vec<(&'a str, Option<Definition<'a>>)>,
    edits: Edits<'a>,
}

impl<'a> Expander<'a> {
    /// A macro that is called by its path, or was imported, is known only if no other has its name.
    fn definition(&self, name: &str, is_bare: bool) -> Option<Definition<'a>> {
        if let Some((_, definition)) = self.in_scope.iter().rfind(|(it, _)| is_bare && *it == name) {
            return *definition;
        }
        let mut named =
            self.definitions.iter().filter(|it| it.name == name && (it.is_exported || it.home == self.id));
        named.next().filter(|_| named.next().is_none()).copied()
    }

    fn expansion(&self, item: &syn::ItemMacro) -> Option<String> {
        let [path @ .., name, _, arguments] = within(self.tokens, &range(&item.mac)) else { return None };
        let Definition { home, rules, .. } = self.definition(self.wanted.get(name.text)?, path.is_empty())?;
        let (krate, source) = (&self.crates[self.id], self.edits.source());
        let dependency =
            krate.dependencies.iter().find(|(_, id)| *id == home).map(|(name, _)| format!("::{name}"));
        let root = if home == self.id { Some("crate") } else { dependency.as_deref() };
        let is_blind = |name: &str| self.definition(name, true).is_some_and(|it| it.rules.is_blind());
        let text = rules.expand(source, &arguments.children, root, &is_blind)?;

        let attributes = &source[range(item).start..range(&item.mac).start];
        let items = parse(&text).ok()?.0.items;
        let text: String = items.iter().map(|item| format!("{attributes}{}\n", &text[range(item)])).collect();
        includes::inline(krate, None, &configure::configure(krate, &text).ok()?).ok()
    }
}

impl Visit<'_> for Expander<'_> {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        let outer = self.in_scope.len();
        visit::visit_item_mod(self, module);
        if find_attribute(&module.attrs, "macro_use").is_none() {
            self.in_scope.truncate(outer);
        } else if find_attribute(&module.attrs, "cfg").is_some() {
            self.in_scope[outer..].iter_mut().for_each(|(_, definition)| *definition = None);
        }
    }

    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        let bytes = range(item);
        let is_this = |it: &&Definition| it.home == self.id && bytes.contains(&it.rules.group.start);
        if let Some(&definition) = self.definitions.iter().find(is_this) {
            let has = |word| contains_word(split_attributes(within(self.tokens, &bytes)).0, word);
            self.in_scope.push((definition.name, (!has("cfg")).then_some(definition)));
            // The solution is kept whole, so its macro stays after the last call is gone.
            if self.id == SOLUTION && self.wanted.contains(definition.name) && !has("unused_macros") {
                self.edits.insert(bytes.start, "#[allow(unused_macros)] ");
            }
        } else if let Some(text) = self.expansion(item).filter(|_| item.ident.is_none()) {
            self.edits.replace(bytes, text);
        }
    }
}
