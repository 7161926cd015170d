//! Bad input gets one line that names the cause, nothing on standard output, and status 2.

use std::io::Write;
use std::process::{Command, Stdio};

use predicates::str::ends_with;
use rstest::rstest;

use crate::{refusal, run, text};

const WORKBOOK: &[u8] = b"PK\x03\x04\x14\0\x06\0\x08\0\0\0!\0[Content_Types].xml";

/// Each input, escaped, above its refusal.
fn refusals(command: &str, inputs: &[&[u8]]) -> String {
    inputs
        .iter()
        .map(|&input| format!("\"{}\"\n    {}", input.escape_ascii(), refusal(command, input)))
        .collect()
}

#[test]
fn safe_tiles() {
    insta::assert_snapshot!(refusals(
        "safe-tiles",
        &[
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
        ]
    ));
}

#[test]
fn swim() {
    insta::assert_snapshot!(refusals(
        "swim",
        &[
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
        ]
    ));
}

#[test]
fn maze() {
    insta::assert_snapshot!(refusals(
        "maze",
        &[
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
        ]
    ));
}

#[test]
fn arguments() {
    let commands = [
        "safe-tiles --fast",
        "swim input.txt",
        "swim --blocked",
        "maze --size",
        "maze --size 19",
        "maze --size 0x3",
        "maze --size 3x2",
        "maze --size 2x3",
    ];
    let input = |command: &str| if command.starts_with("maze") { "\t\n\t\n" } else { "2\n0 2\n1 3\n" };
    insta::assert_snapshot!(commands
        .map(|command| format!("{command}\n    {}", refusal(command, input(command))))
        .concat());
}

#[test]
fn the_longest_sides_of_a_maze_are_accepted() {
    run("maze", ".".repeat(20_001)).success().stdout(ends_with("\n1|20001\n"));
    run("maze", ".\n".repeat(20_001)).success().stdout(ends_with("\n20001|1\n"));
}

#[rstest]
#[case::tiles("safe-tiles", "20001\n".to_owned(), "from 1 to 20000")]
#[case::literal("swim", format!("[[{}", "0,".repeat(10_002)), "more than 10000")]
#[case::wide_maze("maze", ".".repeat(20_002) + "\n", "limit of 20001")]
#[case::endless_line("maze", "\t".repeat(32 * 20_001), "limit of 20001")]
#[case::tall_maze("maze", ".\n".repeat(20_002), "limit of 20001")]
#[case::zeros_to_swim("swim", "\0\0".to_owned(), "binary")]
#[case::zeros_to_maze("maze", "\0\0".to_owned(), "binary")]
fn a_refusal_does_not_wait_for_the_input_to_end(
    #[case] solver: &str,
    #[case] start: String,
    #[case] cause: &str,
) {
    let mut child =
        Command::new(tests::binary(solver)).stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut open_input = child.stdin.take().unwrap();
    open_input.write_all(start.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(text(&output.stderr).contains(cause), "{output:?}");
}
