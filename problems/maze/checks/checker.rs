//! The checker takes any shortest path, and nothing else.
#![cfg(unix)]

use super::PROBLEM;
use predicates::str::contains;
use rstest::rstest;
use std::fs;

const RING: &str = "\t\t\n\t1\t\n\t\t\n";
const OVER: &str = "1|1 1|2 1|3 2|3 3|3";
const UNDER: &str = "1|1 2|1 3|1 3|2 3|3";

#[rstest]
#[case::the_other_way(RING, UNDER, OVER, "AC")]
#[case::as_csv("Maze\n,,\n,1,\n,,\n", UNDER, OVER, "AC")]
#[case::through_a_drawn_wall("...\n.#.\n...\n", "1|1 1|2 2|2 2|3 3|3", OVER, "2|2 is not an open cell")]
#[case::through_a_wall(RING, "1|1 1|2 2|2 2|3 3|3", OVER, "2|2 is not an open cell")]
#[case::outside(RING, "1|1 0|1 1|3 2|3 3|3", OVER, "0|1 is not an open cell")]
#[case::jumping(RING, "1|1 1|3 1|2 2|3 3|3", OVER, "1|3 is not one step on")]
#[case::longer(RING, "1|1 2|1 1|1 1|2 1|3 2|3 3|3", OVER, "7 cells, but 5 are enough")]
#[case::late_start(RING, "1|2 1|1 1|2 1|3 2|3", OVER, "does not start")]
#[case::early_end(RING, "1|1 1|2 1|3 2|3", OVER, "does not end at 3|3")]
#[case::misspelt(RING, "1|1 +2|1 3|1 3|2 3|3", OVER, "not row|column")]
#[case::silent(RING, "", OVER, "does not start")]
#[case::giving_up(RING, "-1", OVER, "there is a path")]
#[case::a_path_where_none_is("\t1\n1\t\n", "1|1 2|2", "-1", "not one step on")]
#[case::a_wrong_expected_answer(RING, UNDER, "-1", "panicked")]
#[ignore = "slow"]
fn a_path_is_judged(#[case] maze: &str, #[case] output: &str, #[case] answer: &str, #[case] result: &str) {
    let cases = tempfile::tempdir().unwrap();
    fs::write(cases.path().join("a.in"), maze).unwrap();
    fs::write(cases.path().join("a.out"), answer).unwrap();
    let judged = PROBLEM.judge("test", &["--cases", cases.path().to_str().unwrap(), "--", "echo", output]);
    assert_eq!(judged.stdout(contains(result)).get_output().status.success(), result == "AC");
}
