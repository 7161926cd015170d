//! Messages between `judge` and a running kit: lists of byte strings over its standard streams.

use std::io::{self, BufRead, Read, Write};

pub const SERVE: &str = "serve";
pub const INTERACT: &str = "interact";

/// `group` → whether there is a generator, a brute force, a checker and an interactor; then the brute force's reach.
pub const DESCRIBE: &[u8] = b"describe";
/// `group` → a line of `tool folder` for each tool that was registered, whatever the group.
pub const OUTLINE: &[u8] = b"outline";
/// `group, recipe` → `input, [largest size, sum of the sizes, within the brute force's reach]`.
pub const GENERATE: &[u8] = b"generate";
/// As [`GENERATE`], with the tape as a third field.
pub const RECORD: &[u8] = b"record";
/// `group, input` → `answer`.
pub const BRUTE: &[u8] = b"brute";
/// `group, input's path, output's path, answer's path` → the score as text, if there is one. The last path is empty if
/// no answer is known.
pub const CHECK: &[u8] = b"check";

/// A reply starts with one of these four.
pub const DONE: &[u8] = b"done";
pub const WRONG: &[u8] = b"wrong";
pub const DECLINED: &[u8] = b"declined";
pub const BROKEN: &[u8] = b"broken";

/// A kit's interactor sends this byte to end the solution's input. It never occurs in UTF-8. The byte is
/// needed because std cannot close standard output, and the interactor must keep running to read the rest of
/// the solution's output.
pub const END_OF_DIALOGUE: u8 = 0xFF;
/// What an interactor says if it is still the template's `todo!()`.
pub const UNWRITTEN: &str = "it is not written yet in kit.rs";

/// The first byte of a message. Anything that a kit prints between messages is skipped.
const START: u8 = 0xFF;

pub fn send(stream: &mut impl Write, fields: &[&[u8]]) -> io::Result<()> {
    let mut message = vec![START, fields.len() as u8];
    for field in fields {
        message.extend((field.len() as u64).to_le_bytes());
        message.extend(*field);
    }
    stream.write_all(&message)?;
    stream.flush()
}

pub fn receive(stream: &mut impl BufRead) -> io::Result<Vec<Vec<u8>>> {
    stream.skip_until(START)?;
    let [count] = read_array(stream)?;
    (0..count).map(|_| read_field(stream)).collect()
}

fn read_field(stream: &mut impl Read) -> io::Result<Vec<u8>> {
    let length = u64::from_le_bytes(read_array(stream)?);
    let mut field = Vec::new();
    if stream.take(length).read_to_end(&mut field)? as u64 != length {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    Ok(field)
}

fn read_array<const N: usize>(stream: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    stream.read_exact(&mut bytes).map(|()| bytes)
}

pub fn pack(numbers: &[u64]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

pub fn unpack(field: &[u8]) -> Vec<u64> {
    field.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect()
}
