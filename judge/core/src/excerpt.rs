//! Short, printable views of files of any size.

use crate::show::printable;
use anyhow::Result;
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

const LINES: usize = 10;
const WIDTH: usize = 100;
const MESSAGE_WIDTH: usize = 300;
const TAIL_BYTES: u64 = 8192;
const CONTEXT_LINES: usize = 2;
/// How many bytes are read on each side of a difference, to show the lines around it.
const WINDOW_BYTES: u64 = 4096;

/// The first lines of a file, shortened for display.
pub fn first_lines(path: &Path) -> Result<Vec<String>> {
    head(BufReader::new(File::open(path)?))
}

/// The first lines of a stream, shortened for display.
pub fn head(mut stream: impl BufRead) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    while !stream.fill_buf()?.is_empty() {
        if lines.len() == LINES {
            lines.push("…".to_owned());
            break;
        }
        let mut line = Vec::new();
        stream.by_ref().take(4 * WIDTH as u64 + 1).read_until(b'\n', &mut line)?;
        if line.pop_if(|last| *last == b'\n').is_none() {
            stream.skip_until(b'\n')?;
        }
        lines.push(cut(&printable(line), WIDTH));
    }
    Ok(lines)
}

/// The last few KiB of a file.
pub fn tail(path: &Path) -> Result<Vec<u8>> {
    let length = path.metadata()?.len();
    if length == 0 {
        return Ok(Vec::new());
    }
    read_range(path, length.saturating_sub(TAIL_BYTES), length)
}

pub fn last_lines(tail: &[u8]) -> Vec<String> {
    let is_noise = |line: &[u8]| line.is_empty() || line.starts_with(b"note: run with `RUST_BACKTRACE=1`");
    let lines = tail.rsplit(|&byte| byte == b'\n').filter(|line| !is_noise(line)).take(LINES);
    let mut lines: Vec<String> = lines.map(|line| cut(&printable(line), 2 * WIDTH)).collect();
    lines.reverse();
    lines
}

pub fn as_one_line(text: &[u8]) -> String {
    shortened(&String::from_utf8_lossy(text).split_whitespace().collect::<Vec<_>>().join(" "))
}

pub fn shortened(message: &str) -> String {
    cut(message, MESSAGE_WIDTH)
}

/// Returns the number of the line that holds `offset`, and an excerpt of numbered lines in which `>` marks
/// that line.
pub fn around(path: &Path, offset: u64) -> Result<(usize, Vec<String>)> {
    let number = 1 + count_line_ends(BufReader::with_capacity(1 << 16, File::open(path)?.take(offset)))?;
    let before = read_range(path, offset.saturating_sub(WINDOW_BYTES), offset)?;
    let after = read_range(path, offset, offset + WINDOW_BYTES)?;
    let mut before: Vec<&[u8]> = before.split(|&byte| byte == b'\n').collect();
    let lead = printable(before.pop().unwrap_or_default());
    if offset > WINDOW_BYTES && !before.is_empty() {
        before.remove(0);
    }
    let mut after =
        after.split_inclusive(|&byte| byte == b'\n').map(|line| line.strip_suffix(b"\n").unwrap_or(line));

    let hidden = lead.chars().count().saturating_sub(WIDTH / 2);
    let lead =
        if hidden > 0 { format!("…{}", lead.chars().skip(hidden).collect::<String>()) } else { lead };
    let marked =
        after.next().map_or_else(|| format!("{lead}(end)"), |rest| format!("{lead}{}", printable(rest)));
    let before = &before[before.len().saturating_sub(CONTEXT_LINES)..];
    let lines = before.iter().map(printable).chain([marked]).chain(after.take(CONTEXT_LINES).map(printable));
    let width = (number + CONTEXT_LINES).to_string().len();
    let numbered = |(line, text): (usize, String)| {
        format!("{} {line:width$} | {}", if line == number { '>' } else { ' ' }, cut(&text, WIDTH))
    };
    Ok((number, (number - before.len()..).zip(lines).map(numbered).collect()))
}

fn count_line_ends(mut stream: impl BufRead) -> Result<usize> {
    let mut count = 0;
    while let bytes @ [_, ..] = stream.fill_buf()? {
        count += memchr::memchr_iter(b'\n', bytes).count();
        let length = bytes.len();
        stream.consume(length);
    }
    Ok(count)
}

fn read_range(path: &Path, start: u64, end: u64) -> Result<Vec<u8>> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    file.seek(SeekFrom::Start(start))?;
    file.take(end - start).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) fn cut(text: &str, width: usize) -> String {
    text.char_indices().nth(width).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}
