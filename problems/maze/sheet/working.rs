//! The tabs that do the search. Each reads only the tab before it and its own earlier cells.

use rust_xlsxwriter::{Worksheet, XlsxError};

use crate::cells::{address, position, put, range};
use crate::values::{cells, Values, LONGEST_ROUTE, SIDE};

/// Where the `Open` tab has its masks, to the right of the maze, and the columns' bits, under it.
const MARGIN: usize = SIDE + 1;

/// The columns of the `Route` tab.
pub const STEP: usize = 0;
pub const ROW: usize = 1;
pub const COLUMN: usize = 2;
pub const DISTANCE: usize = 3;

pub fn open(tab: &mut Worksheet, values: &Values) -> Result<(), XlsxError> {
    tab.write(
        0,
        0,
        "1 where the maze is open. Column V packs each row into one number, by the bits in row 22.",
    )?;
    for cell in cells() {
        let text = format!(r#"TRIM(SUBSTITUTE(Input!{}&"","{}",""))"#, address(cell), '\u{a0}');
        put(tab, cell, &format!(r#"IF(OR({text}="",{text}="0"),1,0)"#), u8::from(values.is_open(cell)))?;
    }
    for index in 0..SIDE {
        let (row, column) = position((MARGIN, index));
        tab.write(row, column, 1u32 << index)?;
        let [flags, bits] = [index, MARGIN].map(|row| range((row, 0), (row, SIDE - 1)));
        put(tab, (index, MARGIN), &format!("SUMPRODUCT({flags},{bits})"), values.open[index])?;
    }
    Ok(())
}

/// A breadth-first search from the exit: a row for each step, and a column for each row of the maze.
pub fn flood(tab: &mut Worksheet, values: &Values) -> Result<(), XlsxError> {
    tab.write(
        0,
        0,
        "The cells within so many steps of the exit: a column of bit masks for each row of the maze.",
    )?;
    for (step, masks) in values.flood.iter().enumerate() {
        tab.write(position((step, 0)).0, 0, step as u32)?;
        for (row, mask) in masks.iter().enumerate() {
            let reached = match step {
                0 if row == SIDE - 1 => (1 << (SIDE - 1)).to_string(),
                0 => "0".to_owned(),
                _ => one_step_from(step - 1, row),
            };
            put(tab, (step, row), &format!("_xlfn.BITAND(Open!{},{reached})", address((row, MARGIN))), mask)?;
        }
    }
    Ok(())
}

/// The cells of a maze row that are wet after `step`, or next to one that is.
fn one_step_from(step: usize, row: usize) -> String {
    let own = address((step, row));
    let rows_beside = (0..SIDE).filter(|other| other.abs_diff(row) == 1).map(|other| address((step, other)));
    let neighbours = [format!("{own}*2"), format!("INT({own}/2)")].into_iter().chain(rows_beside);
    neighbours.fold(own, |all, one| format!("_xlfn.BITOR({all},{one})"))
}

pub fn distance(tab: &mut Worksheet, values: &Values) -> Result<(), XlsxError> {
    tab.write(0, 0, "How many cells the way from here to the exit has, both ends counted. 0 is no way.")?;
    for (row, column) in cells() {
        let masks = range((0, row), (LONGEST_ROUTE - 1, row));
        let steps_wet = format!("SUMPRODUCT(MOD(INT(Flood!{masks}/{}),2))", 1 << column);
        // The exit is wet at every step, which gives 1. A cell that is never wet wraps round to 0.
        let formula = format!("MOD({0}-{steps_wet},{0})", LONGEST_ROUTE + 1);
        put(tab, (row, column), &formula, values.distance((row, column)))?;
    }
    Ok(())
}

/// Walks from the start, each time to a neighbour whose distance is one less. Past the exit all is 0.
pub fn route(tab: &mut Worksheet, values: &Values) -> Result<(), XlsxError> {
    tab.write_row(0, 1, ["Step", "Row", "Column", "Distance"])?;
    for step in 0..LONGEST_ROUTE {
        let (row, column) = position((step, STEP));
        tab.write(row, column, step as u32 + 1)?;
        let [row_formula, column_formula, distance_formula] = match step {
            0 => ["1".to_owned(), "1".to_owned(), "Distance!B2".to_owned()],
            _ => next_step(step),
        };
        let on_route = |formula: String| format!("IF({}=0,0,{formula})", address((step, DISTANCE)));
        let (row, column) = values.route.get(step).map_or((0, 0), |(row, column)| (row + 1, column + 1));
        put(tab, (step, ROW), &on_route(row_formula), row)?;
        put(tab, (step, COLUMN), &on_route(column_formula), column)?;
        put(tab, (step, DISTANCE), &distance_formula, values.route.len().saturating_sub(step))?;
    }
    Ok(())
}

/// The formulas of a step's row, column and distance.
fn next_step(step: usize) -> [String; 3] {
    let [row, column, distance] = [ROW, COLUMN, DISTANCE].map(|field| address((step - 1, field)));
    let [new_row, new_distance] = [ROW, DISTANCE].map(|field| address((step, field)));
    // This range has a blank border round the maze, so a neighbour's place is always inside it.
    let is_next = |down: i32, right: i32| {
        format!("INDEX(Distance!$A$1:$U$21,{row}+{},{column}+{})={new_distance}", down + 1, right + 1)
    };
    [
        format!("{row}+IF({},1,IF({},-1,0))", is_next(1, 0), is_next(-1, 0)),
        format!("{column}+IF({new_row}<>{row},0,IF({},1,-1))", is_next(0, 1)),
        format!("MAX({distance}-1,0)"),
    ]
}
