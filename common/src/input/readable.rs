//! The types that [`Scanner::read`] returns.

use super::bytes_at;
use crate::digits::{combine, ONES};
use crate::{Error, Scanner};

/// A value that [`Scanner::read`] can return: any integer, a float, a word as a `String`, a one-letter word
/// as a `char`, and tuples of up to five of these. Implement it to read a type of your own.
///
/// ```
/// use common::{Error, Readable, Scanner};
///
/// struct Vertex(usize);
///
/// impl Readable for Vertex {
///     fn read_from(input: &mut Scanner) -> Result<Self, Error> {
///         Ok(Self(input.try_read::<usize>()? - 1))
///     }
/// }
///
/// let (Vertex(from), Vertex(to)) = Scanner::new(&b"1 5"[..]).read();
/// assert_eq!((from, to), (0, 4));
/// ```
pub trait Readable: Sized {
    /// Reads one value.
    fn read_from(input: &mut Scanner) -> Result<Self, Error>;
}

impl Scanner<'_> {
    /// Takes an integer that fits `T`, has at most 19 digits and lies wholly in the buffer.
    #[inline]
    fn short_integer<T: TryFrom<i128>>(&mut self) -> Option<T> {
        while self.buffer[self.start].is_ascii_whitespace() {
            self.step();
        }
        let text: &[u8; 24] = bytes_at(&self.buffer, self.start);
        // A minus becomes a leading zero.
        let sign = u64::from(T::try_from(-1).is_ok() && text[0] == b'-');
        let (mut value, mut end) =
            leading_digits(u64::from_le_bytes(*bytes_at(text, 0)) ^ (sign * u64::from(b'-' ^ b'0')));
        while (8..19).contains(&end) && text[end].is_ascii_digit() {
            (value, end) = (10 * value + u64::from(text[end] - b'0'), end + 1);
        }
        // `-0` is left to the standard parser, along with a lone minus.
        if end == 0 || !text[end].is_ascii_whitespace() || value < sign {
            return None;
        }
        let value = T::try_from(if sign == 1 { -i128::from(value) } else { value.into() }).ok()?;
        self.start += end;
        Some(value)
    }
}

/// The value and the count of the digits that `text` starts with, all eight bytes at once.
#[inline]
fn leading_digits(text: u64) -> (u64, usize) {
    let digits = text ^ (0x30 * ONES);
    let others = (digits.wrapping_add(6 * ONES) | digits) & (0xF0 * ONES);
    if others == 0 {
        return (combine(digits), 8);
    }
    let count = others.trailing_zeros() as usize / 8;
    (combine(digits << 8 << (56 - 8 * count)), count)
}

macro_rules! readable_integers {
    ($($T:ty)*) => {$(
        impl Readable for $T {
            #[inline]
            fn read_from(input: &mut Scanner) -> Result<Self, Error> {
                match input.short_integer() {
                    Some(value) => Ok(value),
                    None => input.parse(format_args!("an integer from {} to {}", Self::MIN, Self::MAX)),
                }
            }
        }
    )*};
}
readable_integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

macro_rules! readable_words {
    ($($T:ty: $expected:literal),*) => {$(
        impl Readable for $T {
            fn read_from(input: &mut Scanner) -> Result<Self, Error> {
                input.parse($expected)
            }
        }
    )*};
}
readable_words!(f32: "a number", f64: "a number", char: "one character", String: "a word");

macro_rules! readable_tuples {
    ($($($T:ident)+),*) => {$(
        impl<$($T: Readable),+> Readable for ($($T,)+) {
            fn read_from(input: &mut Scanner) -> Result<Self, Error> {
                Ok(($($T::read_from(input)?,)+))
            }
        }
    )*};
}
readable_tuples!(A B, A B C, A B C D, A B C D E);
