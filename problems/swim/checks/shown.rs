//! What people read: the samples' answers with their drawings, and the help.

use super::PROBLEM;

#[test]
fn show_draws_beside_the_same_answer() {
    snapshot!("sample-2", PROBLEM.transcript("--show", "sample-2"));
    snapshot!("blocked-sample-1", PROBLEM.transcript("--blocked --show", "blocked/sample-1"));
}

#[test]
fn help() {
    snapshot!("help", PROBLEM.help());
}
