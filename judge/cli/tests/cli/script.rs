//! Shell scripts as solutions, for the tests that need no compiler.

pub use crate::sandbox::one_case;
use crate::sandbox::Sandbox;
use serde_json::Value;

pub fn arguments<'a>(flags: &[&'a str], script: &'a str) -> Vec<&'a str> {
    [&["test", "--cases", "cases", "--json"], flags, &["--", "sh", "-c", script]].concat()
}

/// The exit status, and the one case's JSON.
pub fn judged(sandbox: &Sandbox, flags: &[&str], script: &str) -> (i32, Value) {
    sandbox.one_line(&arguments(flags, script))
}
