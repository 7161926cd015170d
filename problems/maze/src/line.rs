//! One line of text as a row of cells, in any of the forms that a spreadsheet or a person writes.

use common::{BitRow, Error};

/// A line of the maze. A blank one has no cells.
pub struct Row {
    /// Its number in the input, from 1.
    pub line: usize,
    /// A set bit is an open cell.
    pub cells: BitRow,
    /// Whether it writes out an open cell as `0` or `.`, or has no way to leave a cell empty.
    pub spells_open_cells: bool,
    pub starts_empty: bool,
    pub ends_empty: bool,
}

impl Row {
    pub fn parse(line: usize, text: &[u8]) -> Result<Self, Error> {
        Self::parse_plain(line, text).map_or_else(|| Self::parse_any(line, text), Ok)
    }

    /// Whether no cell holds anything.
    pub fn is_empty(&self) -> bool {
        !self.spells_open_cells && self.cells.count_ones() == self.cells.len()
    }

    pub fn is_blank(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn ends_in_wall(&self) -> bool {
        self.cells.get(self.cells.len().wrapping_sub(1)) == Some(false)
    }

    /// The fast way, for cells of one byte with nothing around them.
    fn parse_plain(line: usize, text: &[u8]) -> Option<Self> {
        let text = &text[..=text.iter().rposition(|&byte| byte != b' ')?];
        let separator = text.iter().take(2).copied().find(|byte| b"\t,; ".contains(byte));
        let parse = |open, wall| BitRow::parse(text, separator, open, wall);
        let cells = parse(b'0', b'1').or_else(|| parse(b'.', b'#'))?;
        let separators = if separator.is_some() { cells.len() - 1 } else { 0 };
        let walls = cells.len() - cells.count_ones();
        let can_leave_empty = !matches!(separator, Some(b' ') | None) || cells.len() == 1;
        if separator == Some(b' ') && 2 * cells.len() != text.len() + 1 {
            return None;
        }
        Some(Self {
            line,
            spells_open_cells: !can_leave_empty || text.len() > separators + walls,
            starts_empty: text.first() == separator.as_ref(),
            ends_empty: text.last() == separator.as_ref(),
            cells,
        })
    }

    fn parse_any(line: usize, text: &[u8]) -> Result<Self, Error> {
        let unexpected = |found: &[u8]| {
            Error::unexpected(line, "a cell: 1 or # for a wall; nothing, 0 or . for open", found)
        };
        let text = std::str::from_utf8(text)
            .ok()
            .filter(|text| !text.contains('\0'))
            .ok_or_else(|| unexpected(text))?;
        let (words, can_leave_empty) = split(text);
        let (mut cells, mut spells_open_cells) = (BitRow::default(), !can_leave_empty);
        for word in &words {
            let is_open = is_open(word).ok_or_else(|| unexpected(word.as_bytes()))?;
            cells.push(is_open);
            spells_open_cells |= is_open && !word.is_empty();
        }
        Ok(Self {
            line,
            cells,
            spells_open_cells,
            starts_empty: words.first() == Some(&""),
            ends_empty: words.last() == Some(&""),
        })
    }
}

/// A line's cells without spaces and quotes, and whether its form lets a cell be empty.
pub fn split(text: &str) -> (Vec<&str>, bool) {
    fn unwrapped(word: &str, mark: char) -> Option<&str> {
        word.trim().strip_prefix(mark)?.strip_suffix(mark)
    }
    let (words, can_leave_empty): (Vec<_>, _) = if let Some(inside) = unwrapped(text, '|') {
        (inside.split('|').collect(), true)
    } else if let Some(separator) = ['\t', ';', ','].into_iter().find(|&separator| text.contains(separator)) {
        (text.split(separator).collect(), true)
    } else {
        let word = text.trim();
        let is_packed = [['0', '1'], ['.', '#']].iter().any(|symbols| word.trim_matches(symbols).is_empty());
        let words: Vec<_> =
            if is_packed { word.matches(|_| true).collect() } else { word.split_whitespace().collect() };
        let can_leave_empty = words.len() < 2;
        (words, can_leave_empty)
    };
    (words.into_iter().map(|word| unwrapped(word, '"').unwrap_or(word).trim()).collect(), can_leave_empty)
}

/// `None` for a word that is no cell.
pub fn is_open(word: &str) -> Option<bool> {
    match word {
        "" | "0" | "." => Some(true),
        "1" | "#" | "1.0" => Some(false),
        // A number's format, as in `0.0`, `1,00` or `1E+00`. Digits alone would be several cells.
        _ if word.contains(['.', ',', 'E', 'e']) && word.starts_with(['0', '1']) => {
            let number: f64 = word.replace(',', ".").parse().ok()?;
            (number == 0.0 || number == 1.0).then_some(number == 0.0)
        }
        _ => None,
    }
}

/// Whether a line opens or closes a Markdown code block.
pub fn is_markdown_fence(text: &[u8]) -> bool {
    text.starts_with(b"```")
}

/// Whether a line is the `|---|---|` under a Markdown table's first row.
pub fn is_markdown_rule(text: &[u8]) -> bool {
    let is_dashes = |word: &&str| word.contains('-') && word.trim_matches(['-', ':']).is_empty();
    let text = String::from_utf8_lossy(text);
    text.contains('|') && split(&text).0.iter().all(is_dashes)
}
