//! `tests/actor.rs` as a solution, for the tests that run on every system.

use crate::sandbox::Sandbox;
use serde_json::Value;
use std::env::{self, consts::EXE_EXTENSION};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// `JUDGE_ACTOR` names one that is already built, for a system with no compiler.
pub fn actor() -> &'static str {
    static ACTOR: OnceLock<PathBuf> = OnceLock::new();
    let compile = || {
        let built = Path::new(env!("CARGO_TARGET_TMPDIR")).join("actor").with_extension(EXE_EXTENSION);
        let mut rustc = assert_cmd::Command::new("rustc");
        rustc.args(["--edition=2021", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/actor.rs"), "-o"]);
        rustc.arg(&built).assert().success();
        built
    };
    ACTOR.get_or_init(|| env::var_os("JUDGE_ACTOR").map_or_else(compile, PathBuf::from)).to_str().unwrap()
}

/// The command that judges `cases/`. The actor's part goes in `args`, so that it is a program on its own.
pub fn arguments<'a>(sandbox: &Sandbox, flags: &[&'a str], part: &str) -> Vec<&'a str> {
    sandbox.write("cases/args", part);
    [&["test", "--cases", "cases", "--json"], flags, &["--", actor()]].concat()
}

/// The exit status, and the one case's JSON.
pub fn judged(sandbox: &Sandbox, flags: &[&str], part: &str) -> (i32, Value) {
    sandbox.one_line(&arguments(sandbox, flags, part))
}

pub fn verdict(sandbox: &Sandbox, flags: &[&str], part: &str) -> String {
    judged(sandbox, flags, part).1["verdict"].as_str().unwrap().to_owned()
}
