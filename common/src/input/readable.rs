//! The types that [`Scanner::read`] returns.

use crate::digits::{combine, ONES};
use crate::{Error, Scanner};

const POWERS: [u32; 9] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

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

/// An index that is counted from 0 in the program, and from 1 in the input and the output. A `0` is bad input.
///
/// ```
/// use common::{OneBased, Output, Scanner};
///
/// let OneBased(node) = Scanner::new(&b"3"[..]).read();
/// let mut text = Vec::new();
/// Output::new(&mut text).print_all([0, node].map(OneBased), " ");
/// assert_eq!((node, &text[..]), (2, &b"1 3\n"[..]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OneBased(pub usize);

impl Readable for OneBased {
    #[inline]
    fn read_from(input: &mut Scanner) -> Result<Self, Error> {
        let index = input.try_read::<usize>()?.checked_sub(1);
        index.map(Self).ok_or_else(|| Error::unexpected(input.line_number(), "an index counted from 1", b"0"))
    }
}

/// Reads a word as any type that implements `FromStr`. It is printed as its `Display` says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parsed<T>(pub T);

impl<T: std::str::FromStr> Readable for Parsed<T> {
    fn read_from(input: &mut Scanner) -> Result<Self, Error> {
        input.parse(format_args!("a value of type `{}`", std::any::type_name::<T>())).map(Self)
    }
}

/// Takes a plain integer that fits `T` and lies wholly in the buffer. Anything else is left to a slower way.
#[inline(always)]
fn integer<T: TryFrom<i128> + TryFrom<u128>>(input: &mut Scanner) -> Option<T> {
    while input.buffer[input.start].is_ascii_whitespace() {
        input.step();
    }
    let sign = usize::from(T::try_from(-1i128).is_ok() && input.buffer[input.start] == b'-');
    let text = &input.buffer[input.start + sign..][..43];
    let (mut value, mut end) = (0u128, 0);
    // Each round takes up to eight digits, and a wider type has more rounds. Many numbers end with their ninth or
    // tenth digit, so those two are taken singly, which is cheaper.
    for &start in &[0, 8, 9, 10, 18, 26, 34][..std::mem::size_of::<T>() / 4 + 3] {
        let digits = u64::from_le_bytes(text[start..][..8].try_into().ok()?) ^ (0x30 * ONES);
        if end != start || digits as u8 > 9 {
            break;
        }
        let count = ((digits.wrapping_add(6 * ONES) | digits) & (0xF0 * ONES)).trailing_zeros() as usize / 8;
        let (count, low) = match start {
            8 | 9 => (1, digits & 15),
            _ => (count, combine(digits << (64 - 8 * count))),
        };
        value = value.checked_mul(POWERS[count].into())?.checked_add(low.into())?;
        end = start + count;
    }
    let value = if sign == 0 {
        value.try_into().ok()?
    } else {
        0i128.checked_sub_unsigned(value)?.try_into().ok()?
    };
    if end == 0 || !text[end].is_ascii_whitespace() {
        return None;
    }
    input.start += sign + end;
    Some(value)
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
readable!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize => |input| match integer(input) {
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
            #[inline(always)]
            fn read_from(input: &mut Scanner) -> Result<Self, Error> {
                Ok(($($T::read_from(input)?,)+))
            }
        }
    )*};
}
readable_tuples!(A B, A B C, A B C D, A B C D E);
