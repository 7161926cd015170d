//! Bad solutions leave nothing behind, and cost the tool nothing.

use crate::sandbox::Sandbox;
use crate::script::{arguments, judged, one_case, verdict};
use rstest::rstest;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

fn is_running(sandbox: &Sandbox) -> bool {
    Path::new("/proc").join(sandbox.read("pid").trim()).exists()
}

fn eventually(what: &str, condition: impl Fn() -> bool) {
    let holds = (0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        condition()
    });
    assert!(holds, "{what} never happened");
}

#[rstest]
#[case::loops("echo $$ > pid; while :; do :; done", "0.3", "TLE")]
#[case::sleeps("echo $$ > pid; exec sleep 600", "0.3", "TLE")]
#[case::ignores_sigterm("trap '' TERM; echo $$ > pid; while :; do sleep 1; done", "0.3", "TLE")]
#[case::leaves_a_child("sleep 600 & echo $! > pid; echo 3", "500", "AC")]
#[case::leaves_a_daemon(
    "setsid sh -c 'echo $$ > pid; exec sleep 600' & until [ -s pid ]; do :; done; echo 3",
    "500",
    "AC"
)]
fn no_process_outlives_its_case(#[case] script: &str, #[case] seconds: &str, #[case] expected: &str) {
    let sandbox = one_case("", "3");
    assert_eq!(verdict(&sandbox, &["--time-limit", seconds], script), expected);
    assert!(!is_running(&sandbox));
}

#[rstest]
#[case::itself("exec tail /dev/zero")]
#[case::its_child("tail /dev/zero; echo 3")]
fn endless_allocation_is_stopped_near_the_limit(#[case] script: &str) {
    let (_, line) = judged(&one_case("", "3"), &["--memory-limit", "100", "--time-limit", "60"], script);
    assert_eq!(line["verdict"], "MLE");
    assert!((100..300).contains(&(line["memory_kib"].as_u64().unwrap() / 1024)), "{line}");
}

#[test]
fn a_small_program_shows_its_own_small_memory() {
    let (_, line) = judged(&one_case("", "3"), &[], "echo 3");
    assert!((100..4000).contains(&line["memory_kib"].as_u64().unwrap()), "{line}");
}

/// The tool is judged by another copy of itself, under a memory limit that holds its children too.
#[rstest]
#[case::unread_input("echo 3", "AC")]
#[case::wrong_output("cat", "WA")]
#[case::one_huge_token("head -c 50000000 /dev/zero", "WA")]
#[case::endless_output("exec yes", "OLE")]
#[case::endless_errors("exec yes >&2", "OLE")]
fn the_tool_stays_small_on_50_mb(#[case] script: &str, #[case] expected: &str) {
    let sandbox = one_case("123456789\n".repeat(5_000_000), "3");
    sandbox.case("outer/a", "", expected).write("solution.sh", script);
    let inner = r#""$0" test --cases cases --time-limit 60 -- sh solution.sh | head -n 1 | cut -d ' ' -f 1"#;
    let limits = ["--memory-limit", "64", "--time-limit", "100", "--output-limit", "100"];
    let outer =
        [&["test", "--cases", "outer"], &limits[..], &["--", "sh", "-c", inner, env!("CARGO_BIN_EXE_judge")]];
    sandbox.judge(&outer.concat()).assert().success();
}

#[rstest]
#[case::ctrl_c("-INT")]
#[case::terminated("-TERM")]
#[case::killed("-KILL")]
fn ending_the_tool_leaves_no_process_and_no_file(#[case] signal: &str) {
    let sandbox = one_case("", "3");
    let temporary = sandbox.path("temporary");
    std::fs::create_dir(&temporary).unwrap();
    let script = "trap '' INT TERM; sleep 600 & echo $! > new; mv new pid; wait";
    let mut judge = sandbox.process(&arguments(&["--time-limit", "500"], script));
    let judge =
        judge.env("TMPDIR", &temporary).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    eventually("the solution's start", || sandbox.path("pid").exists());
    assert!(is_running(&sandbox) && temporary.read_dir().unwrap().count() > 0);

    assert_cmd::Command::new("sh").args(["-c", &format!("kill {signal} {}", judge.id())]).assert().success();
    // The supervisor shares the tool's standard error, so this waits for both.
    let output = judge.wait_with_output().unwrap();
    assert!(!output.status.success() && output.stdout.is_empty() && output.stderr.is_empty(), "{output:?}");
    assert!(!is_running(&sandbox) && temporary.read_dir().unwrap().count() == 0);
}
