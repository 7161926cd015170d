//! Reads a LeetCode case as calls of the solution's methods, and reads the answer as values of their result
//! types.

mod drawing;
#[cfg(test)]
mod tests;

use crate::cases::text;
use crate::compare::{Answer, Comparison, Remedy};
use crate::excerpt;
use crate::show::printable;
use leetcode_driver::run::{read_text, Call, Item, Literal, Type};
pub use leetcode_driver::run::{Fault, Interface};
use std::path::Path;

/// The error that LeetCode allows in a floating-point answer.
const TOLERANCE: f64 = 1e-5;
/// LeetCode prints a floating-point answer with this many decimal places, whatever error the statement allows.
const PLACES: usize = 5;
const ROUNDING: f64 = 0.5e-5;
const SHOWN_CALLS: usize = 10;
const SHOWN_CHARACTERS: usize = 200;

/// Reads a case's file or a solution's output. A file over the size limit is an error.
pub fn read(path: &Path) -> Result<String, String> {
    read_text(text::open(path).map_err(|error| format!("{error:#}"))?)
}

/// Explains why the case in these files cannot be judged, or returns `None` if the case is valid.
pub fn fault_in(interface: &Interface, input: &Path, answer: Option<&Path>) -> Option<String> {
    let in_input = |(Fault::Malformed(why) | Fault::PastTypes(why))| format!("in its input: {why}");
    let read_both = || {
        let text = Question::text(interface, input).map_err(in_input)?;
        let question = Question::new(interface, &text).map_err(in_input)?;
        let expected = answer.map(|file| question.expected(&read(file)?)).transpose();
        expected.map_err(|why| format!("in its answer: {why}"))
    };
    read_both().err()
}

/// The calls that one case makes.
pub struct Question<'a> {
    is_design: bool,
    calls: Vec<Call<'a>>,
}

/// A design problem has one value for each call. Any other problem has one value, or two values if the answer
/// has the form `2, nums = [1,2,_]`.
pub type Answers = Vec<Answer>;

/// A case's stored answer.
pub struct Expected {
    answers: Answers,
    is_rounded: bool,
}

pub struct Mismatch {
    pub message: String,
    /// The index of the value that differs.
    pub index: usize,
    pub remedy: Option<Remedy>,
}

impl<'a> Question<'a> {
    /// Reads `file` and rewrites plain input as literals, ready for [`Question::new`].
    pub fn text(interface: &Interface, file: &Path) -> Result<String, Fault> {
        read(file).and_then(|text| Ok(interface.in_literals(&text)?.into_owned())).map_err(Fault::Malformed)
    }

    pub fn new(interface: &'a Interface, text: &'a str) -> Result<Self, Fault> {
        let calls = interface.calls(text)?;
        Ok(Self { is_design: calls[0].is_in_design, calls })
    }

    /// Parses a stored answer. It may be a literal such as `[1,2]`, or plain text such as `1 2`.
    pub fn expected(&self, text: &str) -> Result<Expected, String> {
        let kind = self.answer_type();
        let opens_literal = |kind: &Type| match text.trim_start().chars().next() {
            Some('[') => kind.inner().is_some(),
            first => {
                first == Some('"') || kind.inner().is_none() && !matches!(kind.item, Item::Char | Item::Text)
            }
        };
        let answers = self.answers(text).or_else(|why| {
            let plain =
                kind.filter(|kind| !opens_literal(kind)).and_then(|kind| kind.plain_answer(text).ok());
            plain.and_then(|literal| self.answers(&literal).ok()).ok_or(why)
        })?;
        let places = |fraction: &str| fraction.bytes().take_while(u8::is_ascii_digit).count();
        let is_rounded = text.contains('.') && text.split('.').skip(1).all(|it| places(it) == PLACES);
        Ok(Expected { answers, is_rounded })
    }

    pub fn answers(&self, text: &str) -> Result<Answers, String> {
        let method = self.calls[0].method;
        let kept = method.kept().filter(|_| !self.is_design);
        let values = Literal::sequence(text, 1 + usize::from(kept.is_some()))?;
        let &(_, first) = values.first().ok_or("it is empty")?;
        if self.is_design {
            let results = first.items().filter(|results| results.clone().count() == self.calls.len());
            let results = results.ok_or(format!("it is no list of {} results", self.calls.len()))?;
            return self
                .calls
                .iter()
                .zip(results)
                .map(|(call, it)| checked(call.method.result, it))
                .collect();
        }
        let is_no_node = first.is_null() && self.calls[0].answers_by_value();
        let mut answers = vec![checked(self.answer_type().filter(|_| !is_no_node), first)?];
        if let Some((index, &(_, list))) = kept.zip(values.get(1)) {
            let items = list.items().ok_or(format!("`{}` is no list", list.shown()))?;
            let items = items.take(first.text().parse().unwrap_or(0));
            let kind = method.parameters[index].kind.inner();
            answers.push(Answer::List(items.map(|item| checked(kind, item)).collect::<Result<_, _>>()?));
        }
        Ok(answers)
    }

