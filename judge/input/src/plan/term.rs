//! Expressions and conditions whose names are resolved.

use super::{Range, SumId, ValueId};
use crate::notation::Operator;

#[derive(Clone, PartialEq)]
pub enum Term {
    Constant(i128),
    /// A number, or the length of a string.
    Value(ValueId),
    Sum(SumId),
    Absolute(Box<Term>),
    Binary(Operator, Box<Term>, Box<Term>),
}

/// What is known of the values at some moment.
pub trait Knowledge {
    fn value(&self, id: ValueId) -> Range;
    fn sum(&self, id: SumId) -> Range;
}

impl Term {
    /// Joins two terms. Two constants become one.
    pub fn with(self, operator: Operator, right: Self) -> Self {
        if let (Self::Constant(left), Self::Constant(right)) = (&self, &right) {
            let result = Range::only(*left).apply(operator, Range::only(*right));
            return Self::Constant(result.high);
        }
        Self::Binary(operator, Box::new(self), Box::new(right))
    }

    pub fn plus(self, number: i128) -> Self {
        match self {
            _ if number == 0 => self,
            Self::Binary(Operator::Add, left, right) if matches!(*right, Self::Constant(_)) => {
                left.with(Operator::Add, right.plus(number)).without_zero()
            }
            _ => self.with(Operator::Add, Self::Constant(number)),
        }
    }

    fn without_zero(self) -> Self {
        match self {
            Self::Binary(Operator::Add, left, right) if *right == Self::Constant(0) => *left,
            _ => self,
        }
    }

    /// A constant is subtracted by adding its negative, so that `n-1` has one form.
    pub fn minus(self, other: Self) -> Self {
        match other {
            Self::Constant(number) => self.plus(-number),
            _ => self.with(Operator::Subtract, other),
        }
    }

    /// The value and the constant, if the term is their sum.
    pub fn as_shifted_value(&self) -> Option<(ValueId, i128)> {
        match self {
            Self::Value(id) => Some((*id, 0)),
            Self::Binary(Operator::Add, left, right) => match (&**left, &**right) {
                (Self::Value(id), Self::Constant(shift)) => Some((*id, *shift)),
                _ => None,
            },
            _ => None,
        }
    }

    pub fn range(&self, known: &impl Knowledge) -> Range {
        match self {
            Self::Constant(number) => Range::only(*number),
            Self::Value(id) => known.value(*id),
            Self::Sum(id) => known.sum(*id),
            Self::Absolute(inner) => inner.range(known).absolute(),
            Self::Binary(operator, left, right) => left.range(known).apply(*operator, right.range(known)),
        }
    }

    /// The values in the term, without those inside a sum.
    pub fn values(&self) -> Vec<ValueId> {
        match self {
            Self::Constant(_) | Self::Sum(_) => Vec::new(),
            Self::Value(id) => vec![*id],
            Self::Absolute(inner) => inner.values(),
            Self::Binary(_, left, right) => [left.values(), right.values()].concat(),
        }
    }
}

pub enum Condition {
    AtMost(Term, Term),
    Equal(Term, Term),
    Unequal(Term, Term),
    Prime(Term),
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

impl Condition {
    /// How much room the left side has to rise, and to fall, before the condition cannot be true.
    pub fn room(&self, known: &impl Knowledge) -> Option<[i128; 2]> {
        let (Self::AtMost(left, right) | Self::Equal(left, right)) = self else { return None };
        let (left, right) = (left.range(known), right.range(known));
        Some([right.high - left.low, if matches!(self, Self::Equal(..)) { left.high - right.low } else { 0 }])
    }

    /// Whether the condition can be true. The answer is exact if every value is known.
    pub fn may_hold(&self, known: &impl Knowledge) -> bool {
        match self {
            Self::AtMost(left, right) => left.range(known).low <= right.range(known).high,
            Self::Equal(left, right) => !left.range(known).within(right.range(known)).is_empty(),
            Self::Unequal(left, right) => {
                let left = left.range(known);
                left.single().is_none() || left != right.range(known)
            }
            Self::Prime(term) => term.range(known).single().is_none_or(is_prime),
            Self::All(conditions) => conditions.iter().all(|it| it.may_hold(known)),
            Self::Any(conditions) => conditions.iter().any(|it| it.may_hold(known)),
        }
    }
}

/// The Miller-Rabin test, which is exact with these bases, and with four of them for a small number. A number of over 64 bits does not count as prime.
fn is_prime(number: i128) -> bool {
    const BASES: [u128; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    let Ok(number @ 2..) = u64::try_from(number).map(u128::from) else { return false };
    if let Some(&base) = BASES.iter().find(|&&base| number % base == 0) {
        return number == base;
    }
    let twos = (number - 1).trailing_zeros();
    let odd = (number - 1) >> twos;
    let needed = if number < 3_215_031_751 { 4 } else { BASES.len() };
    BASES[..needed].iter().all(|base| {
        let step = |power: u128, bit: u32| match (power * power % number, odd >> bit & 1) {
            (square, 0) => square,
            (square, _) => square * base % number,
        };
        let start = (0..=odd.ilog2()).rev().fold(1, step);
        let mut squares = std::iter::successors(Some(start), |it| Some(it * it % number)).take(twos as usize);
        start == 1 || squares.any(|square| square == number - 1)
    })
}
