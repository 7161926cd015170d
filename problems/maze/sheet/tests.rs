//! The maze's workbook, with other mazes swapped in as its grader does, against the solver.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use calamine::{open_workbook, Reader, Xlsx};
use rstest::{fixture, rstest};
use tempfile::TempDir;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

const SIDE: usize = 19;
const INPUT_TAB: &str = "xl/worksheets/sheet1.xml";

/// A route of 209 cells, found by search. Winding along the rows gives only 199.
const LONG: [&str; SIDE] = [
    "....#.....#....#...",
    "###...##.#..##.#.#.",
    "...#..#..#.#...#.#.",
    ".#..##..#..#.##..#.",
    "..#.#..#..#..#..#..",
    ".##...#..#..#..#...",
    "...###..#..#..#..##",
    "##...#.##.##.#..#..",
    "###..#..#..#..#...#",
    "...#..#..#..#..##..",
    ".#..#.##..#..#...#.",
    "..#...#.#..#..##.#.",
    "...###....#..#...#.",
    ".#.....###..#..##..",
    "#.#####....#..#...#",
    "....#....##..#..###",
    ".##...#####.#..#...",
    ".#.###...#..#.##.#.",
    ".......#...##....#.",
];

/// Otherwise LibreOffice trusts the values stored in the file.
const ALWAYS_RECALCULATE: &str = r#"<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Calc/Formula/Load">
<prop oor:name="OOXMLRecalcMode"><value>0</value></prop></item></oor:items>"#;

/// Whether there is a wall at a row and column, counted from 0.
type Maze = fn(usize, usize) -> bool;

