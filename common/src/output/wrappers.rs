//! Wrappers that say how to print a value. Each fits wherever a [`Printable`] does: in a tuple, or in `print_all`.

use std::fmt::Display;

use crate::{Grid, OneBased, Parsed, Printable};

/// Prints `YES` or `NO`.
#[derive(Clone, Copy, Debug)]
pub struct YesNo(pub bool);

impl YesNo {
    /// `Yes` or `No`, as AtCoder writes them.
    pub fn title_case(self) -> &'static str {
        ["No", "Yes"][usize::from(self.0)]
    }
}

impl Printable for YesNo {
    fn print_to(&self, text: &mut Vec<u8>) {
        ["NO", "YES"][usize::from(self.0)].print_to(text);
    }
}

/// Prints a float to this many decimal places. A negative float that rounds to zero is printed without its minus.
#[derive(Clone, Copy, Debug)]
pub struct Fixed(pub f64, pub usize);

impl Printable for Fixed {
    fn print_to(&self, text: &mut Vec<u8>) {
        let start = text.len();
        format_args!("{:.*}", self.1, self.0).print_to(text);
        if text[start] == b'-' && text[start + 1..].iter().all(|byte| b"0.".contains(byte)) {
            text.remove(start);
        }
    }
}

/// Prints what an `Option` holds, or else the second value: `Or(distance, -1)`, `Or(path, "IMPOSSIBLE")`.
#[derive(Clone, Copy, Debug)]
pub struct Or<T, U>(pub Option<T>, pub U);

impl<T: Printable, U: Printable> Printable for Or<T, U> {
    #[inline]
    fn print_to(&self, text: &mut Vec<u8>) {
        match &self.0 {
            Some(value) => value.print_to(text),
            None => self.1.print_to(text),
        }
    }
}

/// Prints any type that implements `Display`.
#[derive(Clone, Copy, Debug)]
pub struct Shown<T>(pub T);

impl<T: Display> Printable for Shown<T> {
    fn print_to(&self, text: &mut Vec<u8>) {
        format_args!("{}", self.0).print_to(text);
    }
}

impl Printable for OneBased {
    #[inline]
    fn print_to(&self, text: &mut Vec<u8>) {
        (self.0 + 1).print_to(text);
    }
}

impl<T: Display> Printable for Parsed<T> {
    fn print_to(&self, text: &mut Vec<u8>) {
        Shown(&self.0).print_to(text);
    }
}

/// Prints a grid of bytes or of `char`s as a map, in rows such as `#..#`.
#[derive(Clone, Copy, Debug)]
pub struct Packed<'a, T>(pub &'a Grid<T>);

impl Printable for Packed<'_, u8> {
    fn print_to(&self, text: &mut Vec<u8>) {
        for row in 0..self.0.size().0 {
            text.extend((row > 0).then_some(b'\n'));
            text.extend_from_slice(&self.0[row]);
        }
    }
}

impl Printable for Packed<'_, char> {
    fn print_to(&self, text: &mut Vec<u8>) {
        for row in 0..self.0.size().0 {
            text.extend((row > 0).then_some(b'\n'));
            self.0[row].iter().for_each(|cell| cell.print_to(text));
        }
    }
}
