//! `cfg` predicates, evaluated as far as the facts at hand allow.

use std::fmt;

use super::tokens::{comma_separated, Cursor, Token};

#[derive(Clone, PartialEq, Eq)]
pub enum Predicate {
    Option { name: String, value: Option<String> },
    Not(Box<Predicate>),
    All(Vec<Predicate>),
    Any(Vec<Predicate>),
}

/// Says whether an option is set, or `None` where only the judge's compiler can tell.
pub trait Facts {
    fn is_set(&self, name: &str, value: Option<&str>) -> Option<bool>;
}

/// An option as the compiler prints it.
pub fn spelled(name: &str, value: Option<&str>) -> String {
    value.map_or_else(|| name.to_owned(), |value| format!("{name}={value:?}"))
}

impl Predicate {
    /// `None` for anything else, such as a predicate with a macro's `$variable` in it.
    pub fn parse(tokens: &[Token]) -> Option<Self> {
        let (first, rest) = tokens.split_first()?;
        let name = first.name()?.to_owned();
        match rest {
            [] if matches!(first.text, "true" | "false") => Some(Self::constant(name == "true")),
            [] => Some(Self::Option { name, value: None }),
            [equals, value] if equals.text == "=" => {
                Some(Self::Option { name, value: Some(value.string_value()?) })
            }
            [group] if group.is_group('(') => {
                let mut parts =
                    comma_separated(&group.children).map(Self::parse).collect::<Option<Vec<_>>>()?;
                match first.text {
                    "all" => Some(Self::All(parts)),
                    "any" => Some(Self::Any(parts)),
                    "not" => Some(Self::Not(Box::new(parts.pop()?))),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn constant(value: bool) -> Self {
        if value {
            Self::All(Vec::new())
        } else {
            Self::Any(Vec::new())
        }
    }

    /// The truth of a predicate that has no options left in it.
    pub fn value(&self) -> Option<bool> {
        [true, false].into_iter().find(|&value| *self == Self::constant(value))
    }

    pub fn simplify(&self, facts: &impl Facts) -> Self {
        match self {
            Self::Option { name, value } => {
                facts.is_set(name, value.as_deref()).map_or_else(|| self.clone(), Self::constant)
            }
            Self::Not(inner) => {
                let inner = inner.simplify(facts);
                inner.value().map_or_else(|| Self::Not(Box::new(inner)), |value| Self::constant(!value))
            }
            Self::All(parts) | Self::Any(parts) => {
                let neutral = matches!(self, Self::All(_));
                let mut parts: Vec<_> = parts.iter().map(|part| part.simplify(facts)).collect();
                parts.retain(|part| part.value() != Some(neutral));
                match parts.len() {
                    _ if parts.iter().any(|part| part.value().is_some()) => Self::constant(!neutral),
                    1 => parts.remove(0),
                    _ if neutral => Self::All(parts),
                    _ => Self::Any(parts),
                }
            }
        }
    }
}

impl fmt::Display for Predicate {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let list = |parts: &[Self]| parts.iter().map(Self::to_string).collect::<Vec<_>>().join(", ");
        match self {
            Self::Option { name, value: None } => write!(formatter, "{name}"),
            Self::Option { name, value: Some(value) } => write!(formatter, "{name} = {value:?}"),
            Self::Not(inner) => write!(formatter, "not({inner})"),
            Self::All(parts) => write!(formatter, "all({})", list(parts)),
            Self::Any(parts) => write!(formatter, "any({})", list(parts)),
        }
    }
}

/// The predicate's tokens, if `cursor` is at the start of `cfg(…)`, `cfg!(…)` or `cfg_attr(…)`.
pub fn predicate_at<'t, 'a>(cursor: Cursor<'t, 'a>) -> Option<&'t [Token<'a>]> {
    let is_attribute = matches!(cursor.text(-1), "" | ",") && matches!(cursor.text(2), "" | ",");
    let arguments = match cursor.token().text {
        "cfg" if cursor.text(1) == "!" => cursor.macro_arguments()?,
        "cfg" | "cfg_attr" if is_attribute => cursor.at(1).filter(|group| group.is_group('('))?,
        _ => return None,
    };
    comma_separated(&arguments.children).next()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::{Facts, Predicate};
    use crate::syntax::tokens::lex;

    struct OnlyFast;

    impl Facts for OnlyFast {
        fn is_set(&self, name: &str, value: Option<&str>) -> Option<bool> {
            matches!(name, "test" | "feature").then_some(value == Some("fast"))
        }
    }

    #[rstest]
    #[case("not(test)", "all()")]
    #[case("any(test, unix)", "unix")]
    #[case("all(test, unix)", "any()")]
    #[case(r#"any(feature = "fast", windows)"#, "all()")]
    #[case(
        r#"all(feature = "fast", not(windows), target_os = "linux",)"#,
        r#"all(not(windows), target_os = "linux")"#
    )]
    fn only_what_is_unknown_remains(#[case] predicate: &str, #[case] expected: &str) {
        let predicate = Predicate::parse(&lex(predicate).unwrap()).unwrap();
        assert_eq!(predicate.simplify(&OnlyFast).to_string(), expected);
    }
}
