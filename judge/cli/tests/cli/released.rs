//! What users stored with each released format still works, with its own workspace and with today's.

use crate::sandbox::{checkout, printing, Sandbox};
use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use rstest::rstest;
use std::fs;

/// The commits of the released formats.
const FORMAT_1: &str = "b56afb0f035704daca8b296082e42c9c72210121";
const FORMAT_2: &str = "c84deadc3e305df9d8f85344a60d6058cf93ef54";

fn git(sandbox: &Sandbox, arguments: &[&str]) -> Command {
    let mut git = Command::new("git");
    git.current_dir(sandbox.path("")).args(["-c", "user.name=test", "-c", "user.email=test@example.org"]);
    git.args(arguments);
    git
}

fn released_clone(commit: &str, name: &str) -> Sandbox {
    let clone = Sandbox::with_own_build(&format!("{name}-{}", &commit[..7]));
    git(&clone, &["clone", "--no-checkout"]).arg(checkout()).arg(".").assert().success();
    git(&clone, &["checkout", "-B", "mine", commit]).assert().success();
    clone
}

fn all_three_pass() -> impl Predicate<str> {
    contains("AC  maze: 13 cases")
        .and(contains("AC  safe-tiles: 14 cases"))
        .and(contains("AC  swim: 24 cases"))
}

#[rstest]
#[ignore = "needs git and the repository's history"]
fn its_problems_and_cases_pass_in_todays_workspace(#[values(FORMAT_1, FORMAT_2)] commit: &str) {
    let (old, new) = (released_clone(commit, "unused"), Sandbox::initialised("released-problems"));
    for folder in ["problems", "cases"] {
        fs::remove_dir_all(new.path(folder)).unwrap();
        fs::rename(old.path(folder), new.path(folder)).unwrap();
    }
    new.judge(&["test"]).assert().success().stdout(all_three_pass());
    new.judge(&["check", "--", "::sample"]).assert().success().stdout(contains("cases: 0 passed").not());
    new.judge(&["stress", "maze", "--runs", "20", "--no-save"]).assert().success();
    new.judge(&["bundle", "swim", "--for", "leetcode"]).assert().success();
}

#[test]
#[ignore = "needs git and the repository's history"]
fn todays_tool_works_in_its_workspace_with_its_kit_and_template() {
    let old = released_clone(FORMAT_1, "released-workspace");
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
fn pull(clone: &Sandbox) {
    git(clone, &["add", "--all"]).assert().success();
    git(clone, &["commit", "--message", "My work"]).assert().success();
    let pull = ["-c", "merge.directoryRenames=true", "pull", "--no-rebase", "--no-edit", "origin", "HEAD"];
    if !git(clone, &pull).output().unwrap().status.success() {
        git(clone, &["checkout", "--theirs", "Cargo.lock"]).assert().success();
        git(clone, &["add", "Cargo.lock"]).assert().success();
        git(clone, &["commit", "--no-edit"]).assert().success();
    }
}

/// Git follows a moved file only if half of it is unchanged. That limits how much the template's files can grow.
#[test]
#[ignore = "needs git and the repository's history"]
fn a_clone_with_a_problem_and_a_template_of_its_own_upgrades_by_git_pull() {
    let clone = released_clone(FORMAT_1, "released-pull");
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

    pull(&clone);
    clone.judge(&["test", "own"]).assert().success();
    clone.judge(&["new", "next"]).assert().success();
    assert!(clone.read("problems/next/src/main.rs").starts_with("// mine\n"));
    assert!(
        clone.read("problems/next/README.md").ends_with("mine\n")
            && clone.path("problems/next/notes.txt").exists()
    );
}

/// Edits the kit in its place of format 2, adds a file to it, and writes a problem whose checker needs both.
fn add_own_work(old: &Sandbox) {
    let library = old.read("tests/kit/src/lib.rs") + "\npub mod mine;\n";
    old.write("tests/kit/src/lib.rs", library).write("tests/kit/src/mine.rs", "pub const ONE: u8 = 1;");
    let checker = "|_, output, _| { kit::require!(output.read::<u8>() == kit::mine::ONE, \"no\"); Ok(()) }";
    old.problem("own", &printing("1"), "").case("cases/own/1", "", "another");
    old.kit("own", &format!("fn main() {{ kit::Kit::new().checker({checker}).run() }}"));
}

fn assert_own_work_passes(workspace: &Sandbox) {
    workspace.judge(&["test", "own"]).assert().success();
    workspace.judge(&["check", "own"]).assert().success().stdout(contains("cases: 1 passed"));
    workspace.case("cases/own/2", "", "").write("problems/own/src/main.rs", printing("2"));
    workspace.judge(&["check", "own"]).assert().code(1).stdout(contains("cases: 0 passed, 2 failed"));
    fs::remove_file(workspace.write("problems/own/src/main.rs", printing("1")).path("cases/own/2.in"))
        .unwrap();
    fs::remove_file(workspace.path("cases/own/2.out")).unwrap();
}

#[test]
#[ignore = "needs git and the repository's history"]
fn a_clone_of_format_2_works_as_it_stands_and_after_git_pull() {
    let clone = released_clone(FORMAT_2, "released-pull");
    add_own_work(&clone);
    clone.judge(&["test"]).assert().success().stdout(all_three_pass());
    assert_own_work_passes(&clone);

    pull(&clone);
    assert!(clone.path("support/kit/src/mine.rs").exists() && !clone.path("tests/kit").exists());
    assert_own_work_passes(&clone);
}

#[test]
#[ignore = "needs git and the repository's history"]
fn a_workspace_from_the_init_of_format_2_works_as_it_stands_and_after_upgrade() {
    let (clone, own) = (released_clone(FORMAT_2, "released-tool"), Sandbox::with_own_build("released-init"));
    let mut init = clone.cargo(&["judge", "init"]);
    init.env_remove("JUDGE").arg(own.path("")).assert().success();
    add_own_work(&own);
    let manifest = own.read("Cargo.toml").replace(r#"members = ["#, r#"members = ["mine", "#);
    own.write("Cargo.toml", manifest).write("mine/src/lib.rs", "");
    own.write("mine/Cargo.toml", "[package]\nname = 'mine'\n[dependencies]\nkit = { path = '../tests/kit' }");
    assert_own_work_passes(&own);

    own.judge(&["upgrade"])
        .assert()
        .success()
        .stdout(contains("up to date").and(contains("moved tests/kit")));
    let mut entries = Vec::from_iter(own.path("tests").read_dir().unwrap().map(|it| it.unwrap().file_name()));
    entries.sort();
    assert_eq!(entries, ["Cargo.toml", "cases.rs", "checks", "harness", "src"]);
    assert!(own.read("Cargo.toml").contains(r#"["mine", "#));
    assert_own_work_passes(&own);
    own.judge(&["upgrade"]).assert().success().stdout(contains("\n").count(1));
}
