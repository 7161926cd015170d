//! Turns a table into lines. A table may hold examples in columns, hold a grid of data, or only lay out the
//! page.

use std::collections::HashSet;

use super::{framed, OwnedLine};
use crate::statement::heading::Topic;
use crate::statement::page::Markup;
use crate::statement::rules::streams;

#[derive(Clone, Default)]
pub(super) struct Cell {
    pub lines: Vec<OwnedLine>,
    pub is_header: bool,
}

pub(super) type Row = Vec<Cell>;

pub(super) fn lay_out(mut rows: Vec<Row>) -> Vec<OwnedLine> {
    rows.retain(|row| !row.is_empty());
    rows.iter_mut().flatten().for_each(Cell::trim);
    // The header of a single column may be a label, such as `Answer`, and its rows are still one list.
    let has_title = rows.iter().all(|row| row.len() == 1) && rows.first().is_some_and(|row| row[0].is_header);
    let cells = rows.iter().flatten();
    let is_grid =
        cells.clone().all(Cell::is_one_plain_line) && !cells.skip(has_title.into()).any(Cell::is_label);
    if is_grid && rows.iter().all(|row| column_labels(row).is_none()) {
        return grid(rows);
    }
    let (mut lines, mut labels) = (Vec::new(), None);
    for row in rows {
        match (column_labels(&row), &labels) {
            (Some(new), _) => labels = Some(new),
            (None, Some(labels)) if labels.len() == row.len() => lines.extend(example(labels, row)),
            (None, _) => lines.extend(one_after_another(row)),
        }
    }
    lines
}

/// Finds the tables of examples that were copied as tab-separated lines, and lays them out. This works only
/// if every cell had one line.
pub(super) fn copied_as_text(lines: Vec<OwnedLine>) -> Vec<OwnedLine> {
    const MAX_COLUMNS: usize = 5;
    let cells = |line: &OwnedLine| -> Row {
        let cell =
            |text: &str| Cell { lines: vec![OwnedLine { text: text.to_owned(), ..*line }], is_header: false };
        line.text.split('\t').map(cell).collect()
    };
    let is_row = |line: &&OwnedLine| line.markup == Markup::None && line.text.trim().contains('\t');
    let (mut marked, mut rest) = (Vec::new(), lines.as_slice());
    while !rest.is_empty() {
        let (run, later) = rest.split_at(rest.iter().take_while(is_row).count().max(1));
        let is_whole =
            || later.first().is_none_or(|next| next.as_line().is_blank() || next.topic().is_some());
        let tabs = |line: &OwnedLine| line.text.matches('\t').count();
        let is_table = run.len() > 1
            && tabs(&run[0]) < MAX_COLUMNS
            && run.windows(2).all(|two| tabs(&two[0]) == tabs(&two[1]));
        if is_table && column_labels(&cells(&run[0])).is_some() && is_whole() {
            marked.extend(lay_out(run.iter().map(cells).collect()));
        } else {
            marked.extend_from_slice(run);
        }
        rest = later;
    }
    marked
}

/// Whether a row heads columns of examples.
pub(super) fn heads_examples(row: &Row) -> bool {
    let mut row = row.clone();
    row.iter_mut().for_each(Cell::trim);
    column_labels(&row).is_some()
}

/// The label of each column that has one, if this row heads both an input and an output.
fn column_labels(row: &Row) -> Option<Vec<Option<OwnedLine>>> {
    let labels: Vec<_> = row.iter().map(Cell::column_label).collect();
    let has = |topic| labels.iter().flatten().any(|label| label.topic() == Some(topic));
    (has(Topic::Input) && has(Topic::Output)).then_some(labels)
}

/// Turns a row into lines, with each label above its cell and the input first. Columns without a label come
/// last, as prose.
fn example(labels: &[Option<OwnedLine>], row: Row) -> Vec<OwnedLine> {
    let mut columns: Vec<_> = labels.iter().zip(row).collect();
    columns.sort_by_cached_key(|(label, _)| match label {
        Some(label) => u8::from(label.topic() != Some(Topic::Input)),
        None => 2,
    });
    let mut lines = Vec::new();
    for (label, cell) in columns {
        match label {
            Some(label) => {
                lines.push(OwnedLine { number: cell.number(), ..label.clone() });
                lines.extend(cell.into_data());
            }
            None => lines.extend(cell.lines),
        }
    }
    lines
}

