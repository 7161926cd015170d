//! Which of the rows and columns are the maze. An empty edge can be margin or corridor, so the rules are narrow.

use std::ops::Range;

use common::Error;

use crate::line::Row;

/// The puzzle's own size, which decides what would otherwise be ambiguous.
const SIDE: usize = 19;

/// The maze's place among the rows. Cells past the end of a short row are open.
pub struct Layout<'a> {
    pub rows: &'a [Row],
    pub columns: Range<usize>,
    /// What was assumed, if anything.
    pub note: Option<&'static str>,
}

/// The layout of `lines`, of which at least one is not blank. `title_width` is that of a title right above them.
pub fn guessed(lines: &[Row], title_width: Option<usize>) -> Result<Layout<'_>, Error> {
    let rows = without_blank_ends(lines);
    let width = rows[0].cells.len();
    let unequal = rows.iter().find(|row| row.cells.len() != width);
    if unequal.is_some() || (rows.len() < SIDE && rows.iter().all(Row::ends_in_wall)) {
        if let Some(rows) = [lines, rows].into_iter().find(|rows| can_pad(rows, (SIDE, SIDE))) {
            let note = "short rows are padded to 19 cells, as if their trailing tabs were stripped";
            return Ok(Layout { rows, columns: 0..SIDE, note: Some(note) });
        }
    }
    match unequal {
        Some(row) => Err(wrong_length(row, format!("line {} has length {width}", rows[0].line))),
        None => Ok(puzzle_in_sheet(rows, title_width == Some(width))
            .unwrap_or_else(|| as_they_stand(rows, lines.len()))),
    }
}

/// The layout of `lines` when `--size` has stated it. Only rows that have plainly lost their trailing tabs are padded.
pub fn stated(lines: &[Row], (height, width): (usize, usize)) -> Result<Layout<'_>, Error> {
    let trimmed = without_blank_ends(lines);
    let rows = if lines.len() == height { lines } else { trimmed };
    if rows.len() != height {
        return Err(Error::new(format!("--size says {height} rows, but the input has {}", rows.len())));
    }
    let is_stripped = can_pad(rows, (height, width));
    match rows.iter().find(|row| row.cells.len() != width && (!is_stripped || row.ends_empty)) {
        Some(row) => Err(wrong_length(row, format!("--size says {width}"))),
        None => Ok(Layout { rows, columns: 0..width, note: None }),
    }
}

fn without_blank_ends(lines: &[Row]) -> &[Row] {
    let first = lines.iter().position(|row| !row.is_blank()).unwrap_or(0);
    let last = lines.iter().rposition(|row| !row.is_blank()).unwrap_or(0);
    &lines[first..=last]
}

fn can_pad(rows: &[Row], (height, width): (usize, usize)) -> bool {
    rows.len() == height && rows.iter().all(|row| row.cells.len() <= width && !row.spells_open_cells)
}

/// The 19×19 block of a whole sheet's export. A title as wide as the sheet is its first row.
fn puzzle_in_sheet(rows: &[Row], is_under_title: bool) -> Option<Layout<'_>> {
    let width = rows[0].cells.len();
    let block_at = |top: usize, note| {
        let (block, below) = (rows.get(top..top + SIDE)?, &rows[top + SIDE..]);
        let is_alone = rows[..top].iter().chain(below).all(Row::is_empty);
        is_alone.then_some(Layout { rows: block, columns: width - SIDE..width, note: Some(note) })
    };
    if width == SIDE && rows.len() > SIDE {
        block_at(0, "the empty rows after the 19th are left out; --size would keep them")
    } else if width == SIDE + 1 && rows.iter().all(|row| row.starts_empty) {
        let note = "the maze is the 19x19 block at B2; --size would keep its empty margin";
        block_at(0, note).filter(|_| is_under_title).or_else(|| block_at(1, note))
    } else {
        None
    }
}

/// All of `rows`, with a note if they look like a puzzle with a row or column too many, or a row lost among its `lines`.
fn as_they_stand(rows: &[Row], lines: usize) -> Layout<'_> {
    let (height, width) = (rows.len(), rows[0].cells.len());
    let spells_open_cells = rows.iter().any(|row| row.spells_open_cells);
    let note = if rows.iter().all(|row| row.ends_empty)
        && (spells_open_cells || (height, width) == (SIDE, SIDE + 1))
    {
        Some("every line ends in a separator, which is read as one more column of open cells")
    } else if (lines, width) == (SIDE, SIDE) && height < SIDE && !spells_open_cells {
        Some("blank lines around the maze are not read as rows; --size 19x19 would keep them")
    } else if (height, width) == (SIDE + 1, SIDE) && rows[0].is_empty() {
        Some("the empty first row is read as open cells, which makes 20 rows")
    } else {
        None
    };
    Layout { rows, columns: 0..width, note }
}

fn wrong_length(row: &Row, other: String) -> Error {
    let this = match row.cells.len() {
        0 => "this one is blank".to_owned(),
        length => format!("this one has length {length}"),
    };
    Error::at(row.line, format!("rows of unequal length: {this}, but {other}"))
}
