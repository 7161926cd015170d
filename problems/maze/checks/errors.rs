//! Bad input gets one line that names the cause, nothing on standard output, and status 2.

use super::PROBLEM;
use crate::forms::WORKBOOK;
use predicates::str::ends_with;
use rstest::rstest;

const INPUTS: &[&[u8]] = &[
    b"",
    b"\n \n",
    b"1\t\n\t\n",
    b"\t\n\t1\n",
    b"\t1\t\n\t\n\t\t\n",
    b"00\n\n00\n",
    b"\t1\n2\t\n",
    b"3 3\n0 0 0\n0 0 0\n0 0 0\n",
    b"..#\n.x.\n...\n",
    b"S.#\n.#.\n...\n",
    b"\tl\t1\n\t\t\n",
    b"Maze\n",
    b"\x89PNG\r\n\x1a\n",
    WORKBOOK,
];

#[test]
fn inputs() {
    snapshot!("refused-inputs", PROBLEM.refusals(INPUTS));
}

#[test]
fn arguments() {
    let arguments = ["--size", "--size 19", "--size 0x3", "--size 3x2", "--size 2x3"];
    snapshot!("refused-arguments", PROBLEM.argument_refusals(&arguments, "\t\n\t\n"));
}

#[rstest]
#[case::wide(".".repeat(20_002) + "\n", "limit of 20001")]
#[case::endless_line("\t".repeat(32 * 20_001), "limit of 20001")]
#[case::tall(".\n".repeat(20_002), "limit of 20001")]
#[case::zeros("\0\0".to_owned(), "binary")]
fn a_refusal_does_not_wait_for_the_input_to_end(#[case] start: String, #[case] cause: &str) {
    let refusal = PROBLEM.early_refusal(&start);
    assert!(refusal.contains(cause), "{refusal}");
}

#[test]
fn the_longest_sides_are_accepted() {
    PROBLEM.run("", ".".repeat(20_001)).success().stdout(ends_with("\n1|20001\n"));
    PROBLEM.run("", ".\n".repeat(20_001)).success().stdout(ends_with("\n20001|1\n"));
}
