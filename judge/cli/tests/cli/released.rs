//! What users stored with each released format still works, with its own workspace and with today's.

use crate::sandbox::{checkout, printing, Sandbox};
use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;

/// The commit of format 1.
const RELEASED: &str = "b56afb0f035704daca8b296082e42c9c72210121";

fn git(sandbox: &Sandbox, arguments: &[&str]) -> Command {
    let mut git = Command::new("git");
    git.current_dir(sandbox.path("")).args(["-c", "user.name=test", "-c", "user.email=test@example.org"]);
    git.args(arguments);
    git
}

fn released_clone(name: &'static str) -> Sandbox {
    let clone = Sandbox::with_own_build(name);
    git(&clone, &["clone", "--no-checkout"]).arg(checkout()).arg(".").assert().success();
    git(&clone, &["checkout", "-B", "mine", RELEASED]).assert().success();
    clone
}

fn all_three_pass() -> impl Predicate<str> {
    contains("AC  maze: 13 cases")
        .and(contains("AC  safe-tiles: 14 cases"))
        .and(contains("AC  swim: 24 cases"))
}

#[test]
#[ignore = "needs git and the repository's history"]
fn its_problems_and_cases_pass_in_todays_workspace() {
    let (old, new) = (released_clone("unused"), Sandbox::initialised("released-problems"));
    for folder in ["problems", "cases"] {
        std::fs::remove_dir_all(new.path(folder)).unwrap();
        std::fs::rename(old.path(folder), new.path(folder)).unwrap();
    }
    new.judge(&["test"]).assert().success().stdout(all_three_pass());
    new.judge(&["check", "--", "::sample"]).assert().success().stdout(contains("cases: 0 passed").not());
    new.judge(&["stress", "maze", "--runs", "20", "--no-save"]).assert().success();
    new.judge(&["bundle", "swim", "--for", "leetcode"]).assert().success();
}

#[test]
#[ignore = "needs git and the repository's history"]
fn todays_tool_works_in_its_workspace_with_its_kit_and_template() {
    let old = released_clone("released-workspace");
    old.judge(&["test"]).assert().success().stdout(all_three_pass());
    old.judge(&["stress", "maze", "--runs", "20", "--no-save"]).assert().success();
    old.write("judge/template/src/main.rs", printing("mine")).judge(&["new", "a"]).assert().success();
    old.judge(&["add", "a"])
        .write_stdin("Input: 1\nOutput: mine\n")
        .assert()
        .success()
        .stdout(contains("AC  a"));
    old.judge(&["bundle", "a"]).assert().success();
}

/// The steps of the manual.
#[test]
#[ignore = "needs git and the repository's history"]
fn a_clone_with_a_problem_and_a_template_of_its_own_upgrades_by_git_pull() {
    let clone = released_clone("released-pull");
    let main = clone.read("judge/template/src/main.rs");
    clone
        .write("judge/template/README.md", "# {{title}}\n<{{url}}>\nmine\n")
        .write("judge/template/notes.txt", "");
    clone
        .write("judge/template/src/main.rs", format!("// mine\n{main}"))
        .judge(&["new", "own"])
        .assert()
        .success();
    clone.write("problems/own/src/main.rs", printing("1")).case("cases/own/1", "", "1");
    clone.judge(&["test", "own"]).assert().success();

    git(&clone, &["add", "--all"]).assert().success();
    git(&clone, &["commit", "--message", "My work"]).assert().success();
    let pull = ["-c", "merge.directoryRenames=true", "pull", "--no-rebase", "--no-edit", "origin", "HEAD"];
    if !git(&clone, &pull).output().unwrap().status.success() {
        git(&clone, &["checkout", "--theirs", "Cargo.lock"]).assert().success();
        git(&clone, &["add", "Cargo.lock"]).assert().success();
        git(&clone, &["commit", "--no-edit"]).assert().success();
    }
    clone.judge(&["test", "own"]).assert().success();
    clone.judge(&["new", "next"]).assert().success();
    assert!(clone.read("problems/next/src/main.rs").starts_with("// mine\n"));
    assert!(
        clone.read("problems/next/README.md").ends_with("mine\n")
            && clone.path("problems/next/notes.txt").exists()
    );
}
