//! The case tests can fail: they are run here on small workspaces with known faults.

use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;
use rstest::{fixture, rstest};
use std::fs;
use tempfile::TempDir;

struct Workspace(TempDir);

impl Workspace {
    fn write(&self, path: &str, text: &str) -> &Self {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    fn problem(&self, name: &str, body: &str, settings: &str) -> &Self {
        let manifest =
            format!("[package]\nname = '{name}'\nedition = '2021'\n[package.metadata.judge]\n{settings}");
        self.write(&format!("problems/{name}/Cargo.toml"), &manifest);
        self.write(&format!("problems/{name}/src/main.rs"), &format!("fn main() {{ {body} }}"))
    }

    fn test(&self, only: &str) -> Assert {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_case-tests"));
        command.current_dir(self.0.path()).env("CARGO_TARGET_DIR", self.0.path().join("target"));
        command.env("JUDGE_PROBLEM", only).args(["--color", "never"]).assert()
    }
}

/// One problem, `one`, with one passing case, `first`.
#[fixture]
fn workspace() -> Workspace {
    let workspace = Workspace(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
    workspace.write("Cargo.toml", "[workspace]\nresolver = '2'\nmembers = ['problems/*']");
    workspace
        .problem("one", "println!(\"1\")", "")
        .write("cases/one/first.in", "")
        .write("cases/one/first.out", "1");
    workspace
}

#[rstest]
fn two_new_files_are_a_new_test(workspace: Workspace) {
    workspace.test("").success().stdout(contains("one::first").and(contains("1 passed")));
    workspace.write("cases/one/more/second.in", "").write("cases/one/more/second.out", "2");
    workspace.test("").failure().stdout(contains("one::more/second").and(contains("expected `2`, got `1`")));
}

#[rstest]
fn a_stale_binary_is_never_tested(workspace: Workspace) {
    workspace.test("").success();
    workspace.problem("one", "println!(\"2\")", "").test("").failure().stdout(contains("got `2`"));
    workspace.problem("one", "println!(\"1\")", "").test("").success();
    workspace.problem("one", "oops", "").test("").failure().stdout(contains("one does not compile"));
}

#[cfg(unix)]
#[rstest]
fn a_restored_source_is_built_though_its_date_is_old(workspace: Workspace) {
    workspace.test("").success();
    let source = workspace.problem("one", "println!(\"2\")", "").0.path().join("problems/one/src/main.rs");
    let yesterday = std::time::SystemTime::now() - std::time::Duration::from_secs(86_400);
    fs::File::open(source).unwrap().set_modified(yesterday).unwrap();
    workspace.test("").failure().stdout(contains("got `2`"));
}

#[rstest]
#[case::lone_input("cases/one/lone.in", "lone.in has no .out file")]
#[case::lone_output("cases/one/lone.out", "lone.out has no .in file")]
#[case::cases_of_no_problem("cases/won/a.in", "there is no problems/won")]
fn a_stray_file_fails(workspace: Workspace, #[case] path: &str, #[case] message: &str) {
    workspace.write(path, "").test("").failure().stdout(contains(message));
}

#[rstest]
fn a_problem_with_no_cases_fails_unless_it_is_a_draft(workspace: Workspace) {
    workspace.problem("two", "", "").test("").failure().stdout(contains("two has no cases"));
    workspace
        .problem("two", "", "draft = true")
        .test("")
        .success()
        .stdout(contains("two::draft").and(contains("1 ignored")));
    workspace.test("two").failure().stdout(contains("two has no cases"));
}

#[rstest]
fn one_problem_is_tested_whatever_the_others_state(workspace: Workspace) {
    workspace.problem("broken", "oops", "").write("cases/broken/lone.in", "");
    workspace.test("one").success().stdout(contains("1 passed"));
    workspace.test("on").failure().stderr(contains("there is no problem `on`"));
}

#[rstest]
#[case::tolerance("println!(\"1.001\")", "tolerance = 0.01", None)]
#[case::past_the_tolerance("println!(\"1.1\")", "tolerance = 0.01", Some("WA"))]
#[case::output_file("std::fs::write(\"a.out\", \"1\").unwrap()", "output-file = 'a.out'", None)]
#[case::crash_after_the_answer("println!(\"1\"); panic!()", "", Some("RE"))]
#[case::endless("println!(\"1\"); loop {}", "time-limit = 0.1", Some("TLE"))]
#[cfg_attr(
    unix,
    case::greedy(
        "println!(\"{}\", std::hint::black_box(vec![1u8; 40 << 20])[9])",
        "memory-limit = 20",
        Some("MLE")
    )
)]
#[cfg_attr(unix, case::accepting_checker("println!(\"2\")", "checker = 'true'", None))]
#[cfg_attr(unix, case::refusing_checker("println!(\"1\")", "checker = 'false'", Some("WA")))]
#[cfg_attr(unix, case::accepting_interactor("println!(\"2\")", "interactor = 'grep -qs 2 -'", None))]
#[cfg_attr(unix, case::refusing_interactor("println!(\"1\")", "interactor = 'false'", Some("WA")))]
fn a_problems_rules_hold(
    workspace: Workspace,
    #[case] body: &str,
    #[case] settings: &str,
    #[case] failure: Option<&str>,
) {
    let tested = workspace.problem("one", body, settings).test("");
    match failure {
        Some(verdict) => tested.failure().stdout(contains(format!("{verdict}: "))),
        None => tested.success().stdout(contains("1 passed")),
    };
}
