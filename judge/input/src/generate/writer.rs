//! Writes an input: words and lines for a program, or literals for a LeetCode call.

use crate::notation::Quoted;
use crate::plan::{decimal, Kind};

pub struct Writer {
    /// The names of the arguments, if the input is a call.
    names: Vec<String>,
    /// The text of each argument, or the one text of a program's input.
    texts: Vec<String>,
    current: usize,
}

impl Writer {
    pub fn new(names: &[String]) -> Self {
        Self { names: names.to_vec(), texts: vec![String::new(); names.len().max(1)], current: 0 }
    }

    pub fn finish(mut self) -> String {
        if !self.is_call() {
            return self.texts.remove(0);
        }
        let arguments = self.names.iter().zip(&self.texts).map(|(name, text)| format!("{name} = {text}"));
        arguments.collect::<Vec<_>>().join(", ") + "\n"
    }

    fn is_call(&self) -> bool {
        !self.names.is_empty()
    }

    pub fn mark(&self) -> (usize, usize) {
        (self.current, self.texts[self.current].len())
    }

    pub fn return_to(&mut self, (current, length): (usize, usize)) {
        self.current = current;
        self.texts[current].truncate(length);
    }

    pub fn start_argument(&mut self, position: usize) {
        self.return_to((position, 0));
    }

    /// The text, after the separator that its next item needs.
    fn separated(&mut self) -> &mut String {
        let (start, separator) = if self.is_call() { (b'[', ',') } else { (b'\n', ' ') };
        let text = &mut self.texts[self.current];
        if text.as_bytes().last().is_some_and(|&last| last != start) {
            text.push(separator);
        }
        text
    }

    pub fn word(&mut self, word: &str) {
        self.separated().push_str(word);
    }

    pub fn string(&mut self, string: &str) {
        if self.is_call() {
            self.word(&Quoted(string).to_string());
        } else {
            self.word(string);
        }
    }

    pub fn number(&mut self, number: i128, kind: &Kind) {
        match (kind, i64::try_from(number)) {
            (Kind::Boolean, _) => self.word(if number == 1 { "true" } else { "false" }),
            (&Kind::Decimal { places, is_exact: true }, _) => self.word(&decimal(number, places)),
            (&Kind::Decimal { places, .. }, _) => {
                self.word(decimal(number, places).trim_end_matches('0').trim_end_matches('.'));
            }
            // Sixty-four bits are much quicker to print.
            (_, Ok(narrow)) => self.word(itoa::Buffer::new().format(narrow)),
            (_, Err(_)) => self.word(&number.to_string()),
        }
    }

    pub fn end_line(&mut self) {
        self.texts[self.current].push('\n');
    }

    pub fn open_list(&mut self) {
        if self.is_call() {
            self.word("[");
        }
    }

    pub fn close_list(&mut self) {
        if self.is_call() {
            self.texts[self.current].push(']');
        }
    }
}
