//! Problems that start from the code in LeetCode's editor.

mod kinds;
mod site;

use crate::sandbox::{Printed, Sandbox};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;
use rstest::rstest;

const TREE_STATEMENT: &str = "Mirror a tree.\n\u{200b}\nExample 1:\n\nInput:\u{a0}root = [4,2,7,\n1]\n\
    Output: [4,7,2,null,null,null,1]\nExplaination: it is mirrored.\n";

const TREE_STARTER: &str = "// Definition for a binary tree node.
// pub struct TreeNode { … }
use std::rc::Rc;
use std::cell::RefCell;
impl Solution {
\u{a0}   pub fn mirror(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {

    }
}
";

const COUNTER_STATEMENT: &str =
    "Example 1:\n\nInput\n[\"Counter\", \"addUp\", \"total\", \"addUp\", \"total\"]\n\
    [[5], [[1, 2]], [], [[3]], []]\nOutput\n[null, null, 8, null, 11]\n";

const COUNTER: &str = "struct Counter(i32);

impl Counter {
    fn new(start: i32) -> Self { Self(start) }
    fn add_up(&mut self, nums: Vec<i32>) { self.0 += nums.iter().sum::<i32>() }
    fn total(&self) -> i32 { self.0 }
}

/**
 * Your Counter object will be instantiated and called as such:
 */
";

fn start(sandbox: &Sandbox, name: &str, statement: &str, starter: &str) -> Assert {
    sandbox.write("statement.txt", statement).write("starter.rs", starter);
    sandbox.judge(&["new", name, "--from", "statement.txt", "--starter", "starter.rs"]).assert()
}

fn edit(sandbox: &Sandbox, name: &str, from: &str, to: &str) {
    sandbox.edit(&format!("problems/{name}/src/main.rs"), from, to);
}

fn failure(sandbox: &Sandbox, name: &str) -> String {
    sandbox.judge(&["test", name]).assert().code(1).without_measurements()
}

#[test]
fn a_tree_problem_goes_from_one_paste_to_a_submission() {
    let (sandbox, name) = (Sandbox::workspace(), "lc-mirror");
    let pasted = format!("{TREE_STATEMENT}\n{TREE_STARTER}");
    sandbox.judge(&["new", name, "--from", "-", "--starter", "-"]).write_stdin(pasted).assert().success();
    assert!(failure(&sandbox, name).contains("not yet implemented"));

    edit(&sandbox, name, "todo!()", "println!(\"[4,7,2,null,null,null,1]\"); root");
    insta::assert_snapshot!(failure(&sandbox, name));

    let mirrored = "if let Some(node) = &root {
        let TreeNode { left, right, .. } = &mut *node.borrow_mut();
        (*left, *right) = (Self::mirror(right.take()), Self::mirror(left.take()));
    }";
    edit(&sandbox, name, "println!(\"[4,7,2,null,null,null,1]\");", mirrored);
    sandbox.judge(&["run", name]).write_stdin("[1,2]").assert().success().stdout("[1,null,2]\n");
    let add = sandbox.judge(&["add", name, "--from-solution"]).write_stdin("[]").assert();
    add.success().stdout(contains("AC  lc-mirror/case-1"));
    sandbox.judge(&["bundle", name]).assert().success().stdout(contains("passed 2 cases"));
    let main = sandbox.read("problems/lc-mirror/src/main.rs");
    assert_eq!(sandbox.read("target/submit/lc-mirror.rs").split_once("\n// Bundled").unwrap().0, main);
    sandbox
        .judge(&["bundle", name, "--for", "cses"])
        .assert()
        .code(2)
        .stderr(contains("written for LeetCode"));
}

#[test]
fn a_design_problem_names_the_first_call_that_differs() {
    let (sandbox, name) = (Sandbox::workspace(), "lc-counter");
    start(&sandbox, name, COUNTER_STATEMENT, COUNTER).success();
    sandbox.write("problems/lc-counter/src/main.rs", COUNTER).judge(&["bundle", name]).assert().success();
    edit(&sandbox, name, "self.0 +=", "self.0 = 5 +");
    insta::assert_snapshot!(failure(&sandbox, name));
    sandbox.judge(&["bundle", name]).assert().code(1);

    edit(&sandbox, name, "impl Counter {", "impl Counter { {");
    sandbox.judge(&["test", name]).assert().code(1).stderr(contains("unclosed delimiter"));
}

#[test]
fn a_submission_brings_its_libraries_and_leaves_leetcodes_types_out() {
    let solution = "#[derive(PartialEq, Eq, Clone, Debug)]
        pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> }
        impl ListNode { fn new(val: i32) -> Self { Self { val, next: None } } }
        pub struct Solution;
        impl Solution {
            pub fn sizes(lists: &mut Vec<Option<Box<ListNode>>>) {
                let grid = common::Grid::from_fn((1, lists.len()), |(_, column)| column as i32);
                lists[0] = Some(Box::new(ListNode::new(grid[(0, lists.len() - 1)])));
            }
        }";
    let sandbox = Sandbox::workspace();
    start(&sandbox, "lc-lists", "Input: lists = [[7,8],[],[9]]\nOutput: [[2],[],[9]]\n", solution).success();
    sandbox.run("bundle lc-lists").success();
    let bundle = sandbox.read("target/submit/lc-lists.rs");
    assert!(bundle.contains("mod common"), "{bundle}");
    for unwanted in ["struct ListNode", "impl ListNode", "struct Solution", "fn main", "Scanner"] {
        assert!(!bundle.contains(unwanted), "`{unwanted}` in:\n{bundle}");
    }
}

