//! Finds which test is wrong, if the input starts with a count of tests and the answer has one line for each
//! test.

use crate::excerpt;
use anyhow::Result;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

pub struct WrongTest {
    /// The test's number, counted from 1.
    pub number: usize,
    pub count: usize,
    /// The test's lines of the input. This is empty unless the input's lines divide equally among the tests.
    pub input: Vec<String>,
}

/// `expected` and `output` are each a file, with the number of the line on which it first differs from the
/// other.
pub fn find(input: &Path, expected: (&Path, usize), output: (&Path, usize)) -> Result<Option<WrongTest>> {
    let mut text = BufReader::new(File::open(input)?);
    let mut first = Vec::new();
    text.by_ref().take(32).read_until(b'\n', &mut first)?;
    let count = str::from_utf8(&first).ok().and_then(|line| line.trim().parse().ok());
    let Some(count @ 2..) = count else { return Ok(None) };
    let rest = line_count(input)? - 1;
    if line_count(expected.0)? != count || rest < count {
        return Ok(None);
    }
    // An extra or missing token moves the first difference to the next line, in one of the two files only.
    let is_aligned = line_count(output.0)? == count;
    let number = if is_aligned { expected.1.min(output.1) } else { expected.1 };
    if number > count {
        return Ok(None);
    }
    let each = if rest % count == 0 { rest / count } else { 0 };
    for _ in 0..each * (number - 1) {
        text.skip_until(b'\n')?;
    }
    let mut input = excerpt::head(text)?;
    input.truncate(each);
    Ok(Some(WrongTest { number, count, input }))
}

/// The number of lines, without the blank lines at the end.
fn line_count(path: &Path) -> Result<usize> {
    let (mut text, mut ends, mut count) = (BufReader::with_capacity(1 << 16, File::open(path)?), 0, 0);
    while let bytes @ [_, ..] = text.fill_buf()? {
        let ends_in = |bytes| memchr::memchr_iter(b'\n', bytes).count();
        if !bytes.trim_ascii_end().is_empty() {
            count = ends + ends_in(bytes.trim_ascii_end()) + 1;
        }
        ends += ends_in(bytes);
        let length = bytes.len();
        text.consume(length);
    }
    Ok(count)
}
