//! Parses a function's signature.

use super::tokens::{split, Item, Token};
use super::Refusal;
use crate::run::{self, Borrow, Method, Parameter, Type, DEEPEST_NESTING};

/// The `type` aliases of a file: each name, with the tokens that it stands for.
pub type Aliases<'a, 't> = Vec<(&'a str, &'t [Token<'a>])>;

#[derive(Clone)]
pub struct Function<'a, 't> {
    pub owner: &'a str,
    pub name: &'a str,
    pub item: Item<'a, 't>,
    /// Whether it takes `&self` or `&mut self`.
    pub has_receiver: bool,
    pub is_generic: bool,
    pub parameters: Vec<&'t [Token<'a>]>,
    /// The result's type. This is empty if the function returns nothing.
    pub result: &'t [Token<'a>],
}

impl<'a, 't> Function<'a, 't> {
    pub fn new(owner: &'a str, item: Item<'a, 't>) -> Option<Self> {
        let (name, rest) = item.after("fn")?.split_first()?;
        let (generics, rest) = rest.split_at(rest.iter().position(|token| token.text == "(")?);
        let (list, result) = rest.split_at(split(rest, |_| true).next()?.len());
        let mut angles = 0;
        let ends_parameter = |text: &str| {
            angles += i32::from(text == "<") - i32::from(text == ">");
            angles <= 0 && text == ","
        };
        let without_comma = |tokens: &'t [Token<'a>]| match tokens {
            [rest @ .., last] if last.text == "," => rest,
            _ => tokens,
        };
        let mut parameters: Vec<_> =
            split(list.get(1..list.len() - 1)?, ends_parameter).map(without_comma).collect();
        let has_receiver =
            matches!(parameters.first(), Some([first, .., last]) if first.text == "&" && last.text == "self");
        parameters.drain(..usize::from(has_receiver));
        let is_generic = generics.iter().any(Token::is_word);
        let result = result.get(2..).unwrap_or_default();
        Some(Self { owner, name: name.text, item, has_receiver, is_generic, parameters, result })
    }

    pub fn is(&self, qualifier: &str) -> bool {
        self.item.head.iter().take_while(|token| token.text != "fn").any(|token| token.text == qualifier)
    }

    pub fn is_constructor(&self) -> bool {
        let makes_owner = matches!(self.result, [only] if only.text == "Self" || only.text == self.owner);
        self.name == "new" && makes_owner && !self.has_receiver
    }

    /// The declaration, with no paths or aliases in its types, as in `fn fact(n: i32) -> i32`.
    pub fn signature(&self, aliases: &Aliases) -> String {
        let receiver = self.has_receiver.then(|| "&self".to_owned());
        let parameters = self.spelled_parameters(aliases).map(|(name, kind)| format!("{name}: {kind}"));
        let parameters = Vec::from_iter(receiver.into_iter().chain(parameters)).join(", ");
        let result = self.spelled_result(aliases).map(|kind| format!(" -> {kind}")).unwrap_or_default();
        let qualifier = if self.is("unsafe") { "unsafe " } else { "" };
        format!("{qualifier}fn {}({parameters}){result}", self.name)
    }

    /// The name and the type of each parameter.
    pub fn spelled_parameters<'s>(&'s self, aliases: &'s Aliases) -> impl Iterator<Item = (&'s str, String)> {
        self.parameters.iter().map(|tokens| {
            let colon = tokens.iter().position(|token| token.text == ":").unwrap_or(0);
            let name = tokens[..colon].iter().rfind(|token| token.is_word()).map_or("_", |token| token.text);
            (name, spell(tokens.get(colon + 1..).unwrap_or_default(), aliases, &mut 1000))
        })
    }

    /// Returns `None` if the function returns nothing.
    pub fn spelled_result(&self, aliases: &Aliases) -> Option<String> {
        let spelled = spell(self.result, aliases, &mut 1000);
        match spelled.as_str() {
            "" | "()" => None,
            _ if spelled == self.owner => Some("Self".to_owned()),
            _ => Some(spelled),
        }
    }

    /// Whether its body names `other` by a path, as in `Self::other`.
    pub fn calls(&self, other: &Self) -> bool {
        let is_call = |it: &[Token]| ["Self", other.owner].contains(&it[0].text) && it[3].text == other.name;
        self.name != other.name && self.item.body.windows(4).any(|it| it[1].text == ":" && is_call(it))
    }

    pub fn method(&self, aliases: &Aliases) -> Result<Method, Refusal> {
        let known = |spelled: &str| {
            parse(spelled).ok_or_else(|| Refusal::Type(spelled.trim_start_matches('&').to_owned()))
        };
        let parameter = |(name, spelled): (&str, String)| {
            let (borrow, kind) = known(&spelled)?;
            Ok(Parameter { name: name.trim_start_matches("r#").to_owned(), borrow, kind })
        };
        let owned = |spelled: String| match known(&spelled)? {
            (Borrow::Owned, kind) => Ok(kind),
            _ => Err(Refusal::Type(spelled)),
        };
        let result =
            self.spelled_result(aliases).filter(|_| !self.is_constructor()).map(owned).transpose()?;
        let parameters = self.spelled_parameters(aliases).map(parameter).collect::<Result<_, _>>()?;
        Ok(Method { owner: self.owner.to_owned(), name: self.name.to_owned(), parameters, result })
    }
}

