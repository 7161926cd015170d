//! The types that [`Output`](crate::Output) prints as they are.

use std::io::Write;

use crate::Grid;

/// A value that [`Output`](crate::Output) can print: any integer, a float, a `char`, a string, or a reference to
/// one of these. Tuples of up to five, arrays, slices and `Vec`s are printed with spaces between their values,
/// and a [`Grid`] as lines of those. Implement it to print a type of your own.
///
/// ```
/// struct Percent(u32);
///
/// impl common::Printable for Percent {
///     fn print_to(&self, text: &mut Vec<u8>) {
///         self.0.print_to(text);
///         text.push(b'%');
///     }
/// }
///
/// let mut text = Vec::new();
/// common::Output::new(&mut text).print(("shares", [Percent(60), Percent(40)]));
/// assert_eq!(text, b"shares 60% 40%");
/// ```
#[cfg_attr(
    all(feature = "local", has_diagnostic_attribute),
    diagnostic::on_unimplemented(
        message = "`Output` cannot print `{Self}`; if it implements `Display`, wrap it in `Shown`",
        label = "try `Shown(value)`",
        note = "for an `Option` there is `Or(value, -1)`, and for a `bool` there is `YesNo(value)`"
    )
)]
pub trait Printable {
    /// Appends the value's text.
    fn print_to(&self, text: &mut Vec<u8>);
}

/// The four digits of each number below 10,000, one in each byte, with the first in the lowest.
static DIGITS: [u32; 10_000] = {
    let (mut table, mut n) = ([0; 10_000], 1);
    while n < 10_000 {
        table[n] = table[n / 10] >> 8 | (n as u32 % 10) << 24;
        n += 1;
    }
    table
};

/// Prints `value`. If it has fewer than eight digits, zeros fill it up to `width`, which is from 1 to 8.
///
/// The last eight digits are made in one word. Appending the whole word and then taking back its unused bytes
/// is faster than a copy of varying length.
#[inline(always)]
fn print_digits(value: u128, width: u32, text: &mut Vec<u8>) {
    if value >= 100_000_000 {
        return print_long(value, text);
    }
    let digits = DIGITS[value as usize / 10_000] as u64 | (DIGITS[value as usize % 10_000] as u64) << 32;
    let zeros = (digits | 1 << (64 - 8 * width)).trailing_zeros() as usize / 8;
    text.extend(((digits | 0x3030_3030_3030_3030) >> (8 * zeros)).to_le_bytes());
    text.truncate(text.len() - zeros);
}

/// Prints a value of more than eight digits. Dividing 128 bits is slow, so that is done only if 64 are too few.
fn print_long(value: u128, text: &mut Vec<u8>) {
    const SPLIT: u64 = 10u64.pow(16);
    let high = u64::try_from(value).map_or_else(|_| value / SPLIT as u128, |value| (value / SPLIT).into());
    let low = (value - high * SPLIT as u128) as u64;
    if high > 0 {
        print_digits(high, 1, text);
    }
    print_digits((low / 100_000_000).into(), if high > 0 { 8 } else { 1 }, text);
    print_digits((low % 100_000_000).into(), 8, text);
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
printable!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize => |&n, text| {
    text.extend((n < Self::default()).then_some(b'-'));
    print_digits(n.abs_diff(0) as _, 1, text)
});
printable!(f32, f64, std::fmt::Arguments<'_> => |value, text| write!(text, "{value}").ok());
printable!(char => |&value, text| match value {
    ..='\x7F' => text.push(value as u8),
    _ => text.extend(value.encode_utf8(&mut [0; 4]).bytes()),
});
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
printable!((A, B, C, D) where A B C D => |(a, b, c, d), text| (a, b, (c, d)).print_to(text));
printable!((A, B, C, D, E) where A B C D E => |(a, b, c, d, e), text| (a, b, (c, d, e)).print_to(text));

impl<T: Printable, const N: usize> Printable for [T; N] {
    fn print_to(&self, text: &mut Vec<u8>) {
        self[..].print_to(text);
    }
}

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
