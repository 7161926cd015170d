//! Byte order marks, and the UTF-16 that PowerShell and Excel write.

use std::io::{self, Cursor, Read};

/// `source` as UTF-8 with no byte order mark. Of plain text it waits for one byte only.
pub(super) fn as_utf8<'a>(mut source: Box<dyn Read + 'a>) -> io::Result<Box<dyn Read + 'a>> {
    let mut head = Vec::new();
    source.by_ref().take(1).read_to_end(&mut head)?;
    if matches!(head[..], [0xEF..=0xFF]) {
        source.by_ref().take(2).read_to_end(&mut head)?;
    }
    let unit = match head[..] {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        [0xEF, 0xBB, 0xBF] => return Ok(source),
        [] => return Ok(Box::new(io::empty())),
        _ => return Ok(Box::new(Cursor::new(head).chain(source))),
    };
    source.read_to_end(&mut head)?;
    let units: Vec<u16> = head[2..].chunks(2).map(|pair| pair.try_into().map_or(0xFFFD, unit)).collect();
    Ok(Box::new(Cursor::new(String::from_utf16_lossy(&units))))
}
