//! The tests that problems keep in their own `checks/` folders, as one program. A check needs no manifest
//! entry: it has rstest, assert_cmd, predicates, insta and tempfile, and its problem as `super::PROBLEM`.
//!
//! They are not targets of the problem's own package because its kit, being an example, would then wait
//! for all those crates to compile.

#![cfg(test)]
#![allow(dead_code, unused_macros, non_snake_case, reason = "the problems decide what is used, and its name")]

/// `insta::assert_snapshot!`, kept as `checks/snapshots/NAME.snap` whatever the problem is called.
macro_rules! snapshot {
    ($name:expr, $value:expr) => {
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!($name, $value)
        })
    };
}

mod bundles;
mod forms;
mod problem;

use problem::{text, Problem};

include!(concat!(env!("OUT_DIR"), "/problems.rs"));
