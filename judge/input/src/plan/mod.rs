//! A format in the form that is followed: its steps, and what each value and each list must keep.

mod arguments;
mod bounds;
mod comparisons;
mod guess;
mod layout;
mod properties;
mod range;
mod ranges;
mod resolver;
mod term;

pub use guess::{Guess, Others};
pub use range::{Range, TOO_LARGE};
pub use term::{Condition, Knowledge, Term};

use crate::notation::{Line, Order, Shape};
use crate::Error;

/// Values are numbered in the order in which they are read.
pub type ValueId = usize;
pub type ListId = usize;
pub type SumId = usize;
pub type CheckId = usize;

#[derive(Default)]
pub struct Plan {
    pub steps: Vec<Step>,
    pub values: Vec<Value>,
    pub lists: Vec<List>,
    pub sums: Vec<Sum>,
    pub checks: Vec<Check>,
    /// The list of tests.
    pub tests: Option<ListId>,
    /// Whether any value decides a length, apart from the number of tests.
    pub has_lengths: bool,
    /// The names of a call's arguments, in the order of the call.
    pub arguments: Vec<String>,
    pub unread: Vec<String>,
    pub missing: Vec<Error>,
}

pub enum Step {
    Value(ValueId),
    /// A fixed word, and its line in the format.
    Word(String, usize),
    EndOfLine,
    List(ListId),
    /// Each option starts with a word of its own.
    OneOf(Vec<(String, Vec<Step>)>),
    /// The argument at this position of the call.
    Argument(usize, Vec<Step>),
    /// The values of one item of an argument's list, in brackets of their own.
    Row(Vec<ValueId>),
}

pub struct Value {
    pub name: String,
    pub line: usize,
    pub role: Role,
    pub kind: Kind,
    pub place: Place,
    /// A range that holds the value in every valid input. For a string, this is about its length, and for a
    /// decimal it is in units of the last place.
    pub range: Range,
    /// Whether the rules leave a bound open. The range then has a bound that is only for generating.
    pub is_open: bool,
    /// Whether it decides how long something is.
    pub is_size: bool,
    /// The checks whose last value this is.
    pub checks: Vec<CheckId>,
    /// The sums whose term is known once this value is.
    pub sums: Vec<SumId>,
    pub order: Option<(Order, Origin)>,
    /// The limits that other values put on this one.
    pub bounds: Vec<Bound>,
    /// The other checks that the generator must think of when it draws this value.
    pub concerns: Vec<CheckId>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Written,
    /// The `i` of `i = 1..n`.
    Index,
    /// A length that the input does not write.
    Length(Measure),
}

/// Where the checker finds a length that is not written.
#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    /// The lines that are left.
    Lines,
    /// The words that are left on the line, in groups of this many.
    Words(usize),
    /// The list that comes next in an argument.
    NextList,
    /// The first list at this depth of an argument, which has `shift` more items than the value says.
    Argument { position: usize, depth: usize, shift: i128 },
}

#[derive(Clone, PartialEq)]
pub enum Kind {
    Integer,
    Boolean,
    Decimal { places: u32, is_exact: bool },
    Text(Text),
}

#[derive(Clone, PartialEq)]
pub enum Text {
    Any,
    Letters(Vec<char>),
    Words(Vec<String>),
    /// A positive integer of any length.
    Bignum,
}

/// The lists that something is inside, with the outermost first, and the option of a `one of`.
#[derive(Clone, Default, PartialEq)]
pub struct Place {
    pub lists: Vec<ListId>,
    /// The line of the option.
    pub option: Option<usize>,
}

/// A rule as the user wrote it.
#[derive(Clone)]
pub struct Origin {
    pub line: usize,
    pub text: String,
}

pub struct List {
    pub line: usize,
    pub place: Place,
    pub count: Term,
    /// The index, and its first value.
    pub index: Option<(ValueId, Term)>,
    pub body: Vec<Step>,
    pub is_binary_tree: bool,
    /// Groups of values that no two passes may share.
    pub distinct: Vec<(Vec<ValueId>, Origin)>,
    pub graph: Option<Graph>,
    /// The sums that start and end with this list.
    pub sums: Vec<SumId>,
}

pub struct Graph {
    pub shape: Shape,
    pub ends: [ValueId; 2],
    pub first: Term,
    pub last: Term,
    pub origin: Origin,
}

pub struct Sum {
    pub term: Term,
    /// The lists that the sum runs over, with the outermost first.
    pub lists: Vec<ListId>,
    pub check: CheckId,
}

pub struct Check {
    pub condition: Condition,
    /// The values in the condition, and in its sum, in rising order.
    pub values: Vec<ValueId>,
    pub sum: Option<SumId>,
    pub origin: Origin,
}

#[derive(Clone, PartialEq)]
pub struct Bound {
    pub is_upper: bool,
    pub term: Term,
}

impl Plan {
    pub fn of(lines: &[Line]) -> Result<Self, Error> {
        let (mut plan, rules) = layout::lay_out(lines)?;
        rules.iter().try_for_each(|rule| plan.apply_kind(rule))?;
        plan.require_numbers_as_counts()?;
        rules.iter().try_for_each(|rule| plan.apply_rule(rule))?;
        plan.find_ranges()?;
        Ok(plan)
    }

    /// Whether a value can be used at a place that comes after it. The item of a list that has ended can be
    /// used in another list of the same length, where it stands for the item at the same position.
    fn is_visible(&self, id: ValueId, from: &Place) -> bool {
        let own = &self.values[id].place;
        let Some((&list, outer)) = own.lists.split_last() else {
            return own.option.is_none() || own.option == from.option;
        };
        let is_alongside = |&other: &ListId| {
            other == list || own.option.is_none() && self.lists[other].count == self.lists[list].count
        };
        (own.option.is_none() || own.option == from.option)
            && from.lists.starts_with(outer)
            && from.lists.get(outer.len()).is_some_and(is_alongside)
    }

    /// The value that counts the tests, if the input writes it.
    pub fn count_of_tests(&self) -> Option<ValueId> {
        match self.lists[self.tests?].count {
            Term::Value(id) if self.values[id].role == Role::Written => Some(id),
            _ => None,
        }
    }
}

impl List {
    /// Whether a rule keeps its passes from repeating a value, a row or an edge.
    pub fn keeps_apart(&self) -> bool {
        !self.distinct.is_empty()
            || self
                .graph
                .as_ref()
                .is_some_and(|it| matches!(it.shape, Shape::Simple | Shape::ConnectedSimple))
    }
}

impl Value {
    pub fn is_text(&self) -> bool {
        matches!(self.kind, Kind::Text(_))
    }

    /// The name of the number that stands for this value in a rule.
    pub fn label(&self) -> String {
        if self.is_text() {
            format!("|{}|", self.name)
        } else {
            self.name.clone()
        }
    }

    pub fn places(&self) -> u32 {
        match self.kind {
            Kind::Decimal { places, .. } => places,
            _ => 0,
        }
    }
}

/// Writes `digits` / 10^`places`.
pub fn decimal(digits: i128, places: u32) -> String {
    if places == 0 {
        return digits.to_string();
    }
    let (sign, unit, width) = (if digits < 0 { "-" } else { "" }, 10_i128.pow(places), places as usize);
    format!("{sign}{}.{:0width$}", digits.abs() / unit, digits.abs() % unit)
}
