//! Reading: the scanner's core, and the methods that other files add to it.

mod bit_text;
mod collections;
mod encoding;
mod integers;
mod lines;
mod literal;
mod readable;
mod scanner;
mod square;
#[cfg(test)]
mod tests;

pub use readable::Readable;
pub use scanner::Scanner;

/// The `N` bytes of `text` from `start`.
#[inline(always)]
fn bytes_at<const N: usize>(text: &[u8], start: usize) -> &[u8; N] {
    text[start..start + N].try_into().expect("the slice has N bytes")
}
