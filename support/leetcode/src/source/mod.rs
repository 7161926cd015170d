//! What LeetCode would call in a solution's text.

mod function;
mod starter;
mod tokens;

use crate::run::{Interface, Method};
use function::{Aliases, Function};
use std::fmt;
use tokens::{is_in_word, Item, Token};

const SOLUTION: &str = "Solution";

pub struct Source<'a> {
    text: &'a str,
    tokens: Vec<Token<'a>>,
    comments: Vec<Token<'a>>,
}

/// Why a solution cannot be run here.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    NothingToCall,
    /// The names of the methods that could each be the one.
    Ambiguous(Vec<String>),
    /// A function that LeetCode supplies.
    Hidden(String),
    Type(String),
    /// The name of a method that returns nothing and changes nothing.
    NoAnswer(String),
}

impl Refusal {
    /// Whether LeetCode may run it all the same.
    pub fn is_ours_alone(&self) -> bool {
        matches!(self, Self::Hidden(_) | Self::Type(_) | Self::NoAnswer(_))
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::NothingToCall => "it has no `impl Solution` with a method, and no type with a `new`".into(),
            Self::Ambiguous(names) => {
                format!("LeetCode could call any of `{}`: leave `pub` on that one alone", names.join("`, `"))
            }
            Self::Hidden(name) => format!("it needs `{name}`, which only LeetCode has"),
            Self::Type(spelled) => format!("there is no way to read or compare a `{spelled}`"),
            Self::NoAnswer(name) => format!("`{name}` gives no answer to check"),
        })
    }
}

impl std::error::Error for Refusal {}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        let (comments, tokens) = tokens::lex(text);
        Self { text, tokens, comments }
    }

    /// Whether it has an item such as `struct Solution` or `fn main` at its top level.
    pub fn declares(&self, keyword: &str, name: &str) -> bool {
        Item::all(&self.tokens).any(|item| matches!(item.after(keyword), Some([it, ..]) if it.text == name))
    }

    /// Of a whole solution. LeetCode calls a public method that no other calls, or else it is a design problem.
    pub fn interface(&self) -> Result<Interface, Refusal> {
        let functions = self.functions();
        let own: Vec<&Function> = functions.iter().filter(|it| it.owner == SOLUTION).collect();
        let is_made = own.iter().any(|it| it.is_constructor()) && own.iter().any(|it| it.has_receiver);
        if own.is_empty()
            || is_made && !own.iter().any(|it| it.is("pub") && !it.has_receiver && it.name != "new")
        {
            return self.design(&functions);
        }
        let public = those_or_all(own.clone(), |it| it.is("pub"));
        match those_or_all(public, |it| !own.iter().any(|other| other.calls(it)))[..] {
            [only] => self.one_method(only),
            ref several => Err(Refusal::Ambiguous(several.iter().map(|it| it.name.to_owned()).collect())),
        }
    }

    /// Of an adapter beside a `main`: its first public method.
    pub fn adapter_interface(&self) -> Result<Interface, Refusal> {
        let functions = self.functions();
        let own = functions.iter().filter(|it| it.owner == SOLUTION);
        match (self.interface(), own.min_by_key(|it| !it.is("pub"))) {
            (Ok(design), _) if design.is_design => Ok(design),
            (_, Some(first)) => self.one_method(first),
            (refusal, None) => refusal,
        }
    }

    fn one_method(&self, function: &Function) -> Result<Interface, Refusal> {
        if let Some(name) = self.hidden_function(function) {
            return Err(Refusal::Hidden(name.to_owned()));
        }
        let method = function.method(&self.aliases())?;
        if function.has_receiver {
            return Err(Refusal::Type("&self".to_owned()));
        }
        method.answer().ok_or_else(|| Refusal::NoAnswer(method.name.clone()))?;
        Ok(Interface { methods: vec![method], is_design: false })
    }

    /// Only a case tells which type and methods are LeetCode's, so all that could be are offered.
    fn design(&self, functions: &[Function]) -> Result<Interface, Refusal> {
        let (aliases, mut methods, mut refusal) =
            (self.aliases(), Vec::<Method>::new(), Refusal::NothingToCall);
        let is_plain = |it: &&Function| !it.is_generic && !it.is("unsafe") && !it.is("async");
        for new in functions.iter().filter(is_plain).filter(|it| it.is_constructor()) {
            let others =
                functions.iter().filter(is_plain).filter(|it| it.owner == new.owner && it.has_receiver);
            match new.method(&aliases) {
                Ok(new) => methods.extend([new].into_iter().chain(others.flat_map(|it| it.method(&aliases)))),
                Err(why) => refusal = why,
            }
        }
        methods
            .iter()
            .any(|it| it.name != "new")
            .then_some(Interface { methods, is_design: true })
            .ok_or(refusal)
    }

    /// The starter declares one in a comment. With that gone, the method's odd signature still tells.
    fn hidden_function(&self, function: &Function) -> Option<&'a str> {
        let is_only_called = |name: &&str| {
            let is_call = |it: &[Token]| it[0].text != "fn" && it[2].text == "(";
            name.starts_with(char::is_lowercase)
                && !"if in let match return while drop".split(' ').any(|known| known == *name)
                && self.tokens.windows(3).filter(|it| it[1].text == *name).all(is_call)
        };
        let announces =
            |it: &Token| ["defined for you", "Forward declaration"].iter().any(|at| it.text.contains(at));
        let before_brackets = self.comments.iter().skip_while(|it| !announces(it)).flat_map(|comment| {
            comment
                .text
                .match_indices('(')
                .flat_map(|(end, _)| comment.text[..end].rsplit(|it| !is_in_word(it)).next())
        });
        let is_odd = function.has_receiver || function.is("unsafe") || function.parameters.is_empty();
        let calls = self.tokens.windows(4).filter(|it| {
            is_odd && it[3].text == "(" && it[1].text != ":" && (it[1].text != "." || it[0].text == "self")
        });
        before_brackets.chain(calls.map(|it| it[2].text)).find(is_only_called)
    }

    /// Those of every `impl Type` at the top level.
    fn functions(&self) -> Vec<Function<'a, '_>> {
        let mut functions = Vec::new();
        for item in Item::all(&self.tokens) {
            let [first, path @ .., owner] = item.head else { continue };
            if first.text == "impl"
                && path.iter().all(|it| matches!(it.text, "crate" | "self" | "super" | ":"))
            {
                functions.extend(Item::all(item.body).filter_map(|item| Function::new(owner.text, item)));
            }
        }
        functions
    }

    fn aliases(&self) -> Aliases<'a, '_> {
        let aliases = Item::all(&self.tokens).filter_map(|item| match item.after("type")? {
            [name, equals, meaning @ ..] if equals.text == "=" => Some((name.text, meaning)),
            _ => None,
        });
        aliases.collect()
    }
}

fn those_or_all<T: Copy>(all: Vec<T>, is_wanted: impl Fn(T) -> bool) -> Vec<T> {
    Some(all.iter().copied().filter(|&it| is_wanted(it)).collect::<Vec<_>>())
        .filter(|it| !it.is_empty())
        .unwrap_or(all)
}
