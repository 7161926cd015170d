//! The UTF-16 that PowerShell and Excel write. No judge sends it, so bundles leave this out.

use std::io::{self, Cursor, Read};

/// A source that is turned into UTF-8 if it starts with the byte order mark of UTF-16.
pub struct Decoded<'a> {
    source: Box<dyn Read + 'a>,
    /// Whether nothing has been read yet, so that the encoding is not known.
    is_new: bool,
}

impl<'a> Decoded<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self { source: Box::new(source), is_new: true }
    }
}

impl Read for Decoded<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if std::mem::take(&mut self.is_new) {
            self.source = as_utf8(std::mem::replace(&mut self.source, Box::new(io::empty())))?;
        }
        self.source.read(buffer)
    }
}

/// If the text is not UTF-16, this waits for its first byte only.
fn as_utf8<'a>(mut source: Box<dyn Read + 'a>) -> io::Result<Box<dyn Read + 'a>> {
    let mut head = Vec::new();
    source.by_ref().take(1).read_to_end(&mut head)?;
    if matches!(head[..], [0xFE | 0xFF]) {
        source.by_ref().take(1).read_to_end(&mut head)?;
    }
    let unit = match head[..] {
        [0xFF, 0xFE] => u16::from_le_bytes,
        [0xFE, 0xFF] => u16::from_be_bytes,
        [] => return Ok(Box::new(io::empty())),
        _ => return Ok(Box::new(Cursor::new(head).chain(source))),
    };
    source.read_to_end(&mut head)?;
    let units: Vec<u16> = head[2..].chunks(2).map(|pair| pair.try_into().map_or(0xFFFD, unit)).collect();
    Ok(Box::new(Cursor::new(String::from_utf16_lossy(&units))))
}
