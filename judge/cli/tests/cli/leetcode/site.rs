//! A solution is called as LeetCode calls it: the starter's method, by position, with all cases in one process.

use super::{edit, failure, start, COUNTER, COUNTER_STATEMENT};
use crate::sandbox::Sandbox;
use predicates::prelude::*;
use predicates::str::contains;
use rstest::rstest;

const FACT: &str = "Input: n = 3\nOutput: 6\n";
const FACT_STARTER: &str = "impl Solution {\n    pub fn fact(n: i32) -> i32 {\n\n    }\n}\n";

/// A problem that is made from `starter`, and then solved with `solution`.
fn solved(name: &str, statement: &str, starter: &str, solution: &str) -> Sandbox {
    let sandbox = Sandbox::workspace();
    start(&sandbox, name, statement, starter).success().stdout(contains("LeetCode calls `fn "));
    sandbox.write(&format!("problems/{name}/src/main.rs"), solution);
    sandbox
}

#[rstest]
#[case::name("lc-renamed", "pub fn factorial(n: i32) -> i32 { (1..=n).product() }")]
#[case::types("lc-retyped", "pub fn fact(n: usize) -> usize { (1..=n).product() }")]
fn another_signature_is_refused_with_the_starters(#[case] name: &str, #[case] method: &str) {
    let solution = format!("impl Solution {{ {method} }}");
    let sandbox = solved(name, FACT, FACT_STARTER, &solution);
    sandbox.write(&format!("problems/{name}/solutions/other.rs"), &solution);
    for command in [&["test"][..], &["bundle"], &["bundle", "--no-check", "--solution", "other"]] {
        let refused = sandbox.judge(command).arg(name).assert().code(1);
        refused.stderr(contains("LeetCode calls `fn fact(n: i32) -> i32`"));
    }
}

#[test]
fn the_compiler_refuses_a_signature_that_the_text_does_not_show() {
    let solution =
        "mod inner { impl crate::Solution { pub fn fact(n: i32) -> i64 { (1..=n as i64).product() } } }";
    let sandbox = solved("lc-inner", FACT, FACT_STARTER, solution);
    sandbox.run("test lc-inner").code(1).stderr(contains("expected `i32`, found `i64`"));
    edit(&sandbox, "lc-inner", "i64", "i32");
    sandbox.run("bundle lc-inner").success();
}

#[test]
fn a_design_problems_methods_keep_their_names() {
    let sandbox = solved("lc-addup", COUNTER_STATEMENT, COUNTER, &COUNTER.replace("add_up", "addup"));
    let refused = sandbox.run("bundle lc-addup").code(1);
    refused.stderr(contains("`fn add_up(&self, nums: Vec<i32>)` in `impl Counter`"));
}

#[test]
fn arguments_go_by_position() {
    let method = |parameters| format!("impl Solution {{ pub fn less({parameters}) -> i32 {{ a - b }} }}");
    let statement = "Input: a = 5, b = 3\nOutput: 2\n";
    let sandbox = solved("lc-swapped", statement, &method("a: i32, b: i32"), &method("b: i32, a: i32"));
    assert!(failure(&sandbox, "lc-swapped").contains("expected `2`, got `-2`"));
    sandbox.run("bundle lc-swapped").code(1);
}

#[test]
fn the_recorded_method_is_judged_and_with_no_record_none_is_guessed() {
    let solution = "impl Solution {
        pub fn fact(n: i32) -> i32 { if n == 0 { 0 } else { Self::step(n) } }
        fn step(n: i32) -> i32 { n * Self::fact(n - 1) }
        pub fn fact_slow(n: i32) -> i32 { (1..=n).product() }
    }";
    let (sandbox, name) = (solved("lc-slow", FACT, FACT_STARTER, solution), "lc-slow");
    assert!(failure(&sandbox, name).contains("expected `6`, got `0`"));

    std::fs::remove_file(sandbox.path("problems/lc-slow/signatures.rs")).unwrap();
    sandbox.judge(&["test", name]).assert().code(1).stderr(contains("any of `fact`, `fact_slow`"));
    edit(&sandbox, name, "pub fn fact(", "fn fact(");
    sandbox.judge(&["bundle", name]).assert().success().stdout(contains("starter code into"));
}