#[test]
fn any_order_frees_the_outer_list_alone() {
    let (sandbox, name) = (Sandbox::workspace(), "lc-points");
    let statement =
        "Return the points in any order.\n\nInput: points = [[1,2],[3,4]]\nOutput: [[1,2],[3,4]]\n";
    let solution =
        "impl Solution { pub fn f(mut points: Vec<Vec<i32>>) -> Vec<Vec<i32>> { points.reverse(); points } }";
    start(&sandbox, name, statement, solution).success().stdout(contains("any-order = true"));
    sandbox.judge(&["test", name]).assert().success();
    edit(&sandbox, name, "points.reverse()", "points[0].reverse()");
    assert!(failure(&sandbox, name).contains("--any-order=deep"));
    sandbox.judge(&["test", name, "--by-line"]).assert().code(2).stderr(contains("would have no effect"));
}

#[test]
fn stress_takes_a_brute_force_that_is_written_as_the_solution_is() {
    let (sandbox, name) = (Sandbox::workspace(), "lc-largest");
    let largest = |start| {
        format!("impl Solution {{ pub fn largest(nums: Vec<i32>) -> i32 {{ nums.into_iter().fold({start}, i32::max) }} }}")
    };
    start(&sandbox, name, "Input: nums = [1,2]\nOutput: 2\n", &largest("0")).success();
    let kit = "problems/lc-largest/kit.rs";
    let generator = r#"let n = source.size(1..=9); format!("{:?}", source.vec(n, |it| it.int(-9..=9)))"#;
    sandbox.write(kit, sandbox.read(kit).replace("todo!()", generator));
    sandbox.write("problems/lc-largest/solutions/brute.rs", largest("i32::MIN"));
    let stress = sandbox.judge(&["stress", name, "--seed", "1", "--runs", "200"]).assert();
    stress.code(1).stdout(contains("nums = [-1]").and(contains("expected `-1`, got `0`")));
    sandbox
        .judge(&["bundle", name, "--solution", "brute"])
        .assert()
        .success()
        .stdout(contains("passed 2 cases"));
}

#[rstest]
#[case::method(
    "lc-hidden-method",
    "isBadVersion",
    "// The API isBadVersion is defined for you.\n// isBadVersion(version:i32)-> bool;\n\
     impl Solution { pub fn first(&self, n: i32) -> i32 { (1..=n).find(|&it| self.isBadVersion(it)).unwrap() } }",
    "impl Solution { fn isBadVersion(&self, _: i32) -> bool { true } }"
)]
#[case::kind(
    "lc-hidden-type",
    "NestedInteger",
    "impl Solution { pub fn sum(list: Vec<NestedInteger>) -> i32 { common::Grid::from_fn((1, 1), |_| list.len() as i32)[(0, 0)] } }",
    "pub enum NestedInteger { Int(i32) }"
)]
fn what_only_leetcode_has_is_refused_by_name_and_still_bundled(
    #[case] name: &str,
    #[case] hidden: &str,
    #[case] solution: &str,
    #[case] definition: &str,
) {
    let sandbox = Sandbox::workspace();
    start(&sandbox, name, "Input: n = 5, bad = 4\nOutput: 4\n", solution).success().stderr(contains(hidden));
    for command in ["test", "run", "bundle"] {
        sandbox.judge(&[command, name]).assert().code(2).stderr(contains(hidden).and(contains("--no-check")));
    }
    let bundled = sandbox.judge(&["bundle", name, "--no-check", "-o", "-"]).assert().success();
    let bundle = bundled.text();
    let mut rustc = assert_cmd::Command::new("rustc");
    rustc.current_dir(sandbox.path("")).args(["-", "--edition=2024", "--emit=metadata"]);
    rustc.write_stdin(format!("struct Solution; {definition}\n{bundle}\nfn main() {{}}")).assert().success();
}

#[rstest]
#[case::another_language("class Solution:\n    def f(self): pass\n", "not LeetCode's code for Rust")]
#[case::a_program("impl Solution { pub fn f(n: i32) -> i32 { n } }\nfn main() {}", "has a `main`")]
#[case::one_mark("// @lc code=start\nimpl Solution { pub fn f(n: i32) -> i32 { n } }", "one `@lc code=end`")]
fn a_starter_that_is_none_makes_no_problem(#[case] starter: &str, #[case] why: &str) {
    let sandbox = Sandbox::workspace();
    start(&sandbox, "lc-none", TREE_STATEMENT, starter).code(2).stderr(contains(why));
    assert!(!sandbox.path("problems/lc-none").exists());
}
