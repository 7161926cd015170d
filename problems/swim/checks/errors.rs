//! Bad input gets one line that names the cause, nothing on standard output, and status 2.

use super::PROBLEM;
use crate::forms::WORKBOOK;
use rstest::rstest;

const INPUTS: &[&[u8]] = &[
    b"",
    b"10001\n",
    b"10000\n1 2 3\n",
    b"2\n0 1\n2 3 4\n",
    b"2\n0 -1\n2 3\n",
    b"2\n0 1\n2 4294967296\n",
    b"2\n0 1.5\n2 3\n",
    b"1\n123456789012345678901234567890123456789012345678901234567890\n",
    b"[[0,4294967296],[1,2]]",
    WORKBOOK,
];

#[test]
fn inputs() {
    snapshot!("refused-inputs", PROBLEM.refusals(INPUTS));
}

#[test]
fn arguments() {
    let arguments = ["input.txt", "--blocked"];
    snapshot!("refused-arguments", PROBLEM.argument_refusals(&arguments, "2\n0 2\n1 3\n"));
}

#[rstest]
#[case::literal(format!("[[{}", "0,".repeat(10_002)), "more than 10000")]
#[case::zeros("\0\0".to_owned(), "binary")]
fn a_refusal_does_not_wait_for_the_input_to_end(#[case] start: String, #[case] cause: &str) {
    let refusal = PROBLEM.early_refusal(&start);
    assert!(refusal.contains(cause), "{refusal}");
}