#[rstest]
#[case::wrong("lc-static", "(1..=n).product::<i32>() + CALLS", "expected `6`, got `7`")]
#[case::crash("lc-static-crash", "[6][CALLS as usize] + n - 3", "index out of bounds")]
fn state_that_is_left_over_fails_the_bundle(#[case] name: &str, #[case] answer: &str, #[case] shown: &str) {
    let solution = format!(
        "static mut CALLS: i32 = -1;
        impl Solution {{ pub fn fact(n: i32) -> i32 {{ unsafe {{ CALLS += 1; {answer} }} }} }}"
    );
    let sandbox = solved(name, FACT, FACT_STARTER, &solution);
    sandbox.judge(&["test", name]).assert().success().stderr("");
    sandbox
        .judge(&["bundle", name])
        .assert()
        .code(1)
        .stderr(contains(shown).and(contains("state is left over")));
    assert!(!sandbox.path(&format!("target/submit/{name}.rs")).exists());
}

#[test]
fn an_adapter_is_held_to_the_record_too() {
    let adapter =
        |kind| format!("impl Solution {{ pub fn fact(n: {kind}) -> {kind} {{ (1..=n).product() }} }}");
    let sandbox = Sandbox::with_problem("lc-adapter", "fn main() {}", "for = 'leetcode'");
    sandbox.case("cases/lc-adapter/1", "3", "6");
    sandbox.write("problems/lc-adapter/signatures.rs", FACT_STARTER);
    sandbox.write("problems/lc-adapter/src/leetcode.rs", adapter("u64"));
    for flags in [&[][..], &["--no-check"]] {
        let refused = sandbox.judge(&["bundle", "lc-adapter"]).args(flags).assert().code(1);
        refused.stderr(contains("`fn fact(n: i32) -> i32`"));
    }
    sandbox.write("problems/lc-adapter/src/leetcode.rs", adapter("i32"));
    sandbox.run("bundle lc-adapter").success().stdout(contains("starter code").not());
}

#[test]
fn a_solution_that_was_kept_in_another_project_compiles() {
    let kept =
        "//! My notes.\n#![allow(dead_code)]\nuse super::Solution;\nuse crate::lists::{to_list, ListNode};
        impl Solution { pub fn rest(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> { head?.next } }";
    let sandbox = Sandbox::workspace();
    start(&sandbox, "lc-kept", "Input: head = [1,2]\nOutput: [2]\n", kept)
        .success()
        .stderr(contains("left out"));
    sandbox.run("test lc-kept").success();
    sandbox.write("problems/lc-kept/src/main.rs", kept.replace("super", "crate"));
    let bundled = sandbox.run("bundle lc-kept -o -").success();
    bundled.stdout(contains("use ").not().and(contains("// My notes.")));
}

const AS_LEETGO_SAVES: [&str; 2] = [
    "// Created by Ann\n\nuse anyhow::Result;\nuse leetgo_rs::*;\n\nstruct Solution;\n\n// @lc code=begin\n\n",
    "\n// @lc code=end\n\nfn main() -> Result<()> {\n\tOk(())\n}\n",
];
const AS_VSCODE_SAVES: [&str; 2] = [
    "/*\r\n * @lc app=leetcode id=1 lang=rust\r\n *\r\n * It matches a/*b.\r\n */\r\n\r\n// @lc code=start\r\n",
    "// @lc code=end\r\n\r\n",
];

#[rstest]
#[case::leetgo("lc-leetgo", AS_LEETGO_SAVES)]
#[case::vscode("lc-vscode", AS_VSCODE_SAVES)]
fn a_starter_is_the_code_between_its_marks(#[case] name: &str, #[case] around: [&str; 2]) {
    let (sandbox, saved) = (Sandbox::workspace(), around.join(FACT_STARTER));
    start(&sandbox, name, FACT, &saved).success().stderr(contains("the rest is left out"));
    let pasted = format!("{name}-pasted");
    let mut paste = sandbox.judge(&["new", &pasted, "--from", "-", "--starter", "-"]);
    paste.write_stdin(format!("{FACT}\n{saved}")).assert().success();
    for name in [name, &pasted] {
        let main = sandbox.read(&format!("problems/{name}/src/main.rs"));
        assert_eq!(main, FACT_STARTER.replace("{\n\n", "{\n        todo!()\n"));
    }
    edit(&sandbox, &pasted, "todo!()", "(1..=n).product()");
    sandbox.run(&format!("test {pasted}")).success();
}
