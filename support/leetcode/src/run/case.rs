//! Parses a case into calls, and checks each argument against the type of its parameter.

use super::{Interface, Item, Literal, Method, Type, Value};
use std::collections::HashSet;

/// Why a case cannot be run.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Malformed(String),
    /// The case is well formed, but one of its values does not fit in its type.
    PastTypes(String),
}

pub struct Call<'a> {
    /// The method's index in the interface. A `Codec`'s round trip has the index after the last method.
    pub index: usize,
    pub method: &'a Method,
    pub arguments: Vec<Literal<'a>>,
    /// Whether this call is part of a design problem's list of calls.
    pub is_in_design: bool,
}

impl Call<'_> {
    pub fn argument<T: Value>(&self, index: usize) -> T {
        T::read(self.arguments[index]).expect("the case has been checked against this type")
    }

    /// Whether this argument names nodes of an earlier tree by their values, as in `p = 2` or
    /// `nodes = [4,7]`.
    pub fn is_by_value(&self, index: usize) -> bool {
        let argument = self.arguments[index];
        let first = match self.method.parameters[index].kind.depth {
            0 => Some(argument),
            _ => argument.items().and_then(|mut items| items.next()),
        };
        self.method.tree_of(index).is_some() && first.is_some_and(|node| node.items().is_none())
    }

    /// Whether the result is one node, written as its value and not as a tree. This is so when an argument
    /// names nodes by their values.
    pub fn answers_by_value(&self) -> bool {
        self.method.result.is_some_and(Type::is_tree)
            && (0..self.arguments.len()).any(|it| self.is_by_value(it))
    }

    fn check_argument(&self, index: usize, excess: &mut Option<String>) -> Result<(), String> {
        let (kind, argument) = (self.method.parameters[index].kind, self.arguments[index]);
        let Some(tree) = self.method.tree_of(index).filter(|_| self.is_by_value(index)) else {
            return kind.check(argument, excess);
        };
        Type { depth: kind.depth, ..Type::VALUE }.check(argument, excess)?;
        let held: HashSet<i32> =
            self.arguments[tree].items().into_iter().flatten().filter_map(i32::read).collect();
        let nodes = argument.items().map_or(vec![argument], Vec::from_iter);
        match nodes.into_iter().find(|&node| !i32::read(node).is_some_and(|value| held.contains(&value))) {
            Some(node) => {
                Err(format!("`{}` is no node of `{}`", node.shown(), self.method.parameters[tree].name))
            }
            None => Ok(()),
        }
    }
}

impl Interface {
    /// Parses the calls in `text`, which must come from [`Interface::in_literals`].
    pub fn calls<'a>(&'a self, text: &'a str) -> Result<Vec<Call<'a>>, Fault> {
        let is_one_value = || Literal::sequence(text, 1).is_ok();
        let calls = match &self.round_trip {
            Some(round_trip) if is_one_value() => Self::only_call(self.methods.len(), round_trip, text),
            _ if self.is_design => self.design_calls(text),
            _ => Self::only_call(0, &self.methods[0], text),
        };
        let (calls, mut excess) = (calls.map_err(Fault::Malformed)?, None);
        for call in &calls {
            for (index, parameter) in call.method.parameters.iter().enumerate() {
                let in_parameter = |why| Fault::Malformed(format!("in `{}`, {why}", parameter.name));
                call.check_argument(index, &mut excess).map_err(in_parameter)?;
            }
        }
        excess.map_or(Ok(calls), |why| Err(Fault::PastTypes(why)))
    }

    /// Parses a case that is a single call. If the case names every parameter, the values are matched by
    /// name. Otherwise they are matched by position.
    fn only_call<'a>(index: usize, method: &'a Method, text: &'a str) -> Result<Vec<Call<'a>>, String> {
        let values = Literal::sequence(text, method.parameters.len())?;
        if let Some(missing) = method.parameters.get(values.len()) {
            return Err(format!("it has too few values: `{}` takes `{}` too", method.name, missing.name));
        }
        let named =
            |name| values.iter().filter(move |value| value.0.is_some_and(|it| is_same_name(it, name)));
        if let Some(name) = values.iter().filter_map(|value| value.0).find(|name| named(name).count() > 1) {
            return Err(format!("it names `{name}` twice"));
        }
        let by_name = method.parameters.iter().map(|parameter| Some(named(&parameter.name).next()?.1));
        let arguments =
            by_name.collect::<Option<_>>().unwrap_or(values.iter().map(|value| value.1).collect());
        Ok(vec![Call { index, method, arguments, is_in_design: false }])
    }

