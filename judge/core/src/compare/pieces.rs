//! Splits a stream into tokens and the white space between them, in constant memory.

use std::io::{self, BufRead};

/// Longer tokens come in several pieces.
const PIECE_BYTES: usize = 4096;

pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// A token, or a gap (a run of white space), or a part of either. A piece is empty at the end of the stream.
#[derive(Default)]
pub struct Piece {
    pub bytes: Vec<u8>,
    /// Where the piece starts in the stream.
    pub offset: u64,
    /// Whether this piece continues the token or gap of the previous piece.
    pub continues: bool,
    /// Whether the next piece continues this token or gap.
    pub unfinished: bool,
    /// The number of line breaks in the gap that was skipped before this piece. `gap_offset` is where that
    /// gap starts.
    pub breaks_before: usize,
    pub gap_offset: u64,
}

impl Piece {
    /// The white space before the first line break in this piece, or `None` if the piece is a token.
    pub fn rest_of_line(&self) -> Option<&[u8]> {
        self.bytes.split(|&byte| byte == b'\n').next().filter(|_| self.bytes.iter().copied().all(is_space))
    }
}

pub struct Pieces<R> {
    stream: R,
    offset: u64,
    keep_gaps: bool,
    pub current: Piece,
}

impl<R: BufRead> Pieces<R> {
    pub fn new(stream: R, keep_gaps: bool) -> Self {
        Self { stream, offset: 0, keep_gaps, current: Piece::default() }
    }

    /// A fast path: skips the whole tokens that are the same bytes at the start of both streams' buffers.
    pub fn skip_shared(&mut self, other: &mut Pieces<impl BufRead>) -> io::Result<()> {
        const BLOCK: usize = 256;
        if self.current.unfinished || other.current.unfinished {
            return Ok(());
        }
        let (ours, theirs) = (self.stream.fill_buf()?, other.stream.fill_buf()?);
        let alike =
            ours.chunks_exact(BLOCK).zip(theirs.chunks_exact(BLOCK)).take_while(|(a, b)| a == b).count();
        let ends_token = |pair: &[u8]| !is_space(pair[0]) && is_space(pair[1]);
        let length = ours[..alike * BLOCK].windows(2).rposition(ends_token).map_or(0, |last| last + 1);
        self.consume(length);
        other.consume(length);
        Ok(())
    }

    pub fn advance(&mut self) -> io::Result<()> {
        self.current.gap_offset = self.offset;
        self.current.breaks_before = if self.keep_gaps { 0 } else { self.skip_gap()? };
        self.current.bytes.clear();
        self.current.offset = self.offset;
        self.current.continues = std::mem::take(&mut self.current.unfinished);
        let Some(in_gap) = self.stream.fill_buf()?.first().copied().map(is_space) else { return Ok(()) };
        loop {
            let buffer = self.stream.fill_buf()?;
            let room = PIECE_BYTES - self.current.bytes.len();
            let run = buffer.iter().take(room + 1).take_while(|&&byte| is_space(byte) == in_gap).count();
            let ended = run < buffer.len() || buffer.is_empty();
            self.current.bytes.extend_from_slice(&buffer[..run.min(room)]);
            self.current.unfinished = run > room;
            self.consume(run.min(room));
            if ended || run > room {
                return Ok(());
            }
        }
    }

    /// Whether only white space follows the current piece. That white space is consumed.
    pub fn has_only_a_gap_left(&mut self) -> io::Result<bool> {
        self.skip_gap()?;
        Ok(self.stream.fill_buf()?.is_empty())
    }

    /// Skips white space, and returns the number of line breaks that it skipped.
    fn skip_gap(&mut self) -> io::Result<usize> {
        let mut breaks = 0;
        loop {
            let buffer = self.stream.fill_buf()?;
            let gap = buffer.iter().take_while(|&&byte| is_space(byte)).count();
            let ended = gap < buffer.len() || buffer.is_empty();
            breaks += buffer[..gap].iter().filter(|&&byte| byte == b'\n').count();
            self.consume(gap);
            if ended {
                return Ok(breaks);
            }
        }
    }

    fn consume(&mut self, length: usize) {
        self.stream.consume(length);
        self.offset += length as u64;
    }
}
