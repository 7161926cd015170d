//! Text as editors and shells save it.

use std::io::Read;

use anyhow::{anyhow, ensure, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The most that a kind of text may hold.
#[derive(Clone, Copy)]
pub(crate) struct Limit {
    pub mebibytes: u64,
    pub of: &'static str,
}

/// Drops a byte order mark, and turns the UTF-16 that one announces into UTF-8.
/// Every other byte passes through untouched, valid UTF-8 or not.
pub fn decoded(raw: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(raw)
}

/// A source file's text.
pub fn read_source(raw: impl Read) -> Result<String> {
    read_to_string(raw, Limit { mebibytes: 16, of: "a source file" })
}

/// Decodes a text that has to be parsed, and so held in memory. Its lines end in LF.
pub(crate) fn read_to_string(raw: impl Read, Limit { mebibytes, of }: Limit) -> Result<String> {
    let mut bytes = Vec::new();
    let length = decoded(raw).take((mebibytes << 20) + 1).read_to_end(&mut bytes)?;
    ensure!(!bytes.contains(&0), "it is neither text, a zip nor an .xlsx workbook");
    ensure!(length as u64 <= mebibytes << 20, "it is over {mebibytes} MiB, the limit for {of}");
    let text = String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = valid.split(|&byte| byte == b'\n').count();
        anyhow!("line {line} is not UTF-8: save the file as UTF-8")
    })?;
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text })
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
