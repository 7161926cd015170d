//! Where things go on a tab. Every block of cells starts at B2, as the puzzle's maze does.

use rust_xlsxwriter::utility::{cell_range_absolute, row_col_to_cell};
use rust_xlsxwriter::{ColNum, Formula, RowNum, Worksheet, XlsxError};

use crate::values::{Cell, Values};

/// Fills in one tab.
pub type Fill = fn(&mut Worksheet, &Values) -> Result<(), XlsxError>;

/// The sheet's own row and column for a place counted from B2.
pub fn position((row, column): Cell) -> (RowNum, ColNum) {
    (row as RowNum + 1, column as ColNum + 1)
}

/// `B2` for (0, 0).
pub fn address(cell: Cell) -> String {
    let (row, column) = position(cell);
    row_col_to_cell(row, column)
}

/// `$B$2:$C$3` for (0, 0) and (1, 1).
pub fn range(first: Cell, last: Cell) -> String {
    let (first, last) = (position(first), position(last));
    cell_range_absolute(first.0, first.1, last.0, last.1)
}

/// Writes a formula with the value that it has for the sample.
pub fn put(tab: &mut Worksheet, cell: Cell, formula: &str, value: impl ToString) -> Result<(), XlsxError> {
    let (row, column) = position(cell);
    tab.write_formula(row, column, Formula::new(formula).set_result(value.to_string()))?;
    Ok(())
}
