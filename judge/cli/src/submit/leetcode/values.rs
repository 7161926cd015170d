//! The types that an adapter can take and return, and a case's text as values of them. Each value comes
//! out as the driver would write it.

use super::driver::show;
use anyhow::{bail, ensure, Context, Result};
use std::str::SplitWhitespace;

#[derive(Debug, PartialEq)]
pub enum Type {
    Integer { name: String, least: i128, most: i128 },
    Float,
    Bool,
    Char,
    String,
    List(Box<Type>),
}

impl Type {
    /// From its spelling without spaces, as in `Vec<Vec<i32>>`.
    pub fn parse(spelled: &str) -> Option<Self> {
        if let Some(item) = spelled.strip_prefix("Vec<").and_then(|rest| rest.strip_suffix('>')) {
            return Some(Self::List(Box::new(Self::parse(item)?)));
        }
        Some(match spelled {
            "f32" | "f64" => Self::Float,
            "bool" => Self::Bool,
            "char" => Self::Char,
            "String" => Self::String,
            _ => {
                let (sign, width) = spelled.split_at_checked(1)?;
                let bits = match width {
                    "size" => usize::BITS,
                    "8" | "16" | "32" | "64" | "128" => width.parse().ok()?,
                    _ => return None,
                };
                let (least, most) = match sign {
                    "i" => (i128::MIN >> (128 - bits), i128::MAX >> (128 - bits)),
                    "u" => (0, i128::MAX >> 127_u32.saturating_sub(bits)),
                    _ => return None,
                };
                Self::Integer { name: spelled.to_owned(), least, most }
            }
        })
    }

    /// What its lists, however nested, hold.
    pub fn scalar(&self) -> &Self {
        match self {
            Self::List(item) => item.scalar(),
            scalar => scalar,
        }
    }

    /// Takes one value in LeetCode's notation off the front of `text`.
    pub fn take_literal(&self, text: &mut &str) -> Result<String> {
        *text = text.trim_start();
        match self {
            Self::List(item) => {
                ensure!(skip(text, '['), "a list must start with `[`");
                let mut items = Vec::new();
                while !skip(text, ']') {
                    ensure!(
                        items.is_empty() || skip(text, ','),
                        "a list must go on with `,` or end with `]`"
                    );
                    items.push(item.take_literal(text)?);
                }
                Ok(list(&items))
            }
            Self::Char | Self::String => {
                let mut strings = serde_json::Deserializer::from_str(text).into_iter::<String>();
                let string =
                    strings.next().and_then(Result::ok).context("a string must be in double quotes")?;
                *text = &text[strings.byte_offset()..];
                self.word(&string)
            }
            _ => {
                let end = text.find(|c: char| c.is_whitespace() || matches!(c, ',' | ']'));
                let (word, rest) = text.split_at(end.unwrap_or(text.len()));
                *text = rest;
                self.word(word)
            }
        }
    }

    /// Takes one value off plain input, where a list is `n` and then `n` values, and a grid `n` and then `n` rows.
    pub fn take_words(&self, words: &mut SplitWhitespace) -> Result<String> {
        let side = match self {
            Self::List(_) => next(words)?.parse().context("a list must start with its length")?,
            _ => 0,
        };
        self.take_square(side, words)
    }

    fn take_square(&self, side: usize, words: &mut SplitWhitespace) -> Result<String> {
        match self {
            Self::List(item) => {
                Ok(list(&(0..side).map(|_| item.take_square(side, words)).collect::<Result<Vec<_>>>()?))
            }
            _ => self.word(next(words)?),
        }
    }

    /// An answer as a program prints it: a list as its words, and a list of lists a line each.
    pub fn plain_answer(&self, text: &str) -> Result<String> {
        let Self::List(item) = self else { return self.word(text.trim_end_matches('\n')) };
        let items: Result<Vec<_>> = match **item {
            Self::List(_) => text.lines().map(|line| item.plain_answer(line)).collect(),
            _ => text.split_whitespace().map(|word| item.word(word)).collect(),
        };
        Ok(list(&items?))
    }

    fn word(&self, word: &str) -> Result<String> {
        let shown = || word.chars().take(24).collect::<String>();
        match self {
            Self::Integer { name, least, most } => {
                let number = word.parse().ok().filter(|number| (least..=most).contains(&number));
                number
                    .map(|number: i128| show(&number))
                    .with_context(|| format!("`{}` is no {name}", shown()))
            }
            Self::Float => word
                .parse()
                .map(|number: f64| show(&number))
                .with_context(|| format!("`{}` is no number", shown())),
            Self::Bool if matches!(word, "true" | "false") => Ok(word.to_owned()),
            Self::Char if word.chars().count() == 1 => Ok(show(&word.to_owned())),
            Self::String => Ok(show(&word.to_owned())),
            Self::Bool => bail!("`{}` is no bool", shown()),
            Self::Char => bail!("`{}` is no char", shown()),
            Self::List(_) => bail!("`{}` is no list", shown()),
        }
    }
}

/// Passes over white space and `mark`, if that is next.
pub fn skip(text: &mut &str, mark: char) -> bool {
    text.trim_start().strip_prefix(mark).map(|rest| *text = rest).is_some()
}

fn next<'a>(words: &mut SplitWhitespace<'a>) -> Result<&'a str> {
    words.next().context("it has too few values")
}

fn list(items: &[String]) -> String {
    format!("[{}]", items.join(","))
}
