//! Rewrites plain cases as literals. A plain case has no brackets or quotes, as on most other judges.

use super::literal::{is_space, split_word, start_of, write_list, write_string};
use super::{Interface, Item, Type};
use std::borrow::Cow;

impl Interface {
    /// Rewrites a plain input as literals, and leaves any other input unchanged. In a plain input, a list is
    /// `n` and then `n` values, and a grid is `n` and then `n` rows.
    pub fn in_literals<'a>(&self, input: &'a str) -> Result<Cow<'a, str>, String> {
        let parameters = &self.methods[0].parameters;
        let is_a_word = |kind: Type| kind.inner().is_none() && !matches!(kind.item, Item::Char | Item::Text);
        if self.is_design || parameters.iter().all(|it| is_a_word(it.kind)) || input.contains(['[', '=', '"'])
        {
            return Ok(input.into());
        }
        let (mut words, mut text) = (words(input), String::new());
        let mut next = || words.next().ok_or("it has too few values");
        for parameter in parameters {
            let side = parameter.kind.inner().map(|_| next()).transpose()?.map_or(Ok(0), str::parse);
            let side = side.map_err(|_| "a list must start with `[`, or with its length")?;
            parameter.kind.write_square(side, &mut next, &mut text)?;
            text.push('\n');
        }
        next().map_or(Ok(text.into()), |word| {
            Err(format!("it has too many values, from `{}` on", start_of(word)))
        })
    }
}

impl Type {
    /// Rewrites a plain answer as a literal. A list is written as words, and a list of lists as one line for
    /// each list.
    pub fn plain_answer(self, answer: &str) -> Result<String, String> {
        let (mut text, mut outcome) = (String::new(), Ok(()));
        let Some(inner) = self.inner() else {
            return self.write_word(answer.trim_end_matches('\n'), &mut text).map(|()| text);
        };
        let mut write = |part: &str, text: &mut String| match inner.plain_answer(part) {
            Ok(literal) => text.push_str(&literal),
            Err(why) => outcome = Err(why),
        };
        match inner.inner() {
            Some(_) => write_list(answer.lines(), &mut text, &mut write),
            None => write_list(words(answer), &mut text, &mut write),
        }
        outcome.map(|()| text)
    }

    fn write_square<'a>(
        self,
        side: usize,
        next: &mut impl FnMut() -> Result<&'a str, &'static str>,
        text: &mut String,
    ) -> Result<(), String> {
        let Some(inner) = self.inner() else { return self.write_word(next()?, text) };
        text.push('[');
        for _ in 0..side {
            inner.write_square(side, next, text)?;
            text.push(',');
        }
        text.push(']');
        Ok(())
    }

    fn write_word(self, word: &str, text: &mut String) -> Result<(), String> {
        match (self.item, split_word(word)) {
            (Item::Char | Item::Text, _) => write_string(word, text),
            (_, (word, "")) => text.push_str(word),
            _ => return Err(format!("`{}` is not one value", start_of(word))),
        }
        Ok(())
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_space).filter(|word| !word.is_empty())
}
