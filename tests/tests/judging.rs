//! The case tests are worth only as much as the `judge` that they ask, which may be any installed version.
//! Here it judges a known program, `rustc --print sysroot`, on a right answer and on wrong ones.

use assert_cmd::assert::Assert;
use predicates::str::contains;
use rstest::{fixture, rstest};
use std::fs;

const PROGRAM: [&str; 3] = ["rustc", "--print", "sysroot"];

#[fixture]
fn answer() -> String {
    let printed = assert_cmd::Command::new(PROGRAM[0]).args(&PROGRAM[1..]).assert().success();
    String::from_utf8_lossy(&printed.get_output().stdout).into_owned()
}

fn judged(expected: &str) -> Assert {
    let cases = tempfile::tempdir().unwrap();
    fs::write(cases.path().join("a.in"), "").unwrap();
    fs::write(cases.path().join("a.out"), expected).unwrap();
    let flags = ["test", "--json", "--time-limit", "60", "--cases"];
    tests::judge().args(flags).arg(cases.path()).arg("--").args(PROGRAM).assert()
}

#[rstest]
#[case::the_same("", 0, r#""verdict":"AC""#)]
#[case::with_more(" more", 1, r#""verdict":"WA""#)]
fn only_the_right_answer_passes(answer: String, #[case] more: &str, #[case] status: i32, #[case] json: &str) {
    judged(&(answer + more)).code(status).stdout(contains(json));
}

#[rstest]
fn a_failure_says_where_it_differs(answer: String) {
    let line: serde_json::Value =
        serde_json::from_slice(&judged(&(answer + "more")).get_output().stdout).unwrap();
    insta::assert_snapshot!(line["message"], @r#""line 2: expected `more`, got the end of the output""#);
}
