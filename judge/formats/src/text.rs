//! Text as editors and shells save it.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Drops a byte order mark, and turns the UTF-16 that one announces into UTF-8.
/// Every other byte passes through untouched, valid UTF-8 or not.
pub fn decoded(raw: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(raw)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::empty(b"", b"")]
    #[case::one_byte(b"1", b"1")]
    #[case::not_utf8(b"\xE9\x00\r\n", b"\xE9\x00\r\n")]
    #[case::utf8_mark(b"\xEF\xBB\xBF1\xE9", b"1\xE9")]
    #[case::utf16_little_endian(b"\xFF\xFE1\x00\xE9\x00", "1é".as_bytes())]
    #[case::utf16_big_endian(b"\xFE\xFF\x001\x00\xE9", "1é".as_bytes())]
    fn only_a_byte_order_mark_changes_anything(#[case] raw: &[u8], #[case] expected: &[u8]) {
        let mut bytes = Vec::new();
        decoded(raw).read_to_end(&mut bytes).unwrap();
        assert_eq!(bytes, expected);
    }
}
