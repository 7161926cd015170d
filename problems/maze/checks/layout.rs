//! Margins, titles and short rows: what is guessed, what is said about it, and what is left as it stands.

use predicates::prelude::*;
use predicates::str::{contains, ends_with};
use rstest::rstest;

use super::PROBLEM;
use crate::forms::each_line;

fn stripped(maze: &str) -> String {
    each_line(maze, |line| line.trim_end().to_owned())
}

fn empty_rows(rows: usize, columns: usize) -> String {
    format!("{}\n", "\t".repeat(columns - 1)).repeat(rows)
}

fn in_column_b(maze: &str) -> String {
    each_line(maze, |line| format!("\t{line}"))
}

#[rstest]
#[case::stripped_tabs(stripped, "padded")]
#[case::empty_rows_below(|maze: &str| maze.to_owned() + &empty_rows(981, 19), "after the 19th")]
#[case::at_b2(|maze: &str| empty_rows(1, 20) + &in_column_b(maze), "B2")]
#[case::at_b2_in_a_csv(|maze: &str| (empty_rows(1, 20) + &in_column_b(maze) + &empty_rows(5, 20)).replace('\t', ","), "B2")]
#[case::at_b2_under_a_title(|maze: &str| "Maze".to_owned() + &empty_rows(1, 20) + &in_column_b(maze), "B2")]
#[case::at_b2_further_under_a_title(|maze: &str| "Maze\n".to_owned() + &empty_rows(1, 20) + &in_column_b(maze), "B2")]
#[case::title(|maze: &str| format!("Maze 1, the sample\n\n{maze}"), "line 1 is left out as a title")]
#[case::title_in_a_cell(|maze: &str| "Лабиринт".to_owned() + &empty_rows(1, 19) + maze, "title")]
#[case::title_and_stripped_tabs(|maze: &str| format!("Maze\n{}", stripped(maze)), "padded")]
fn a_guess_finds_the_maze_and_says_so(
    #[case] form: fn(&str) -> String,
    #[case] note: &str,
    // The second begins and ends with a row of open cells, and the third with such a column.
    #[values("sample", "judge-size-rows", "judge-size-columns")] name: &str,
) {
    let (input, expected) = PROBLEM.case(name);
    PROBLEM.run("", form(&input)).success().stdout(expected).stderr(contains(note));
}

#[rstest]
#[case::not_19_columns("", empty_rows(25, 18), "25|18")]
#[case::a_wall_after_row_19("", empty_rows(20, 19) + "1" + &empty_rows(1, 19), "21|19")]
#[case::a_wall_in_the_first_column("", empty_rows(19, 20) + "1" + &empty_rows(1, 20), "20|20")]
#[case::a_wall_in_the_first_row("", "\t1".to_owned() + &empty_rows(1, 19) + &empty_rows(19, 20), "20|20")]
#[case::zeros_are_not_margin("", format!("{}\n", ["0"; 20].join(",")).repeat(20), "20|20")]
#[case::size_keeps_a_blank_row("--size 19x19", empty_rows(18, 19) + "\n", "19|19")]
#[case::size_keeps_the_margin("--size 20x20", empty_rows(20, 20), "20|20")]
#[case::size_keeps_the_rows_below("--size=30x19", empty_rows(30, 19), "30|19")]
#[case::size_gives_stripped_rows_their_width("--size 3x4", "\t1\n\t1\n\n".to_owned(), "3|4")]
fn otherwise_nothing_is_guessed(#[case] arguments: &str, #[case] input: String, #[case] exit: &str) {
    PROBLEM.run(arguments, input).success().stdout(ends_with(format!("\n{exit}\n"))).stderr("");
}

#[rstest]
#[case::separator_after_zeros("0,1,\n0,0,\n".to_owned(), "2|3\n", "one more column")]
#[case::separator_after_the_puzzle(PROBLEM.case("sample").0.replace('\n', "\t\n"), "19|20\n", "one more column")]
#[case::eighteen_rows_and_a_blank_line(empty_rows(18, 19) + "\n", "18|19\n", "not read as rows")]
#[case::empty_heading_row(empty_rows(1, 19) + &PROBLEM.case("sample").0, "20|19\n", "makes 20 rows")]
#[case::sheet_under_a_wide_title("Maze".to_owned() + &empty_rows(2, 20) + &in_column_b(&PROBLEM.case("sample").0), "19|19\n", "B2")]
#[case::last_line_stripped(PROBLEM.case("sample").0.trim_end().to_owned(), "19|19\n", "padded")]
fn a_doubtful_edge_is_pointed_out(#[case] input: String, #[case] exit: &str, #[case] note: &str) {
    PROBLEM.run("", input).success().stdout(ends_with(exit)).stderr(contains(note));
}

#[rstest]
#[case::eighteen_lines(|maze: &str| stripped(maze.split_once('\n').unwrap().1))]
#[case::twenty_lines(|maze: &str| stripped(maze) + "\t1\n")]
#[case::one_row_too_wide(|maze: &str| maze.replacen('\n', "\t\n", 1))]
#[case::rows_of_digits(|_: &str| "000\n".repeat(18) + "00\n")]
fn other_short_rows_are_refused(#[case] form: fn(&str) -> String) {
    assert!(contains("unequal length").eval(&PROBLEM.refusal("", form(&PROBLEM.case("sample").0))));
}

#[test]
fn a_table_that_lost_its_empty_cells_gets_no_path() {
    let collapse = |line: &str| {
        let walls = line.matches('1').count();
        format!("|{}{}", " 1 |".repeat(walls), "|".repeat(19 - walls))
    };
    assert!(contains("the start, 1|1, is a wall")
        .eval(&PROBLEM.refusal("", each_line(&PROBLEM.case("sample").0, collapse))));
}
