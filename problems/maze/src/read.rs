//! The input as a maze.

use common::{BitGrid, Error, Scanner};

use crate::layout::{self, Layout};
use crate::line::{is_markdown_fence, is_markdown_rule, Row};
use crate::title::Title;

const MAX_SIDE: usize = 20_001;

/// The bytes of the widest row, with ample room for spaces and quotes.
const MAX_LINE: usize = 32 * MAX_SIDE;

/// More lines of text than this above a maze are not a heading.
const MAX_TITLES: usize = 3;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

/// The value of `--size`.
pub fn size(text: &str) -> Result<(usize, usize), Error> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let size = text.split_once(['x', 'X', '×']).and_then(|(rows, columns)| side(rows).zip(side(columns)));
    size.ok_or_else(|| {
        Error::new(format!("--size takes ROWSxCOLUMNS, each from 1 to {MAX_SIDE}, not {text:?}"))
    })
}

/// The maze, with a note on each thing that was assumed about it.
pub fn maze(input: &mut Scanner, size: Option<(usize, usize)>) -> Result<(BitGrid, Vec<String>), Error> {
    let (titles, lines) = titles_and_lines(input)?;
    let layout = match size {
        Some(size) => layout::stated(&lines, size)?,
        None => layout::guessed(&lines, titles.last().map(|title| title.width))?,
    };
    let is_mistyped_row = |title: &&Title| title.is_mostly_cells && title.width == layout.columns.end;
    if let Some(title) = titles.iter().find(is_mistyped_row) {
        let cause = "a letter among the cells; a wall is 1, and a title needs a line of its own";
        return Err(Error::at(title.line, cause));
    }
    let maze = cut_out(&layout);
    for (name, cell) in [("start", (0, 0)), ("exit", maze.last_cell())] {
        if !maze.is_open(cell) {
            let (row, column) = (cell.0 + 1, cell.1 + 1);
            let cause = format!("the {name}, {row}|{column}, is a wall; were empty cells lost in copying?");
            return Err(Error::at(layout.rows[cell.0].line, cause));
        }
    }
    let notes = titles.iter().map(|title| format!("line {} is left out as a title", title.line));
    Ok((maze, notes.chain(layout.note.map(str::to_owned)).collect()))
}

/// The titles, and the lines below them, of which at least one is not blank.
fn titles_and_lines(input: &mut Scanner) -> Result<(Vec<Title>, Vec<Row>), Error> {
    let (mut titles, mut lines, mut height) = (Vec::new(), Vec::new(), 0);
    let mut first_title_as_row = None;
    for line in 1.. {
        let Some(text) = input.line_bytes(MAX_LINE) else { break };
        if line == 1 && text.starts_with(ZIP_SIGNATURE) {
            return Err(Error::new("the input is a workbook, not text; to import an .xlsx, use `judge add`"));
        }
        if text.len() == MAX_LINE {
            return Err(too_large(line));
        }
        match Row::parse(line, text) {
            Ok(row) => {
                height += usize::from(!row.is_blank());
                if height.max(row.cells.len()) > MAX_SIDE {
                    return Err(too_large(line));
                }
                lines.push(row);
            }
            Err(_) if is_markdown_fence(text) || (height <= 1 && is_markdown_rule(text)) => {}
            Err(error) => match Title::parse(line, text) {
                Some(title) if height == 0 && titles.len() < MAX_TITLES => {
                    first_title_as_row.get_or_insert(error);
                    titles.push(title);
                    lines.clear();
                }
                _ => return Err(error),
            },
        }
    }
    if height == 0 {
        return Err(first_title_as_row.unwrap_or_else(|| Error::new("the input is empty")));
    }
    Ok((titles, lines))
}

fn too_large(line: usize) -> Error {
    Error::at(line, format!("the maze is over the limit of {MAX_SIDE} cells a side"))
}

fn cut_out(Layout { rows, columns, .. }: &Layout) -> BitGrid {
    if columns.start == 0 && rows.iter().all(|row| row.cells.len() == columns.end) {
        let mut maze = BitGrid::with_columns(columns.end);
        rows.iter().for_each(|row| maze.push_row(&row.cells));
        return maze;
    }
    let is_open = |(row, column): (usize, usize)| rows[row].cells.get(columns.start + column).unwrap_or(true);
    BitGrid::from_fn((rows.len(), columns.len()), is_open)
}
