//! The types that [`Scanner::read`] returns.

use crate::digits::{combine, ONES};
use crate::{Error, Scanner};

const POWERS: [u64; 9] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

/// A value that [`Scanner::read`] can return: any integer, a float, a word as a `String` or a `Vec<char>`,
/// a one-letter word as a `char`, [`OneBased`], [`Parsed`], and tuples of up to five of these.
/// Implement it to read a type of your own.
///
/// ```
/// use common::{Error, OneBased, Parsed, Readable, Scanner};
///
/// struct Percent(f64);
///
/// impl Readable for Percent {
///     fn read_from(input: &mut Scanner) -> Result<Self, Error> {
///         Ok(Self(input.try_read::<f64>()? / 100.0))
///     }
/// }
///
/// let mut input = Scanner::new(&b"50 1 true ab"[..]);
/// let (Percent(chance), OneBased(node), Parsed::<bool>(is_open)) = input.read();
/// assert_eq!((chance, node, is_open), (0.5, 0, true));
/// assert_eq!(input.read::<Vec<char>>(), ['a', 'b']);
/// ```
pub trait Readable: Sized {
    /// Reads one value.
    fn read_from(input: &mut Scanner) -> Result<Self, Error>;
}

/// Reads an index counted from 1, and holds it counted from 0. A `0` is bad input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OneBased(pub usize);

impl Readable for OneBased {
    #[inline]
    fn read_from(input: &mut Scanner) -> Result<Self, Error> {
        let index = input.try_read::<usize>()?.checked_sub(1);
        index.map(Self).ok_or_else(|| Error::unexpected(input.line_number(), "an index counted from 1", b"0"))
    }
}

/// Reads a word as any type that implements `FromStr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parsed<T>(pub T);

impl<T: std::str::FromStr> Readable for Parsed<T> {
    fn read_from(input: &mut Scanner) -> Result<Self, Error> {
        input.parse(format_args!("a value of type `{}`", std::any::type_name::<T>())).map(Self)
    }
}

impl Scanner<'_> {
    /// Takes an integer that fits `T`, has at most 19 digits and lies wholly in the buffer.
    #[inline(always)]
    fn short_integer<T: TryFrom<i128>>(&mut self) -> Option<T> {
        while self.buffer[self.start].is_ascii_whitespace() {
            self.step();
        }
        let sign = usize::from(T::try_from(-1).is_ok() && self.buffer[self.start] == b'-');
        let text = &self.buffer[self.start + sign..][..32];
        let (mut value, mut end) = (0, 0);
        // Up to eight digits at once from the first and the eleventh. Many numbers end with the ninth or the
        // tenth, so those go singly, which is cheaper.
        for start in [0, 8, 9, 10, 18] {
            let digits = u64::from_le_bytes(text[start..][..8].try_into().ok()?) ^ (0x30 * ONES);
            if end != start || digits as u8 > 9 {
                break;
            }
            let count =
                ((digits.wrapping_add(6 * ONES) | digits) & (0xF0 * ONES)).trailing_zeros() as usize / 8;
            (value, end) = match start {
                0 | 10 => (value * POWERS[count] + combine(digits << (64 - 8 * count)), start + count),
                _ => (value * 10 + (digits & 15), start + 1),
            };
        }
        if end == 0 || !text[end].is_ascii_whitespace() {
            return None;
        }
        let value = T::try_from(value as i128 * (1 - 2 * sign as i128)).ok()?;
        self.start += sign + end;
        Some(value)
    }
}

macro_rules! readable {
    ($($T:ty),* => |$input:ident| $body:expr) => {$(
        impl Readable for $T {
            #[inline(always)]
            fn read_from($input: &mut Scanner) -> Result<Self, Error> {
                $body
            }
        }
    )*};
}
readable!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize => |input| match input.short_integer() {
    Some(value) => Ok(value),
    None => input.parse(format_args!("an integer from {} to {}", Self::MIN, Self::MAX)),
});
readable!(f32, f64 => |input| input.parse("a number"));
readable!(char => |input| input.parse("one character"));
readable!(String => |input| input.parse("a word"));
readable!(Vec<char> => |input| Ok(String::read_from(input)?.chars().collect()));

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
