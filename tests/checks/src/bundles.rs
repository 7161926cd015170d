//! Checks a problem's bundles against the judges that have the strictest limits.

use crate::Problem;
use assert_cmd::assert::Assert;
use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;

/// Runs `judge bundle` with these flags. Returns the bundle's source, and the run for further assertions.
pub fn bundle(problem: &Problem, flags: &[&str]) -> (String, Assert) {
    let run = problem.judge("bundle", &[&["-o", "-"], flags].concat()).success();
    (crate::text(&run.get_output().stdout).to_owned(), run)
}

fn compiler(variable: &str) -> String {
    std::env::var(variable).unwrap_or_else(|_| panic!("{variable} must name a compiler"))
}

fn type_check(source: &str, rustc: &str, flags: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let mut rustc = Command::new(rustc);
    rustc.current_dir(&folder).args(["-", "--edition=2021", "--emit=metadata", "-Dwarnings"]);
    rustc.args(flags).write_stdin(source).assert().success();
}

/// Asserts that the bundle passes for Codeforces, well under the size limit and without a warning. It must
/// also pass on Rust 1.75 (`JUDGE_OLD_RUSTC`), and compile for Windows and for Arm (`JUDGE_CROSS_RUSTC`).
pub fn suit_every_judge(problem: &Problem) {
    let (source, run) = bundle(problem, &["--for", "codeforces"]);
    run.stderr(contains("the bundle passed").and(contains("warning").not()));
    assert!(source.len() < 60_000, "{} bytes", source.len());
    for target in ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"] {
        type_check(&source, &compiler("JUDGE_CROSS_RUSTC"), &["--target", target]);
    }
    let old = compiler("JUDGE_OLD_RUSTC");
    bundle(problem, &["--for", "cses", "--rustc", &old]).1.stderr(contains("on rustc 1.75"));
    // Most users make their bundles with a newer compiler than the judge has.
    type_check(&bundle(problem, &["--for", "cses", "--no-check"]).0, &old, &[]);
}

/// Asserts that the LeetCode bundle passes its check, has this signature, and has nothing that LeetCode
/// supplies or forbids.
pub fn suit_leetcode(problem: &Problem, signature: &str) {
    let (source, run) = bundle(problem, &["--for", "leetcode"]);
    run.stderr(contains("the bundle passed"));
    assert!(source.contains(signature), "{source}");
    for unwanted in ["struct Solution", "fn main", "//!", "Scanner"] {
        assert!(!source.contains(unwanted), "`{unwanted}` in:\n{source}");
    }
}
