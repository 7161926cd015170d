//! Buffered output.

mod debug;
#[cfg(feature = "local")]
mod draw;

use std::fmt;
use std::io::{self, ErrorKind, Write};

use crate::Error;
#[cfg(feature = "local")]
pub use draw::draw;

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
            self.print(if index == 0 { "" } else { separator });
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

/// A value that [`Output`] can print: any integer, a float, a `char`, a string, a reference to one of these,
/// and tuples of up to four, which are separated by spaces. Implement it to print a type of your own.
///
/// ```
/// struct Verdict(bool);
///
/// impl common::Printable for Verdict {
///     fn print_to(&self, text: &mut Vec<u8>) {
///         if self.0 { "YES" } else { "NO" }.print_to(text);
///     }
/// }
///
/// let mut text = Vec::new();
/// common::Output::new(&mut text).print((Verdict(true), 1));
/// assert_eq!(text, b"YES 1");
/// ```
pub trait Printable {
    /// Appends the value's text.
    fn print_to(&self, text: &mut Vec<u8>);
}

impl<T: Printable + ?Sized> Printable for &T {
    fn print_to(&self, text: &mut Vec<u8>) {
        T::print_to(self, text);
    }
}

impl Printable for str {
    fn print_to(&self, text: &mut Vec<u8>) {
        text.extend_from_slice(self.as_bytes());
    }
}

/// `value` must come from an integer of at most 64 bits.
fn print_integer(value: i128, text: &mut Vec<u8>) {
    let (mut magnitude, mut digits, mut start) = (value.unsigned_abs() as u64, [b'-'; 21], 21);
    while start == 21 || magnitude > 0 {
        start -= 1;
        digits[start] = b'0' + (magnitude % 10) as u8;
        magnitude /= 10;
    }
    text.extend_from_slice(&digits[start - usize::from(value < 0)..]);
}

macro_rules! printable {
    ($($T:ty),* => |$value:pat_param, $text:ident| $body:expr) => {$(
        impl Printable for $T {
            fn print_to(&self, $text: &mut Vec<u8>) {
                let $value = self;
                $body;
            }
        }
    )*};
}
printable!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize => |&n, text| print_integer(n as i128, text));
printable!(u128, i128, f32, f64, char, String, fmt::Arguments<'_> => |value, text| write!(text, "{value}").ok());

macro_rules! printable_tuples {
    ($($($T:ident $index:tt)+),*) => {$(
        impl<A: Printable, $($T: Printable),+> Printable for (A, $($T),+) {
            fn print_to(&self, text: &mut Vec<u8>) {
                self.0.print_to(text);
                $(text.push(b' '); self.$index.print_to(text);)+
            }
        }
    )*};
}
printable_tuples!(B 1, B 1 C 2, B 1 C 2 D 3);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Random;

    #[test]
    fn everything_arrives_in_order_as_the_standard_library_writes_it() {
        let (mut text, mut expected, mut random) = (Vec::new(), String::new(), Random::new(1));
        let mut out = Output::new(&mut text);
        for round in 0..9000 {
            let unsigned = random.bits() >> random.below(64);
            let signed = random.bits() as i64 >> random.below(64);
            out.println((unsigned, signed));
            let row = "#".repeat(if round % 4000 == 1 { 40_000 } else { 1 });
            out.print_bytes(row.as_bytes());
            expected += &format!("{unsigned} {signed}\n{row}");
        }
        out.print(((0, i64::MIN), u64::MAX, i128::MIN, 0.5));
        expected += &format!("0 {} {} {} 0.5", i64::MIN, u64::MAX, i128::MIN);
        drop(out);
        assert!(text == expected.as_bytes());
    }
}
