//! Problems whose cases are more than one plain call.

use super::{edit, failure, start};
use crate::sandbox::Sandbox;
use predicates::str::contains;

const TREE: &str = "use std::{cell::RefCell, rc::Rc};\ntype Tree = Option<Rc<RefCell<TreeNode>>>;\n";

#[test]
fn a_node_is_given_and_shown_by_its_value() {
    let statement = "Example 1:\nInput: root = [6,2,8], p = 2, q = 8\nOutput: 6\n\n\
        Example 2:\nInput: root = [6,2,8,0], p = 2, q = 0\nOutput: 2\n";
    let solution = "impl Solution {
        pub fn ancestor(root: Tree, p: Tree, q: Tree) -> Tree {
            let node = root.clone()?;
            if [&p, &q].iter().any(|it| Rc::ptr_eq(&node, it.as_ref().unwrap())) { return root }
            let below = |child: &Tree| Self::ancestor(child.clone(), p.clone(), q.clone());
            let (left, right) = (below(&node.borrow().left), below(&node.borrow().right));
            if left.is_some() && right.is_some() { root } else { left.or(right) }
        }
    }";
    let (sandbox, name) = (Sandbox::workspace(), "lc-ancestor");
    start(&sandbox, name, statement, &[TREE, solution].concat()).success();
    sandbox.judge(&["bundle", name]).assert().success().stdout(contains("passed 2 cases"));
    edit(&sandbox, name, "left.or(right)", "left.and(right)");
    assert!(failure(&sandbox, name).contains("expected `2`, got `null`"));
}

#[test]
fn a_codec_must_decode_what_it_encodes() {
    let solution = "struct Codec {}
    impl Codec {
        fn new() -> Self { Self {} }
        fn serialize(&self, root: Tree) -> String {
            let Some(node) = root else { return \"x \".into() };
            let TreeNode { val, left, right } = &*node.borrow();
            format!(\"{val} {}{}\", self.serialize(left.clone()), self.serialize(right.clone()))
        }
        fn deserialize(&self, data: String) -> Tree { self.read(&mut data.split(' ')) }
        fn read(&self, words: &mut std::str::Split<char>) -> Tree {
            let val = words.next()?.parse().ok()?;
            Some(Rc::new(RefCell::new(TreeNode { val, left: self.read(words), right: self.read(words) })))
        }
    }";
    let (sandbox, name) = (Sandbox::workspace(), "lc-codec");
    let statement = "Input: root = [1,2,3,null,null,4]\nOutput: [1,2,3,null,null,4]\n";
    start(&sandbox, name, statement, &[TREE, solution].concat()).success();
    sandbox.case("cases/lc-codec/as-calls", r#"["Codec","serialize"] [[],[[]]]"#, r#"[null,"x "]"#);
    sandbox.judge(&["bundle", name]).assert().success().stdout(contains("passed 2 cases"));
    edit(&sandbox, name, "right: self.read(words)", "right: None");
    assert!(failure(&sandbox, name).contains("expected `[1,2,3,null,null,4]`, got `[1,2]`"));
}

#[test]
fn what_cannot_be_run_is_said_at_import() {
    let (sandbox, starter) =
        (Sandbox::workspace(), "impl Solution { pub fn cycle(head: Vec<i32>) -> bool {} }");
    start(&sandbox, "lc-extra", "Input: head = [3,2], pos = 1\nOutput: true\n", starter).success().stderr(
        contains("sample-1.in cannot be judged as it stands, for a fault in its input: it has too many"),
    );
    let starter =
        "struct Walk {} impl Walk { fn new() -> Self {} fn size(&self) -> i32 {} fn next(&self) -> Node {} }";
    start(&sandbox, "lc-walk", super::COUNTER_STATEMENT, starter).success().stderr(contains("a `Node`"));
}

#[test]
fn a_number_may_be_given_by_its_bits() {
    let example = |n: u32| format!("Input: n = {n:032b}\nOutput: {0} ({0:032b})\n\n", n.reverse_bits());
    let solution = "impl Solution { pub fn reverse_bits(x: u32) -> u32 { x.reverse_bits() } }";
    let sandbox = Sandbox::workspace();
    start(&sandbox, "lc-bits", &(example(11) + &example(u32::MAX - 2)), solution).success();
    sandbox.run("bundle lc-bits").success().stdout(contains("passed 2 cases"));
}

#[test]
fn a_solution_may_end_in_a_borrow() {
    let solution = "use std::{cell::RefCell, rc::Rc};
        impl Solution {
            pub fn left(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
                let p = root.clone();
                p?.borrow().left.clone()
            }
        }";
    let sandbox = Sandbox::workspace();
    start(&sandbox, "lc-borrow", "Input: root = [1,2,3]\nOutput: [2]\n", solution).success();
    sandbox.run("bundle lc-borrow").success();
    sandbox.edit("problems/lc-borrow/Cargo.toml", "edition = \"2024\"", "edition = \"2021\"");
    sandbox.run("bundle lc-borrow").success();
}
