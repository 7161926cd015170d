//! `judge check`, which is `just test`, in a workspace that `judge init` has made. It can fail.

use crate::sandbox::{printing, Sandbox};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;
use std::fs;

struct Own(Sandbox);

impl Own {
    fn check(&self, arguments: &[&str]) -> Assert {
        self.0.judge(&[&["check"], arguments].concat()).assert()
    }

    fn fails(&self, message: &str) {
        self.check(&[]).code(1).stdout(contains(message).and(contains("FAILED ")));
    }

    fn fails_with_file(&self, path: &str, text: &str, message: &str) {
        self.0.write(path, text);
        self.fails(message);
        fs::remove_file(self.0.path(path)).unwrap();
    }

    fn one_is(&self, main: &str, settings: &str) -> &Self {
        self.0.problem("one", main, settings);
        self
    }
}

/// One scenario, since each workspace has to compile its own test programs.
#[test]
fn it_passes_only_if_all_the_finished_work_does() {
    let own = Own(Sandbox::initialised("check"));
    // A library that is quick to test.
    fs::remove_dir_all(own.0.path("common")).unwrap();
    own.0.write("common/Cargo.toml", "[package]\nname = 'common'\nedition = '2021'\n[features]\nlocal = []");
    own.0.write(
        "common/src/lib.rs",
        "/// ```\n/// assert_eq!(common::ONE, 1);\n/// ```\npub const ONE: u8 = 1;",
    );
    own.check(&[]).success().stdout(contains("cases: 0 passed").and(contains("documentation: 1 passed")));

    own.one_is(&printing("1"), "").0.case("cases/one/first", "", "1");
    own.0
        .problem("unfinished", "not Rust", "draft = true")
        .write("problems/unfinished/checks/a.rs", "nor this");
    let summary = contains("cases: 1 passed, 0 failed, 1 skipped").and(contains("not tested: unfinished"));
    own.check(&[]).success().stdout(summary).stderr("");
    own.check(&["one"]).success().stdout(contains("cases: 1 passed, 0 failed\n"));
    own.check(&["unfinished"]).code(1).stdout(contains("unfinished has no cases"));
    own.check(&["two"]).code(2).stderr(contains("there is no problem `two`"));

    cases_can_fail(&own);
    other_tests_can_fail(&own);
    own.check(&[]).success();

    let mut cargo = own.0.cargo(&["test", "--workspace", "--bin", "case-tests"]);
    cargo.env("JUDGE_PROBLEM", "one").assert().success().stdout(contains("test one::first ... ok"));
    let mut launched = own.0.cargo(&["judge", "test"]);
    launched
        .current_dir(own.0.path("problems/one/src"))
        .assert()
        .success()
        .stdout(contains("AC  one: 1 case"));
}

fn cases_can_fail(own: &Own) {
    own.0.case("cases/one/more/second", "", "2");
    own.check(&[]).code(1).stdout(contains("one::more/second").and(contains("expected `2`, got `1`")));
    fs::remove_dir_all(own.0.path("cases/one/more")).unwrap();
    own.fails_with_file("cases/one/lone.in", "", "lone.in has no .out file");
    own.fails_with_file("cases/one/lone.out", "", "lone.out has no .in file");
    own.fails_with_file("cases/won/a.in", "", "there is no problems/won");
    fs::remove_dir(own.0.path("cases/won")).unwrap();

    own.0.problem("unfinished", "fn main() {}", "");
    fs::remove_dir_all(own.0.path("problems/unfinished/checks")).unwrap();
    own.fails("unfinished has no cases");
    fs::remove_dir_all(own.0.path("problems/unfinished")).unwrap();

    own.one_is("fn main() { oops }", "").fails("one does not compile");
    own.one_is(&printing("1"), "time_limit = 1").fails("`time_limit`: unknown");
    own.one_is("fn main() { println!(\"1\"); loop {} }", "time-limit = 0.1").fails("TLE: ");
    own.0.put_back("problems/one/src/main.rs", &printing("2"));
    own.fails("got `2`");
    own.one_is(&printing("1"), "");
}

fn other_tests_can_fail(own: &Own) {
    own.one_is(&(printing("1") + "#[test] fn own() { assert_eq!(1, 2) }"), "")
        .fails("problems' own tests: 0 passed, 1");
    own.one_is(&printing("1"), "");
    let check = "#[test] fn shown() { snapshot!(\"first\", super::PROBLEM.transcript(\"\", \"first\")) }";
    own.0.write("problems/one/checks/snapshots/first.snap", "---\nsource: a.rs\n---\nsomething else\n");
    own.fails_with_file("problems/one/checks/shown.rs", check, "checks: 0 passed, 1 failed");

    let library = own.0.read("common/src/lib.rs");
    own.0.put_back("common/src/lib.rs", &library.replace("= 1;", "= 2;"));
    own.fails("documentation: 0 passed, 1 failed");
    own.0.put_back("common/src/lib.rs", &(library.clone() + "#[test] fn own() { panic!() }"));
    own.fails("common: 0 passed, 1 failed");
    own.0.write("common/src/lib.rs", library);
}