    fn design_calls<'a>(&'a self, text: &'a str) -> Result<Vec<Call<'a>>, String> {
        const FORM: &str = "a design problem's case is a list of names, and as long a list of argument lists";
        let [(_, names), (_, lists)] = Literal::sequence(text, 2)?[..] else { return Err(FORM.into()) };
        let (names, mut lists) = names.items().zip(lists.items()).ok_or(FORM)?;
        let mut calls: Vec<Call> = Vec::new();
        for name in names {
            let index = self.find(&name.string().ok_or(FORM)?, calls.first().map(|first| first.method))?;
            let (method, list) = (&self.methods[index], lists.next().ok_or(FORM)?);
            let wanted = method.parameters.len();
            // Some statements write `[null]` for no arguments.
            let arguments: Vec<_> =
                list.items().ok_or(FORM)?.filter(|it| wanted > 0 || !it.is_null()).collect();
            if arguments.len() != wanted {
                let (number, name, given) = (calls.len() + 1, &method.name, list.shown());
                return Err(format!("call {number} gives `{given}` to `{name}`, which takes {wanted}"));
            }
            calls.push(Call { index, method, arguments, is_in_design: true });
        }
        (!calls.is_empty() && lists.next().is_none()).then_some(calls).ok_or(FORM.into())
    }

    /// Finds a method's index by the name that the case uses. The first call has no `constructor` yet, and
    /// names a type. Each later call names a method of that type.
    fn find(&self, name: &str, constructor: Option<&Method>) -> Result<usize, String> {
        let is_wanted = |method: &Method| match constructor {
            None => method.name == "new" && method.owner == name,
            Some(new) => {
                method.owner == new.owner && method.name != "new" && is_same_name(&method.name, name)
            }
        };
        self.methods.iter().position(is_wanted).ok_or_else(|| match constructor {
            None => format!("the solution has no type `{name}` with a `new` that can be called"),
            Some(new) => format!("`{}` has no method `{name}` that can be called", new.owner),
        })
    }
}

/// Compares names without case or underscores, because LeetCode writes `num_rows` as `numRows`.
fn is_same_name(a: &str, b: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = u8> + '_ {
        name.bytes().filter(|&byte| byte != b'_').map(|byte| byte.to_ascii_lowercase())
    }
    a == b || letters(a).next().is_some() && letters(a).eq(letters(b))
}

impl Type {
    /// Returns an error unless `literal` has the form of this type. A value that is merely too large is not
    /// an error, but the first such value is described in `excess`.
    pub fn check(self, literal: Literal, excess: &mut Option<String>) -> Result<(), String> {
        let is_no = |what: &str| format!("`{}` is no {what}", literal.shown());
        if let Some(inner) = self.inner() {
            let mut items = literal.items().ok_or_else(|| is_no("list"))?;
            if !self.is_tree() {
                return items.try_for_each(|item| inner.check(item, excess));
            }
            let mut open_places = 1_usize;
            for item in items {
                match (item.is_null(), open_places) {
                    (true, _) => open_places = open_places.saturating_sub(1),
                    (false, 0) => return Err(format!("the tree's node `{}` has no parent", item.shown())),
                    (false, _) => inner.check(item, excess).map(|()| open_places += 1)?,
                }
            }
            return Ok(());
        }
        let (fits, name) = match self.item {
            Item::Integer { bits, .. } if literal.has_unclear_base(bits) => {
                let remedy = format!("write all {bits} bits, or a decimal number with no leading zero");
                return Err(format!("`{}` may be binary or decimal: {remedy}", literal.shown()));
            }
            Item::Integer { is_signed, bits, name } => (fits_integer(literal, is_signed, bits), name),
            Item::Float(name) => (f64::read(literal).filter(|number| number.is_finite()).map(|_| true), name),
            Item::Bool => (literal.boolean().map(|_| true), "bool"),
            Item::Char => (literal.string().map(|string| string.chars().count() == 1), "char"),
            Item::Text | Item::List | Item::Tree => (literal.string().map(|_| true), "string in quotes"),
        };
        if !fits.ok_or_else(|| is_no(name))? && excess.is_none() {
            *excess = Some(is_no(name).replace(['"', '\''], ""));
        }
        Ok(())
    }
}

/// Returns `None` if the literal is not an integer.
fn fits_integer(literal: Literal, is_signed: bool, bits: u32) -> Option<bool> {
    let digits = literal.text().strip_prefix(['-', '+']).unwrap_or(literal.text());
    let range = match is_signed {
        true => i128::MIN >> (128 - bits)..=i128::MAX >> (128 - bits),
        false => 0..=i128::MAX >> 127_u32.saturating_sub(bits),
    };
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| literal.integer(is_signed, bits).is_some_and(|number| range.contains(&number)))
}
