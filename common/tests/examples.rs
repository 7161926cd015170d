//! The examples' answers, from their real programs.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::OnceLock;

/// Cargo tells a test neither where the examples are nor whether it has built them.
fn examples() -> &'static PathBuf {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    FOLDER.get_or_init(|| {
        let target = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("..");
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--quiet", "--examples", "--target-dir"]).arg(&target);
        assert!(cargo.current_dir(env!("CARGO_MANIFEST_DIR")).status().unwrap().success());
        target.join("debug/examples")
    })
}

/// The exit status, and what was printed on standard output and then on standard error.
fn run(example: &str, input: &str) -> (Option<i32>, String) {
    let mut command = Command::new(examples().join(example));
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn each_gives_the_right_answers() {
    for (example, input, answer) in [
        ("pairs", "2\n0 0\n999999999999999999 999999999999999999\n", "0\n1999999999999999998\n"),
        ("rooms", "3 5\n.#.#.\n...##\n###.#\n", "3\n"),
        ("rooms", "1 1\n#\n", "0\n"),
        ("labyrinth", "3 4\n#A#B\n..#.\n#...\n", "YES\n6\nDDRRUU\n"),
        ("labyrinth", "1 3\nB#A\n", "NO\n"),
        ("nearest", "2 6\nM..M#.\n#...##\n", "0 1 1 0 -1 -1\n-1 2 2 1 -1 -1\n"),
        ("walls", "3 5\n.##.#\n.####\n.#.#.\n", "2\n"),
        ("walls", "1 1\n.\n", "0\n"),
        ("hops", "5 4\n2 1\n2 3\n3 3\n4 5\n", "0 1 2 -1 -1\n"),
        ("hops", "1 0\n", "0\n"),
        ("flights", "4 4\n1 2 9000000000\n1 3 0\n3 2 5000000000\n4 1 1\n", "0 5000000000 0 -1\n"),
        ("longest", "4 4\n3 1\n1 2\n3 2\n3 4\n", "1 2 0 1\n"),
        ("longest", "2 1\n2 2\n", "CYCLE\n"),
        ("teams", "5 3\n3 1\n2 3\n5 4\n", "1 1 2 1 2\n"),
        ("teams", "3 3\n1 2\n2 3\n1 3\n", "IMPOSSIBLE\n"),
        ("subtrees", "5 4\n3 1\n2 3\n3 4\n1 5\n", "5 1 3 1 1\n"),
        ("subtrees", "1 0\n", "1\n"),
        ("knight", "3 3\n...\n..#\n...\n", "0 5 2\n3 -1 -1\n6 1 4\n"),
    ] {
        assert_eq!(run(example, input), (Some(0), answer.to_owned()), "{example} on {input:?}");
    }
}

#[test]
fn bad_input_is_named() {
    for (example, input, cause) in [
        ("hops", "3 2\n1 2\n0 1\n", "line 3: expected a node from 1 to 3, found `0`"),
        ("hops", "3 1\n1 4\n", "line 2: expected a node from 1 to 3, found `4`"),
        ("rooms", "2 2\n..\n.\n", "line 3: expected a row of 2 cells, found `.`"),
    ] {
        assert_eq!(run(example, input), (Some(2), format!("error: {cause}\n")));
    }
}
