//! The tabs that people and the grader look at.

use rust_xlsxwriter::{
    ConditionalFormatCell, ConditionalFormatCellRule, Format, FormatAlign, FormatBorder, Worksheet, XlsxError,
};

use crate::cells::{address, position, put, range};
use crate::values::{cells, Values, LONGEST_ROUTE, SIDE};
use crate::working::{COLUMN, DISTANCE, ROW, STEP};

const WALL_COLOUR: &str = "#37474F";
const ROUTE_COLOUR: &str = "#FFD54F";
const LINE_COLOUR: &str = "#CFD8DC";
const CELL_PIXELS: u32 = 28;

pub fn input(tab: &mut Worksheet, values: &Values) -> Result<(), XlsxError> {
    for (row, column) in cells().filter(|&cell| !values.is_open(cell)).map(position) {
        tab.write(row, column, 1)?;
    }
    draw_grid(tab, Format::new())
}

pub fn answer(tab: &mut Worksheet, values: &Values) -> Result<(), XlsxError> {
    tab.write_with_format(1, 1, "Path", &Format::new().set_bold())?;
    for step in 0..LONGEST_ROUTE {
        let [row, column, distance] = [ROW, COLUMN, DISTANCE].map(|field| address((step, field)));
        let off_route = if step == 0 { "-1" } else { "" };
        let formula = format!(r#"IF(Route!{distance}=0,"{off_route}",Route!{row}&"|"&Route!{column})"#);
        let on_route = values.route.get(step).map(|(row, column)| format!("{}|{}", row + 1, column + 1));
        put(tab, (step + 1, 0), &formula, on_route.as_deref().unwrap_or(off_route))?;
    }
    Ok(())
}

/// A wall is -1, a cell of the route is its step, and any other cell is 0. Only the steps show.
pub fn picture(tab: &mut Worksheet, values: &Values) -> Result<(), XlsxError> {
    let [steps, rows, columns] =
        [STEP, ROW, COLUMN].map(|field| range((0, field), (LONGEST_ROUTE - 1, field)));
    for cell @ (row, column) in cells() {
        let step = format!("SUMIFS(Route!{steps},Route!{rows},{},Route!{columns},{})", row + 1, column + 1);
        let value = match values.route.iter().position(|&visited| visited == cell) {
            Some(index) => index as i32 + 1,
            None if values.is_open(cell) => 0,
            None => -1,
        };
        put(tab, cell, &format!("IF(Open!{}=0,-1,{step})", address(cell)), value)?;
    }
    let (last_row, last_column) = position((SIDE - 1, SIDE - 1));
    for (rule, colour) in [
        (ConditionalFormatCellRule::LessThan(0), WALL_COLOUR),
        (ConditionalFormatCellRule::GreaterThan(0), ROUTE_COLOUR),
    ] {
        let paint = ConditionalFormatCell::new()
            .set_rule(rule)
            .set_format(Format::new().set_background_color(colour));
        tab.add_conditional_format(1, 1, last_row, last_column, &paint)?;
    }
    draw_grid(tab, Format::new().set_num_format("0;;").set_font_size(9))
}

/// Makes the maze's cells square and outlined, on one printed page.
fn draw_grid(tab: &mut Worksheet, format: Format) -> Result<(), XlsxError> {
    let centred = format.set_align(FormatAlign::Center).set_align(FormatAlign::VerticalCenter);
    let outlined = centred.set_border(FormatBorder::Thin).set_border_color(LINE_COLOUR);
    let (last_row, last_column) = position((SIDE - 1, SIDE - 1));
    tab.set_range_format(1, 1, last_row, last_column, &outlined)?;
    tab.set_column_range_width_pixels(0, last_column, CELL_PIXELS)?;
    for row in 0..=last_row {
        tab.set_row_height_pixels(row, CELL_PIXELS)?;
    }
    tab.set_screen_gridlines(false).set_print_fit_to_pages(1, 1);
    Ok(())
}
