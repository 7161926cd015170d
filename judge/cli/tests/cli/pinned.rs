//! Crates that the workspace pins are added when code names them.

use crate::sandbox::Sandbox;
use predicates::prelude::*;
use predicates::str::contains;
use rstest::rstest;

/// Gives the workspace a library with the constant `TWO`.
pub fn pin_library(sandbox: &Sandbox, name: &str) {
    sandbox.write(&format!("{name}/Cargo.toml"), format!("[package]\nname = '{name}'\nedition = '2021'"));
    sandbox.write(&format!("{name}/src/lib.rs"), "pub const TWO: u8 = 2;");
    let table = "[workspace.dependencies]";
    sandbox.edit("Cargo.toml", table, &format!("{table}\n{name}.path = '{name}'"));
}

#[rstest]
#[case::imported("pin1", "test", "use pin1_two::TWO;")]
#[case::bundled("pin2", "bundle", "const TWO: u8 = /* é */ pin2_two::TWO;")]
#[case::declared("pin3", "test", "extern crate pin3_two as two; use two::TWO;")]
#[case::in_another_solution("pin4", "test --solution other", "use ::pin4_two::{TWO};")]
fn a_pinned_crate_is_added_once(#[case] name: &str, #[case] command: &str, #[case] code: &str) {
    let code = format!("{code} fn main() {{ println!(\"{{TWO}}\") }}");
    let sandbox = Sandbox::with_problem(name, &code, "");
    sandbox.write(&format!("problems/{name}/solutions/other.rs"), code).case(
        &format!("cases/{name}/1"),
        "",
        "2",
    );
    pin_library(&sandbox, &format!("{name}-two"));
    let run = || sandbox.run(&format!("{command} {name}")).success();
    run().stderr(format!("note: added {name}-two to problems/{name}/Cargo.toml, as the workspace pins it\n"));
    assert!(sandbox
        .read(&format!("problems/{name}/Cargo.toml"))
        .contains(&format!("{name}-two.workspace = true")));
    run().stderr("");
}

#[test]
fn the_librarys_name_finds_its_package() {
    let sandbox = Sandbox::with_own_build("pinned");
    sandbox.run("init .").success();
    sandbox.run("new sets").success();
    let main = "use ac_library::Dsu; fn main() { println!(\"{}\", Dsu::new(2).groups().len()) }";
    sandbox.write("problems/sets/src/main.rs", main).case("cases/sets/1", "", "2");
    sandbox.run("test sets").success().stderr(contains("added ac-library-rs"));
}

#[test]
fn no_other_crate_is_added() {
    let main = "use serde_json::Value; use kit::Kit; use unknown::Thing; use common::{rand::Rng}; use crate::num::One;
        // use itertools::Itertools;
        mod petgraph { pub struct Graph; }
        fn main() { let _ = (petgraph::Graph, bitvec); crate::ndarray::f(); common::maplit::f(); }";
    let sandbox = Sandbox::with_problem("unpinned", main, "");
    let manifest = sandbox.case("cases/unpinned/1", "", "").read("problems/unpinned/Cargo.toml");
    for command in ["test", "bundle"] {
        let errors = contains("unresolved import `unknown`").count(1).and(contains("note: added").not());
        sandbox.run(&format!("{command} unpinned")).code(1).stderr(errors);
    }
    assert_eq!(sandbox.read("problems/unpinned/Cargo.toml"), manifest);
}
