//! What people read: the samples' answers with their drawings, and the help.

use super::PROBLEM;

#[test]
fn show_draws_beside_the_same_answer() {
    snapshot!("sample", PROBLEM.transcript("--show", "sample"));
}

#[test]
fn help() {
    snapshot!("help", PROBLEM.help());
}
