//! Builds the tests in all the problems' `checks/` folders as one program.
//!
//! A file there needs no entry in a manifest. It can use rstest, assert_cmd, predicates, insta and tempfile,
//! and its own problem is `super::PROBLEM`.
//!
//! These tests are not targets of the problem's own package. That package's kit is a Cargo example, so it
//! would have to wait for all those dev-dependencies to compile.

#![cfg(test)]
#![allow(dead_code, unused_macros, non_snake_case, reason = "the problems decide what is used, and its name")]

/// Like `insta::assert_snapshot!`, but the file is `checks/snapshots/NAME.snap`, so it survives renaming the
/// problem.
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