/// The XML of a wall cell and of an open one, from after the cell's address.
type Spelling = [&'static str; 2];
const NUMBERS: Spelling = ["><v>1</v></c>", "/>"];
const ZEROS: Spelling = [NUMBERS[0], "><v>0</v></c>"];
const TEXT: Spelling = [r#"t="str"><v>1</v></c>"#, r#"t="str"><v></v></c>"#];
const PADDED_TEXT: Spelling = [r#"t="str"><v> 1.0 </v></c>"#, "t=\"str\"><v> \u{a0}</v></c>"];

fn long(row: usize, column: usize) -> bool {
    LONG[row].as_bytes()[column] == b'#'
}

fn winding(row: usize, column: usize) -> bool {
    row % 2 == 1 && column != if row % 4 == 1 { SIDE - 1 } else { 0 }
}

#[fixture]
#[once]
fn workbook() -> PathBuf {
    let path = std::env::current_exe().unwrap().with_extension("xlsx");
    crate::write(&path).unwrap();
    path
}

#[rstest]
#[case::long(long, NUMBERS)]
#[case::long_transposed_with_zeros(|row, column| long(column, row), ZEROS)]
#[case::winding_as_text(winding, TEXT)]
#[case::winding_transposed_as_padded_text(|row, column| winding(column, row), PADDED_TEXT)]
#[case::ties_everywhere(|_, _| false, NUMBERS)]
#[case::ties_round_pillars(|row, column| row % 2 == 1 && column % 2 == 1, NUMBERS)]
#[case::no_route(|row, _| row == 9, NUMBERS)]
#[case::no_route_past_a_diagonal(|row, column| row + column == SIDE, TEXT)]
#[ignore = "needs LibreOffice"]
fn the_formulas_follow_the_maze(workbook: &Path, #[case] maze: Maze, #[case] spelling: Spelling) {
    let scratch = TempDir::new().unwrap();
    let swapped = scratch.path().join("swapped.xlsx");
    swap_in(maze, spelling, workbook, &swapped);
    let answer = answer_of(&recalculate(&swapped, scratch.path()));

    let cells = |row| Vec::from_iter((0..SIDE).map(|column| if maze(row, column) { "1" } else { "" }));
    let copied: String = (0..SIDE).map(|row| cells(row).join("\t") + "\n").collect();
    let solved = ::tests::solver("maze").write_stdin(copied).assert().success();
    let expected: Vec<&str> = std::str::from_utf8(&solved.get_output().stdout).unwrap().lines().collect();

    // Among equally short routes, the two may choose differently.
    assert_eq!(answer.len(), expected.len());
    assert_eq!((&*answer[0], &*answer[answer.len() - 1]), (expected[0], expected[expected.len() - 1]));
    for step in answer.windows(2) {
        let [from, to] = [&step[0], &step[1]].map(|cell| {
            let (row, column) = cell.split_once('|').unwrap();
            [row, column].map(|number| number.parse::<usize>().unwrap() - 1)
        });
        assert!(from[0].abs_diff(to[0]) + from[1].abs_diff(to[1]) == 1 && !maze(to[0], to[1]), "{step:?}");
    }
}

#[rstest]
#[ignore = "needs LibreOffice"]
fn the_stored_values_are_what_the_formulas_give(workbook: &Path) {
    let sample_answer = fs::read_to_string(::tests::root().join("cases/maze/sample.out")).unwrap();
    assert_eq!(answer_of(workbook), sample_answer.lines().collect::<Vec<_>>());

    let scratch = TempDir::new().unwrap();
    let recalculated = recalculate(workbook, scratch.path());
    let [mut stored, mut recalculated] = [workbook, &recalculated].map(open);
    for tab in stored.sheet_names() {
        let [stored, recalculated] =
            [&mut stored, &mut recalculated].map(|book| book.worksheet_range(&tab).unwrap());
        assert!(stored.used_cells().eq(recalculated.used_cells()), "the {tab} tab differs");
    }
}

#[rstest]
fn the_formulas_are_portable_and_have_room_for_any_route(workbook: &Path) {
    let mut workbook = open(workbook);
    let mut functions = BTreeSet::new();
    for tab in workbook.sheet_names() {
        for (_, _, formula) in workbook.worksheet_formula(&tab).unwrap().used_cells() {
            let calls = formula.split_inclusive('(').filter_map(|text| text.strip_suffix('('));
            functions.extend(
                calls.filter_map(|text| text.rsplit(|c: char| !c.is_alphabetic()).next().map(String::from)),
            );
        }
    }
    let in_excel_sheets_and_libreoffice =
        "BITAND BITOR IF INDEX INT MAX MOD OR SUBSTITUTE SUMIFS SUMPRODUCT TRIM";
    assert_eq!(Vec::from_iter(functions).join(" "), in_excel_sheets_and_libreoffice);

    // A shortest route leaves out a cell of every 2×2 block.
    assert_eq!(workbook.worksheet_formula("Answer").unwrap().height(), SIDE * SIDE - 9 * 9);
}

fn open(path: &Path) -> Xlsx<io::BufReader<File>> {
    open_workbook(path).unwrap()
}

/// The cells under the heading in `Answer!B2`, without the blank ones at the end.
fn answer_of(path: &Path) -> Vec<String> {
    let tab = open(path).worksheet_range("Answer").unwrap();
    assert_eq!(tab.start(), Some((1, 1)));
    let column: Vec<String> = tab.rows().map(|row| row[0].to_string()).collect();
    assert_eq!(column[0], "Path");
    column[1..=column.iter().rposition(|cell| !cell.is_empty()).unwrap()].to_vec()
}

/// Copies the workbook with other cells on its `Input` tab.
fn swap_in(maze: Maze, [wall, empty]: Spelling, from: &Path, to: &Path) {
    let mut cells = String::new();
    for row in 0..SIDE {
        cells += &format!(r#"<row r="{}">"#, row + 2);
        for (column, letter) in ('B'..='T').enumerate() {
            cells +=
                &format!(r#"<c r="{letter}{}" {}"#, row + 2, if maze(row, column) { wall } else { empty });
        }
        cells += "</row>";
    }
    let mut original = ZipArchive::new(File::open(from).unwrap()).unwrap();
    let xml = io::read_to_string(original.by_name(INPUT_TAB).unwrap()).unwrap();
    let (before, rest) = xml.split_once("<sheetData>").unwrap();
    let (_, after) = rest.split_once("</sheetData>").unwrap();

    let mut copy = ZipWriter::new(File::create(to).unwrap());
    let input_tab = original.index_for_name(INPUT_TAB);
    for index in (0..original.len()).filter(|&index| Some(index) != input_tab) {
        copy.raw_copy_file(original.by_index_raw(index).unwrap()).unwrap();
    }
    copy.start_file(INPUT_TAB, SimpleFileOptions::default()).unwrap();
    write!(copy, "{before}<sheetData>{cells}</sheetData>{after}").unwrap();
    copy.finish().unwrap();
}

/// Has LibreOffice, with a profile of its own, save a recalculated copy under `scratch`.
fn recalculate(path: &Path, scratch: &Path) -> PathBuf {
    // Two copies of LibreOffice that start at once can crash, even though each has a profile of its own.
    static RUNNING: Mutex<()> = Mutex::new(());
    let _turn = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
    let (profile, saved) = (scratch.join("profile"), scratch.join("saved"));
    fs::create_dir_all(profile.join("user")).unwrap();
    fs::write(profile.join("user/registrymodifications.xcu"), ALWAYS_RECALCULATE).unwrap();
    let mut soffice = Command::new("soffice");
    let profile_url =
        format!("file:///{}", profile.to_str().unwrap().trim_start_matches('/').replace('\\', "/"));
    soffice.arg(format!("-env:UserInstallation={profile_url}"));
    soffice.args(["--headless", "--convert-to", "xlsx", "--outdir"]).arg(&saved).arg(path);
    let output = soffice.output().expect("LibreOffice's soffice should be on the PATH");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    saved.join(path.file_name().unwrap())
}
