//! The bundles of the workspace's own three problems.

use crate::sandbox::{checkout, Sandbox};
use assert_cmd::assert::Assert;
use assert_cmd::Command;
use predicates::str::contains;
use rstest::rstest;

/// Bundles a problem of the checkout into `bundle.rs` in `sandbox`.
fn bundle(sandbox: &Sandbox, problem: &str, flags: &[&str]) -> Assert {
    let mut judge = sandbox.judge(&["bundle", problem]);
    judge.current_dir(checkout()).args(flags).arg("-o").arg(sandbox.path("bundle.rs")).assert().success()
}

fn compiler(variable: &str) -> String {
    std::env::var(variable).unwrap_or_else(|_| panic!("{variable} must name a compiler"))
}

#[rstest]
fn each_passes_and_is_small_with_no_warnings(#[values("maze", "safe-tiles", "swim")] problem: &str) {
    let sandbox = Sandbox::empty();
    bundle(&sandbox, problem, &["--for", "codeforces"]).stdout(contains("the bundle passed")).stderr("");
    let size = sandbox.read("bundle.rs").len();
    assert!(size < 60_000, "{size} bytes");
}

#[rstest]
#[case("safe-tiles", "pub fn shortest_path_binary_matrix(grid: Vec<Vec<i32>>) -> i32")]
#[case("swim", "pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32")]
fn leetcode_gets_its_signature_and_nothing_that_it_supplies(#[case] problem: &str, #[case] signature: &str) {
    let sandbox = Sandbox::empty();
    bundle(&sandbox, problem, &["--for", "leetcode"]).stdout(contains("the bundle passed"));
    let submission = sandbox.read("bundle.rs");
    assert!(submission.contains(signature), "{submission}");
    for unwanted in ["struct Solution", "fn main", "//!", "Scanner"] {
        assert!(!submission.contains(unwanted), "`{unwanted}` in:\n{submission}");
    }
}

#[rstest]
#[ignore = "needs JUDGE_OLD_RUSTC, a Rust 1.75"]
fn each_passes_on_the_oldest_judges_compiler(#[values("maze", "safe-tiles", "swim")] problem: &str) {
    let (sandbox, rustc) = (Sandbox::empty(), compiler("JUDGE_OLD_RUSTC"));
    bundle(&sandbox, problem, &["--for", "cses", "--rustc", &rustc])
        .stdout(contains("on rustc 1.75"))
        .stderr("");

    // Most users prune with a newer compiler than their judge's.
    bundle(&sandbox, problem, &["--for", "cses", "--no-check"]);
    type_check(&sandbox, &rustc, &[]);
}

#[rstest]
#[ignore = "needs JUDGE_CROSS_RUSTC, a rustc with std for Windows and for Arm"]
fn each_compiles_for_windows_and_arm(#[values("maze", "safe-tiles", "swim")] problem: &str) {
    let sandbox = Sandbox::empty();
    bundle(&sandbox, problem, &["--no-check"]);
    for target in ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"] {
        type_check(&sandbox, &compiler("JUDGE_CROSS_RUSTC"), &["--target", target]);
    }
}

fn type_check(sandbox: &Sandbox, rustc: &str, flags: &[&str]) {
    let mut rustc = Command::new(rustc);
    rustc.current_dir(sandbox.path("")).args([
        "bundle.rs",
        "--edition=2021",
        "--emit=metadata",
        "-Dwarnings",
    ]);
    rustc.args(flags).assert().success();
}
