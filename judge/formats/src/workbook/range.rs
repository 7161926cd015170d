//! Parses ranges of cells in a spreadsheet's A1 notation.

use std::str::FromStr;

use anyhow::{Context, Error, Result};
use regex_lite::Regex;

/// A row and a column, counted from 0.
pub(super) type Position = (u32, u32);

/// `Sheet!B2:T20`, or `Sheet!B3` for a column that runs down to its first blank cell.
pub(super) struct Range {
    pub sheet: String,
    pub first: Position,
    pub last: Option<Position>,
}

impl FromStr for Range {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        parse(text).with_context(|| format!("{text:?} is not a range like \"Input!B2:T20\" or \"Answer!B3\""))
    }
}

impl Range {
    pub fn contains(&self, (row, column): Position) -> bool {
        let (last_row, last_column) = self.last.unwrap_or((u32::MAX, self.first.1));
        (self.first.0..=last_row).contains(&row) && (self.first.1..=last_column).contains(&column)
    }

    /// The cell's address, such as `Answer!B3`.
    pub fn address(&self, (row, column): Position) -> String {
        format!("{}!{}{}", self.sheet, column_name(column), row + 1)
    }
}

fn parse(text: &str) -> Option<Range> {
    let (sheet, cells) = text.rsplit_once('!')?;
    let quoted = sheet.strip_prefix('\'').and_then(|sheet| sheet.strip_suffix('\''));
    let sheet = quoted.map_or(sheet.to_owned(), |sheet| sheet.replace("''", "'"));
    let Some((first, last)) = cells.split_once(':') else {
        return Some(Range { sheet, first: position(cells)?, last: None });
    };
    let (first, last) = (position(first)?, position(last)?);
    (first.0 <= last.0 && first.1 <= last.1).then_some(Range { sheet, first, last: Some(last) })
}

fn position(cell: &str) -> Option<Position> {
    let pattern = Regex::new(r"^\$?([A-Za-z]{1,3})\$?(\d{1,7})$").expect("the pattern is valid");
    let parts = pattern.captures(cell)?;
    let letters = parts[1].to_ascii_uppercase();
    let column = letters.bytes().fold(0, |column, letter| column * 26 + u32::from(letter - b'A') + 1);
    Some((parts[2].parse::<u32>().ok()?.checked_sub(1)?, column - 1))
}

fn column_name(column: u32) -> String {
    let letter = char::from(b'A' + (column % 26) as u8);
    match column / 26 {
        0 => letter.to_string(),
        rest => format!("{}{letter}", column_name(rest - 1)),
    }
}