/// Puts a row's cells one after another. The cell after a label is that label's data. A break follows each
/// cell, so that no data continues into the next cell.
fn one_after_another(mut row: Row) -> Vec<OwnedLine> {
    if matches!(&row[..], [left, right] if left.numbers_the_lines_of(right)) {
        row.remove(0);
    }
    let (mut lines, mut follows_label) = (Vec::new(), false);
    for cell in row {
        let (is_label, number) = (cell.is_label(), cell.number());
        lines.extend(if follows_label && !is_label { cell.into_data() } else { cell.lines });
        lines.push(OwnedLine { number, ..OwnedLine::new("", Markup::Break) });
        follows_label = is_label;
    }
    lines
}

/// One frame of tab-separated rows, without the headers of the columns and of the rows.
fn grid(mut rows: Vec<Row>) -> Vec<OwnedLine> {
    let is_headed = |row: &Row| row[0].is_header && row.get(1).is_some_and(|cell| !cell.is_header);
    let has_row_headers = rows.len() > 1 && rows[1..].iter().all(is_headed);
    let has_header = rows.split_first().is_some_and(|(first, body)| {
        first[first.len() - 1].is_header && (has_row_headers || !is_like_the_body(first, body))
    });
    let line = |row: &[Cell], markup| {
        let texts: Vec<&str> = row.iter().map(Cell::text).collect();
        OwnedLine { number: row[0].number(), ..OwnedLine::new(texts.join("\t"), markup) }
    };
    let header = has_header.then(|| line(&rows.remove(0), Markup::TableHeader));
    // Without a row of column headers, the rows' headers are the names of fields, such as `Time limit`.
    let first_column = usize::from(has_row_headers && has_header);
    let body: Vec<_> = rows.iter().map(|row| line(&row[first_column..], Markup::None)).collect();
    header.into_iter().chain(if body.is_empty() { body } else { framed(body) }).collect()
}

/// Whether the header row looks like data. Markdown makes every table's first row a header, even if that row
/// is data.
fn is_like_the_body(header: &Row, body: &[Row]) -> bool {
    let values: HashSet<&str> = body.iter().flatten().map(Cell::text).collect();
    let filled: Vec<&str> = header.iter().map(Cell::text).filter(|text| !text.is_empty()).collect();
    let is_value = |text: &&&str| values.contains(**text) || !text.contains(char::is_alphabetic);
    2 * filled.iter().filter(is_value).count() > filled.len()
}

impl Cell {
    /// Removes the blank lines at both ends of the cell, but keeps one line, which holds the cell's line
    /// number.
    fn trim(&mut self) {
        let is_spare = |line: &OwnedLine| line.as_line().is_blank() && !line.markup.is_framed();
        while self.lines.len() > 1 && self.lines.pop_if(|last| is_spare(last)).is_some() {}
        self.lines.drain(..self.lines.iter().position(|line| !is_spare(line)).unwrap_or(0));
    }

    fn number(&self) -> usize {
        self.lines.first().map_or(0, |line| line.number)
    }

    fn text(&self) -> &str {
        self.lines.first().map_or("", |line| line.text.trim())
    }

    fn is_one_plain_line(&self) -> bool {
        self.lines.len() < 2 && self.lines.iter().all(|line| !line.markup.is_framed())
    }

    /// Whether this cell holds the line numbers of `code`. Blogs often lay out a code block as such a table.
    fn numbers_the_lines_of(&self, code: &Self) -> bool {
        self.lines.len() == code.lines.len()
            && code.lines.iter().all(|line| line.markup.is_framed())
            && (1..).zip(&self.lines).all(|(number, line)| line.text.trim().parse() == Ok::<usize, _>(number))
    }

    /// Whether the cell is a label such as `Input`. A button may follow the label.
    fn is_label(&self) -> bool {
        self.lines.split_first().is_some_and(|(label, rest)| {
            let is_button = |line: &OwnedLine| line.as_line().is_blank() || line.as_line().is_button();
            !label.markup.is_framed() && label.is_bare_label() && rest.iter().all(is_button)
        })
    }

    /// A column may also be headed by the name of its stream, such as `stdin` or `sum.out`.
    fn column_label(&self) -> Option<OwnedLine> {
        let first = self.lines.first().filter(|line| !line.markup.is_framed())?;
        let text = match streams::label_for(self.text()) {
            Some(label) if self.lines.len() == 1 => label,
            _ if self.is_label() || self.is_header && first.is_bare_label() => self.text(),
            _ => return None,
        };
        Some(OwnedLine::new(text, Markup::Title))
    }

    /// The frames in the cell. If the cell has no frame, all of its text becomes one frame.
    fn into_data(self) -> Vec<OwnedLine> {
        if self.lines.iter().any(|line| line.markup.is_framed()) {
            return self.lines;
        }
        framed(self.lines.into_iter().filter(|line| line.markup != Markup::Gap).collect())
    }
}
