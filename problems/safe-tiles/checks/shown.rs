//! What people read. The drawings of `--show` are snapshots in the `shown` folder of its cases.

use super::PROBLEM;

#[test]
fn a_large_grid_gets_a_note_in_place_of_a_drawing() {
    let note = "note: a 101x101 grid is too large to draw; the most is 100 a side\n";
    PROBLEM.run("--show", format!("101 {}", "0 ".repeat(101 * 101))).success().stdout("101\n").stderr(note);
}

#[test]
fn help() {
    snapshot!("help", PROBLEM.help());
}
