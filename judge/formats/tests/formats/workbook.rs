use judge_formats::Ranges;
use rstest::rstest;
use tempfile::TempDir;

use crate::support::*;

/// A workbook of one sheet, `My Data`, whose cells are given as the file format has them.
fn workbook(cells: &[&str], input: &str, expected: &str) -> Result<Imported, String> {
    let sheet = format!("<worksheet><sheetData><row>{}</row></sheetData></worksheet>", cells.concat());
    let relation = |kind: &str, target: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(r#"<Relationships><Relationship Id="a" Type="{kind}" Target="{target}"/></Relationships>"#)
    };
    let scratch = TempDir::new().unwrap();
    let path = scratch.path().join("book.xlsx");
    write_zip(
        &path,
        &[
            ("_rels/.rels", &relation("officeDocument", "xl/workbook.xml")),
            ("xl/workbook.xml", r#"<workbook><sheets><sheet name="My Data" r:id="a"/></sheets></workbook>"#),
            ("xl/_rels/workbook.xml.rels", &relation("worksheet", "worksheets/1.xml")),
            ("xl/worksheets/1.xml", &sheet),
        ],
    );
    let ranges = Ranges { input: input.to_owned(), expected: expected.to_owned() };
    judge_formats::read(&path, Some(&ranges)).map(Imported::from).map_err(|error| format!("{error:#}"))
}

#[test]
fn a_block_keeps_its_empty_cells_and_a_column_ends_at_a_blank() {
    let cells = [
        r#"<c r="A1"><v>9</v></c>"#,
        r#"<c r="C2"><v>1.0</v></c>"#,
        r#"<c r="B3" t="inlineStr"><is><t>x</t></is></c>"#,
        r#"<c r="AA3" t="str"><f>A1</f><v>1|1</v></c>"#,
        r#"<c r="AA4"><f>A1</f><v>2.5</v></c>"#,
        r#"<c r="AA5" t="str"><f>A1</f><v></v></c>"#,
        r#"<c r="AA6"><v>7</v></c>"#,
    ];
    let imported = workbook(&cells, "'My Data'!$B$2:D4", "my data!AA3").unwrap();
    assert_eq!(imported.cases, ["book: \t1\t\nx\t\t\n\t\t\n -> 1|1\n2.5\n"]);
}

#[test]
fn a_blank_answer_is_no_answer() {
    assert_eq!(
        workbook(&[r#"<c r="A1"><v>9</v></c>"#], "My Data!A1", "My Data!B1").unwrap().cases,
        ["book: 9\n -> ?"]
    );
}

#[rstest]
#[case(r#"<c r="AB1"><f>1+1</f></c>"#, "My Data!AB1", "My Data!AB1 is a formula with no stored value")]
#[case(r#"<c r="A1"><f>1+1</f><v/></c>"#, "My Data!A1:B2", "My Data!A1 is a formula with no stored value")]
#[case(r#"<c r="A1" t="e"><v>#REF!</v></c>"#, "My Data!A1", "My Data!A1 holds the error #REF!")]
#[case("", "Input!A1", "it has no sheet \"Input\"")]
#[case("", "A1", "\"A1\" is not a range")]
#[case("", "My Data!B2:A1", "is not a range")]
#[case("", "My Data!A1:XFD1000000", "over 4000000 cells")]
#[case("", "My Data!A0", "is not a range")]
fn what_has_no_value_is_refused(#[case] cell: &str, #[case] range: &str, #[case] cause: &str) {
    assert_refused(workbook(&[cell], "My Data!Z9", range), cause);
}

#[test]
fn a_workbook_needs_ranges() {
    assert_refused(import_zip(&[("xl/workbook.xml", "")]), "workbook = { input =");
}
