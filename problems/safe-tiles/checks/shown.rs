//! What people read: the samples' answers with their drawings, and the help.

use super::PROBLEM;

#[test]
fn show_draws_beside_the_same_answer() {
    snapshot!("sample-1", PROBLEM.transcript("--show", "sample-1"));
    snapshot!("sample-2", PROBLEM.transcript("--show", "sample-2"));
    snapshot!("up-and-left", PROBLEM.transcript("--show", "up-and-left"));
}

#[test]
fn a_large_grid_gets_a_note_in_place_of_a_drawing() {
    let note = "note: a 101x101 grid is too large to draw; the most is 100 a side\n";
    PROBLEM.run("--show", format!("101 {}", "0 ".repeat(101 * 101))).success().stdout("101\n").stderr(note);
}

#[test]
fn help() {
    snapshot!("help", PROBLEM.help());
}
