//! Shell scripts as solutions, for the tests that need no compiler.

use crate::sandbox::Sandbox;
use serde_json::Value;

/// A folder with `cases/a.in` and `cases/a.out`.
pub fn one_case(input: impl AsRef<[u8]>, expected: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.case("cases/a", input, expected);
    sandbox
}

pub fn arguments<'a>(flags: &[&'a str], script: &'a str) -> Vec<&'a str> {
    [&["test", "--cases", "cases", "--json"], flags, &["--", "sh", "-c", script]].concat()
}

/// The exit status, and the one case's JSON.
pub fn judged(sandbox: &Sandbox, flags: &[&str], script: &str) -> (i32, Value) {
    let output = sandbox.judge(&arguments(flags, script)).output().unwrap();
    let line = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    (output.status.code().unwrap(), line)
}

pub fn verdict(sandbox: &Sandbox, flags: &[&str], script: &str) -> String {
    judged(sandbox, flags, script).1["verdict"].as_str().unwrap().to_owned()
}
