//! `judge test --cases`: verdicts on programs that behave, and on those that do not.

use crate::sandbox::Sandbox;
use crate::script::{judged, one_case, verdict};
use predicates::prelude::*;
use predicates::str::contains;
use rstest::rstest;

#[rstest]
#[case::right("read a b; echo $((a + b))", "AC", "")]
#[case::wrong("echo 4", "WA", "line 1: expected `3`, got `4`")]
#[case::silent("true", "WA", "line 1: expected `3`, got the end of the output")]
#[case::too_much("echo 3; echo 3", "WA", "line 2: expected the end of the output, got `3`")]
#[case::not_utf8(r"printf '3\377'", "WA", r"line 1: expected `3`, got `3\xff`")]
#[case::status_after_the_answer("echo 3; exit 9", "RE", "exit status 9")]
#[case::signal("echo 3; kill -SEGV $$", "RE", "killed by SIGSEGV (a bad memory access, or a stack overflow)")]
#[case::loops("echo 3; while :; do :; done", "TLE", "ran past 0.4 s")]
#[case::right_but_late("sleep 0.9; echo 3", "TLE", "ran past 0.4 s, mostly asleep or waiting")]
#[case::endless_output("exec yes", "OLE", "printed more than 1 MiB")]
#[case::endless_errors("exec yes >&2", "OLE", "printed more than 1 MiB on standard error")]
#[case::output_past_the_limit_ignored("trap '' XFSZ; yes ''; exit 0", "OLE", "printed more than 1 MiB")]
fn a_program_gets_its_verdict(#[case] script: &str, #[case] verdict: &str, #[case] message: &str) {
    let (status, line) =
        judged(&one_case("1 2\n", "3\n"), &["--time-limit", "0.4", "--output-limit", "1"], script);
    assert_eq!((line["verdict"].as_str(), status), (Some(verdict), i32::from(verdict != "AC")), "{line}");
    assert!(line["message"].as_str().unwrap().starts_with(message), "{line}");
}

#[rstest]
#[case::crlf(b"1 2\r\n", b"3  \r\n\r\n")]
#[case::utf8_mark(b"\xEF\xBB\xBF1 2\n", b"\xEF\xBB\xBF3")]
#[case::utf16(b"\xFF\xFE1\0 \x002\0\r\0\n\0", b"\xFE\xFF\x003\0\n")]
fn how_a_case_was_saved_changes_nothing(#[case] input: &[u8], #[case] expected: &[u8]) {
    assert_eq!(verdict(&one_case(input, expected), &[], "read a b; echo $((a + b))"), "AC");
}

#[test]
fn bytes_that_are_not_utf8_are_compared_as_bytes() {
    let sandbox = one_case("", b"caf\xE9\n");
    assert_eq!(verdict(&sandbox, &[], r"printf 'caf\351'"), "AC");
    assert_eq!(verdict(&sandbox, &[], r"printf 'caf\350'"), "WA");
}

#[rstest]
#[case(&["--tolerance", "1e-3"], "echo Yes 0.5004")]
#[case(&["--ignore-case"], "echo YES 0.5")]
fn a_rule_accepts_what_the_default_does_not(#[case] flags: &[&str], #[case] script: &str) {
    let sandbox = one_case("", "Yes 0.5\n");
    let (_, strict) = judged(&sandbox, &[], script);
    assert!(strict["verdict"] == "WA" && strict["message"].as_str().unwrap().contains(flags[0]), "{strict}");
    assert_eq!(verdict(&sandbox, flags, script), "AC");
}

#[test]
fn files_stand_in_for_the_standard_streams() {
    let sandbox = one_case("3\n", "3\n");
    let flags = ["--input-file", "sort.in", "--output-file", "sort.out"];
    assert_eq!(verdict(&sandbox, &flags, "cp sort.in sort.out"), "AC");
    assert_eq!(judged(&sandbox, &flags, "cat sort.in").1["message"], "it wrote no file named `sort.out`");
    assert_eq!(verdict(&sandbox, &flags, "cat > sort.out"), "WA");
    assert!(!sandbox.path("sort.out").exists());
}

#[test]
fn cases_come_in_natural_order_with_their_groups_arguments() {
    let sandbox = Sandbox::empty();
    sandbox.case("cases/10", "", "").case("cases/2", "", "").write("cases/group/args", "'a b' $HOME\r\n");
    sandbox.write("cases/group/deep/1.in", "").write("cases/group/deep/1.ans", "a b,$HOME,");
    let arguments =
        ["test", "--cases", "cases", "--json", "--", "sh", "-c", r#"for a; do printf %s, "$a"; done"#, "sh"];
    let output = sandbox.judge(&arguments).assert().success().get_output().stdout.clone();
    let lines = serde_json::Deserializer::from_slice(&output).into_iter::<serde_json::Value>();
    assert_eq!(
        lines.map(|line| line.unwrap()["case"].clone()).collect::<Vec<_>>(),
        ["2", "10", "group/deep/1"]
    );
}

#[rstest]
#[case::no_expected_file("cases/b.in", &[], "cases/b.in has no .out file")]
#[case::no_input_file("cases/b.ans", &[], "cases/b.ans has no .in file")]
#[case::two_answers("cases/a.ans", &[], "cases/a.ans and cases/a.out differ")]
#[case::saved_by_notepad("cases/b.in.txt", &[], "cases/b.in.txt would be left out")]
#[case::no_match("notes", &["--case", "b*"], "no case matches `b*`")]
#[case::no_time("notes", &["--time-limit", "0"], "time-limit must be above 0")]
#[case::not_a_number("notes", &["--tolerance", "NaN"], "a tolerance must be 0 or more")]
#[case::file_elsewhere("notes", &["--input-file", "../a"], "input-file must be a file's name")]
fn a_faulty_request_is_exit_2(#[case] file: &str, #[case] flags: &[&str], #[case] message: &str) {
    let sandbox = one_case("3\n", "3\n");
    let arguments = [&["test", "--cases", "cases"], flags, &["--", "cat"]].concat();
    sandbox.write(file, "4\n").judge(&arguments).assert().code(2).stdout("").stderr(contains(message));
}

#[test]
fn nothing_to_judge_is_not_a_pass() {
    let sandbox = Sandbox::empty();
    sandbox.judge(&["test", "--cases", ".", "--", "cat"]).assert().code(2).stderr(contains("has no cases"));
    let missing = ["test", "--cases", ".", "--", "./missing"];
    sandbox
        .case("a", "", "")
        .judge(&missing)
        .assert()
        .code(2)
        .stderr(contains("cannot run").and(contains("missing")));
}

#[test]
fn a_wrong_answer_shows_what_is_needed_and_no_escape_code() {
    let sandbox = Sandbox::empty();
    let numbers: String = (1..=30).map(|number| format!("{number}\n")).collect();
    sandbox.case("cases/it's long", &numbers, &numbers).case("cases/short", "1\n", "1\n");
    sandbox.write("wrong.sh", "printf '\\033[2Jdebug\\n' >&2; sed 's/^20$/2\x1b[31m\u{a0}0/'");
    let report = sandbox
        .judge(&["test", "--cases", "cases", "--time-limit", "5", "--", "sh", "wrong.sh"])
        .assert()
        .code(1);
    insta::assert_snapshot!(crate::sandbox::without_measurements(&report.get_output().stdout));
}
