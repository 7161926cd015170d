//! What the setting `expect` holds a solution to.

use judge_core::grade::Verdict;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub enum Expected {
    /// AC on every case, or another verdict on at least one.
    Verdict(Verdict),
    /// Nothing is promised.
    Any,
}

impl Expected {
    pub const AC: Self = Self::Verdict(Verdict::AC);
}

impl TryFrom<String> for Expected {
    type Error = &'static str;

    fn try_from(word: String) -> Result<Self, Self::Error> {
        match serde_json::from_value(word.to_uppercase().into()) {
            Ok(verdict) if verdict != Verdict::JE => Ok(Self::Verdict(verdict)),
            _ if word.eq_ignore_ascii_case("any") => Ok(Self::Any),
            _ => Err("a verdict is one of AC, WA, TLE, MLE, OLE and RE, or `any`"),
        }
    }
}

impl From<Expected> for String {
    fn from(expected: Expected) -> Self {
        expected.to_string()
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Verdict(verdict) => verdict.fmt(formatter),
            Self::Any => formatter.pad("any"),
        }
    }
}
