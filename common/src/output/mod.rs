//! Buffered output.

mod debug;
#[cfg(feature = "local")]
mod draw;
#[cfg(test)]
mod tests;
mod wrappers;

use std::fmt;
use std::io::{self, ErrorKind, Write};

use crate::{Error, Grid};
#[cfg(feature = "local")]
pub use draw::draw;
pub use wrappers::{Fixed, Or, Packed, Shown, YesNo};

/// Buffered output, flushed when it is dropped. `write!` and `writeln!` work on it, with no result to check.
///
/// A closed pipe ends the process quietly, and any other failure [exits](Error::exit) with its cause.
/// Time is linear in the bytes printed.
///
/// ```
/// let mut text = Vec::new();
/// let mut out = common::Output::new(&mut text); // or `Output::stdout()`
/// out.println(("YES", -3));
/// out.print_all([1, 2, 3], " ");
/// out.print('x');
/// writeln!(out, " = {:.2}", 0.5);
/// drop(out);
/// assert_eq!(text, b"YES -3\n1 2 3\nx = 0.50\n");
/// ```
pub struct Output<'a> {
    sink: Box<dyn Write + 'a>,
    buffer: Vec<u8>,
}

impl<'a> Output<'a> {
    /// Writes to standard output.
    pub fn stdout() -> Self {
        Self::new(io::stdout())
    }

    /// Writes to a new file at `path`, and exits if it cannot be created.
    pub fn file(path: &str) -> Self {
        match std::fs::File::create(path) {
            Ok(file) => Self::new(file),
            Err(cause) => Error::new(format!("cannot create {path}: {cause}")).exit(),
        }
    }

    /// Writes to any sink, such as a `&mut Vec<u8>`.
    pub fn new(sink: impl Write + 'a) -> Self {
        Self { sink: Box::new(sink), buffer: Vec::new() }
    }

    /// Prints `value` alone.
    pub fn print(&mut self, value: impl Printable) {
        value.print_to(&mut self.buffer);
        if self.buffer.len() >= 1 << 16 {
            self.flush();
        }
    }

    /// Prints `value` and ends the line.
    pub fn println(&mut self, value: impl Printable) {
        self.print(value);
        self.buffer.push(b'\n');
    }

    /// Prints `values` with `separator` between them, and ends the line.
    pub fn print_all(&mut self, values: impl IntoIterator<Item = impl Printable>, separator: &str) {
        for (index, value) in values.into_iter().enumerate() {
            if index > 0 {
                separator.bytes().for_each(|byte| self.buffer.push(byte));
            }
            self.print(value);
        }
        self.buffer.push(b'\n');
    }

    /// Prints `bytes` as they are, such as a row of a `Grid<u8>`. A large slice is sent without a copy.
    pub fn print_bytes(&mut self, bytes: &[u8]) {
        if self.buffer.len() + bytes.len() < 1 << 15 {
            self.buffer.extend_from_slice(bytes);
        } else {
            self.flush();
            send(&mut self.sink, bytes);
        }
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: fmt::Arguments) {
        self.print(text);
    }

    /// Sends everything printed so far. In an interactive problem, call it after each query.
    pub fn flush(&mut self) {
        send(&mut self.sink, &self.buffer);
        self.buffer.clear();
    }
}

impl Drop for Output<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}

fn send(sink: &mut dyn Write, bytes: &[u8]) {
    match sink.write_all(bytes).and_then(|()| sink.flush()) {
        Ok(()) => {}
        Err(cause) if cause.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        Err(cause) => Error::new(format!("cannot write the output: {cause}")).exit(),
    }
}

/// A value that [`Output`] can print: any integer, a float, a `char`, a string, or a reference to
/// one of these. Tuples of up to four, slices and `Vec`s are printed with spaces between their values,
/// and a [`Grid`] as lines of those. Implement it to print a type of your own.
///
/// ```
/// struct Vertex(usize);
///
/// impl common::Printable for Vertex {
///     fn print_to(&self, text: &mut Vec<u8>) {
///         (self.0 + 1).print_to(text);
///     }
/// }
///
/// let mut text = Vec::new();
/// common::Output::new(&mut text).print(("path", vec![Vertex(0), Vertex(4)]));
/// assert_eq!(text, b"path 1 5");
/// ```
pub trait Printable {
    /// Appends the value's text.
    fn print_to(&self, text: &mut Vec<u8>);
}

/// `value` must come from an integer of at most 64 bits.
///
/// Its last eight digits are split into the bytes of a word: in two, in four, then in eight, where a multiplication
/// and a shift divide every part at once. To append the whole word and take back what is too much is faster than
/// a copy of varying length.
#[inline]
fn print_integer(value: i128, text: &mut Vec<u8>) {
    if value < 0 {
        text.push(b'-');
    }
    let value = value.unsigned_abs() as u64;
    let (high, low) = (value / 100_000_000, value % 100_000_000);
    let fours = (low / 10_000) | (low % 10_000) << 32;
    let hundreds = ((fours * 5243) >> 19) & 0x7F_0000_007F;
    let pairs = hundreds | (fours - 100 * hundreds) << 16;
    let tens = ((pairs * 103) >> 10) & 0xF_000F_000F_000F;
    let digits = tens | (pairs - 10 * tens) << 8;
    let mut zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
    if high > 0 {
        print_integer(high.into(), text);
        zeros = 0;
    }
    text.extend(((digits | 0x3030_3030_3030_3030) >> (8 * zeros)).to_le_bytes());
    text.truncate(text.len() - zeros);
}

macro_rules! printable {
    ($($T:ty $(where $($Item:ident)+)?),* => |$value:pat_param, $text:ident| $body:expr) => {$(
        impl<$($($Item: Printable),+)?> Printable for $T {
            #[inline]
            fn print_to(&self, $text: &mut Vec<u8>) {
                let $value = self;
                $body;
            }
        }
    )*};
}
printable!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize => |&n, text| print_integer(n as i128, text));
printable!(u128, i128, f32, f64, fmt::Arguments<'_> => |value, text| write!(text, "{value}").ok());
printable!(char => |value, text| text.extend(value.encode_utf8(&mut [0; 4]).bytes()));
printable!(str, String => |value, text| text.extend(value.as_bytes()));
printable!([T] where T, Vec<T> where T => |values, text| for (index, value) in values.iter().enumerate() {
    text.extend((index > 0).then_some(b' '));
    value.print_to(text);
});
printable!((A, B) where A B => |(a, b), text| {
    a.print_to(text);
    text.push(b' ');
    b.print_to(text);
});
printable!((A, B, C) where A B C => |(a, b, c), text| (a, (b, c)).print_to(text));
printable!((A, B, C, D) where A B C D => |(a, b, c, d), text| (a, (b, c, d)).print_to(text));

impl<T: Printable + ?Sized> Printable for &T {
    fn print_to(&self, text: &mut Vec<u8>) {
        T::print_to(self, text);
    }
}

impl<T: Printable> Printable for Grid<T> {
    fn print_to(&self, text: &mut Vec<u8>) {
        for row in 0..self.size().0 {
            text.extend((row > 0).then_some(b'\n'));
            self[row].print_to(text);
        }
    }
}