/// Writes a type without spaces, paths, lifetimes or aliases. `budget` limits how many aliases are expanded,
/// because an alias could refer to itself.
fn spell(tokens: &[Token], aliases: &Aliases, budget: &mut usize) -> String {
    let mut spelled = String::new();
    for (index, token) in tokens.iter().enumerate() {
        let next = tokens.get(index + 1).map(|next| next.text);
        let ends_list = token.text == "," && next == Some(">");
        match aliases.iter().find(|alias| alias.0 == token.text && *budget > 0) {
            _ if token.text == ":" || token.is_word() && next == Some(":") => {}
            _ if token.text.starts_with('\'') || ends_list => {}
            Some((_, meaning)) => {
                *budget -= 1;
                spelled += &spell(meaning, aliases, budget);
            }
            None if token.text == "mut" => spelled += "mut ",
            None => spelled += token.text,
        }
    }
    spelled
}

pub fn parse(spelled: &str) -> Option<(Borrow, Type)> {
    fn inside<'a>(text: &'a str, open: &str, close: char) -> Option<&'a str> {
        text.strip_prefix(open)?.strip_suffix(close)
    }
    let prefixes = [("&mut ", Borrow::Mutable), ("&", Borrow::Shared), ("", Borrow::Owned)];
    let (mut rest, borrow) = prefixes.iter().find_map(|it| Some((spelled.strip_prefix(it.0)?, it.1)))?;
    let mut depth = 0;
    if borrow != Borrow::Owned {
        (rest, depth) = inside(rest, "[", ']').map_or((rest, 0), |item| (item, 1));
    }
    while let Some(item) = inside(rest, "Vec<", '>').filter(|_| depth + 1 < DEEPEST_NESTING) {
        (rest, depth) = (item, depth + 1);
    }
    let item = match rest {
        "f32" => run::Item::Float("f32"),
        "f64" => run::Item::Float("f64"),
        "bool" => run::Item::Bool,
        "char" => run::Item::Char,
        "String" => run::Item::Text,
        "str" if depth == 0 => run::Item::Text,
        "Option<Box<ListNode>>" => run::Item::List,
        "Option<Rc<RefCell<TreeNode>>>" => run::Item::Tree,
        _ => {
            let name =
                "i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize".split(' ').find(|it| *it == rest)?;
            let bits = name[1..].parse().unwrap_or(usize::BITS);
            run::Item::Integer { is_signed: name.starts_with('i'), bits, name }
        }
    };
    Some((borrow, Type { depth, item }))
}
