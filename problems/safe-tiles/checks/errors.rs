//! Bad input gets one line that names the cause, nothing on standard output, and status 2.

use super::PROBLEM;
use crate::forms::WORKBOOK;
use rstest::rstest;

const INPUTS: &[&[u8]] = &[
    b"",
    b" \n\n",
    b"0\n",
    b"-2\n",
    b"20001\n",
    b"20000\n0 1\n",
    b"0 1\n1 0\n",
    b"2\n0 1\n1\n",
    b"2\n0 1\n1 0\n0\n",
    b"2\n0 1\n2 0\n",
    b"2\r0 1\r1 x\r",
    b"2\r\n0,1\r\n1,0\r\n",
    b"3\n010\n000\n000\n",
    b"[[0,1],[1]]",
    b"[[0,1],\n [1,2]]",
    b"[[0,1]]",
    b"[[0],[0]]",
    b"[[0,1],[1,0]",
    b"[[0,1][1,0]]",
    b"[[0,1],[1,0]] 2",
    b"[]",
    b"[[]]",
    b"grid = 5",
    b"2\0\n\x000\0",
    WORKBOOK,
];

#[test]
fn inputs() {
    snapshot!("refused-inputs", PROBLEM.refusals(INPUTS));
}

#[test]
fn arguments() {
    let arguments = ["--fast"];
    snapshot!("refused-arguments", PROBLEM.argument_refusals(&arguments, "2\n0 2\n1 3\n"));
}

#[rstest]
#[case::too_large("20001\n".to_owned(), "from 1 to 20000")]
#[case::zeros("\0\0".to_owned(), "binary")]
fn a_refusal_does_not_wait_for_the_input_to_end(#[case] start: String, #[case] cause: &str) {
    let refusal = PROBLEM.early_refusal(&start);
    assert!(refusal.contains(cause), "{refusal}");
}