    pub fn compare(&self, comparison: &Comparison, expected: Expected, actual: Answers) -> Option<Mismatch> {
        let absolute_tolerance = match (comparison.absolute_tolerance, comparison.relative_tolerance) {
            (None, None) => Some(TOLERANCE),
            (stated, _) if expected.is_rounded => Some(stated.unwrap_or_default() + ROUNDING),
            (stated, _) => stated,
        };
        let (comparison, mut actual) = (Comparison { absolute_tolerance, ..*comparison }, actual.into_iter());
        expected.answers.into_iter().enumerate().find_map(|(index, expected)| {
            let (difference, remedy) = match actual.next() {
                Some(actual) => comparison.difference(expected, actual)?,
                None => ("the output lacks them".to_owned(), None),
            };
            let subject = match (self.is_design, index) {
                (true, _) => format!("call {}, {}: ", index + 1, excerpt::cut(&self.call(index), 60)),
                (false, 0) => String::new(),
                (false, _) => "in the items kept, ".to_owned(),
            };
            Some(Mismatch { message: subject + &difference, index, remedy })
        })
    }

    /// The lines that show the input: its named arguments, or a design problem's calls. `differs` is the
    /// index of the call with the wrong result, which is the last call shown.
    pub fn shown(&self, differs: Option<usize>) -> Vec<String> {
        let Call { method, arguments, .. } = &self.calls[0];
        if !self.is_design {
            let named = method.parameters.iter().zip(arguments);
            return named
                .flat_map(|(it, &value)| lines(&format!("{} = ", it.name), value, Some(it.kind)))
                .collect();
        }
        let end = differs.map_or(self.calls.len().min(SHOWN_CALLS), |index| index + 1);
        let start = end.saturating_sub(SHOWN_CALLS - 1).max(1);
        let call = |index| {
            let (mark, width) = (if Some(index) == differs { '>' } else { ' ' }, end.to_string().len());
            line(&format!("{mark} {:width$} | {}", index + 1, self.call(index)))
        };
        let gap = |is_there: bool| is_there.then(|| "  …".to_owned());
        let rest = (start..end).map(call).chain(gap(end < self.calls.len()));
        [call(0)].into_iter().chain(gap(start > 1)).chain(rest).collect()
    }

    /// The lines that show an answer, or `None` if the answer is not made of literals.
    pub fn shown_answer(&self, text: &str) -> Option<Vec<String>> {
        match Literal::sequence(text, 2).ok()?[..] {
            [(_, only)] => Some(lines("", only, self.answer_type())),
            [(_, count), (Some(name), list)] => {
                Some(lines(&format!("{}, {name} = ", count.text()), list, None))
            }
            _ => None,
        }
    }

    /// Returns `None` for a design problem, where each call has its own result type.
    fn answer_type(&self) -> Option<Type> {
        match &self.calls[0] {
            _ if self.is_design => None,
            call if call.answers_by_value() => Some(Type::VALUE),
            call => call.method.answer(),
        }
    }

    fn call(&self, index: usize) -> String {
        let Call { method, arguments, .. } = &self.calls[index];
        let owner = if index == 0 { format!("{}::", method.owner) } else { String::new() };
        let arguments: Vec<String> = arguments.iter().copied().map(compact).collect();
        format!("{owner}{}({})", method.name, arguments.join(", "))
    }
}

/// Converts a literal to an answer of type `kind`. If `kind` is `None`, the call returns nothing and the
/// literal must be `null`. A value that is too large for its type is no error here: no output will match it.
fn checked(kind: Option<Type>, literal: Literal) -> Result<Answer, String> {
    match kind {
        Some(kind) => kind.check(literal, &mut None).map(|()| typed(kind, literal)),
        None if literal.is_null() => Ok(Answer::Exact("null".to_owned())),
        None => Err(format!("it has `{}` for a call that returns nothing", literal.shown())),
    }
}

fn typed(kind: Type, literal: Literal) -> Answer {
    let word = literal.text();
    if let Some((inner, items)) = kind.inner().zip(literal.items()) {
        let mut items: Vec<Answer> = items.map(|item| typed(inner, item)).collect();
        while items.pop_if(|last| matches!(last, Answer::Exact(word) if word == "null")).is_some() {}
        return if kind.depth == 0 { Answer::Nodes(items) } else { Answer::List(items) };
    }
    match kind.item {
        Item::Float(_) => Answer::Float(word.parse().unwrap_or(f64::NAN)),
        Item::Char | Item::Text => Answer::Text(literal.string().unwrap_or_default()),
        Item::Integer { is_signed, bits, .. } => {
            Answer::Exact(literal.integer(is_signed, bits).map_or(word.to_owned(), |it| it.to_string()))
        }
        Item::Bool | Item::List | Item::Tree => Answer::Exact(word.to_lowercase()),
    }
}

fn compact(literal: Literal) -> String {
    let mut text = String::new();
    literal.write(&mut text);
    text
}

fn line(text: &str) -> String {
    printable(excerpt::cut(text, SHOWN_CHARACTERS))
}

/// Shows a value after its `label`. A small tree is also drawn below that line.
fn lines(label: &str, literal: Literal, kind: Option<Type>) -> Vec<String> {
    let drawing = kind.filter(|kind| kind.is_tree()).and_then(|_| drawing::tree(literal));
    [line(&format!("{label}{}", compact(literal)))].into_iter().chain(drawing.unwrap_or_default()).collect()
}
