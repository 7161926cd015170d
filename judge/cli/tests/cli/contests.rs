//! Contests: their names, `judge list` and `judge archive`.

use crate::new::{problems, with_template};
use crate::sandbox::{printing, Sandbox};
use predicates::prelude::*;
use predicates::str::contains;
use serde_json::Value;

fn with_two_contests() -> Sandbox {
    let sandbox = with_template();
    sandbox.judge(&["new", "abc400", "--problems", "a-b"]).assert().success();
    sandbox.judge(&["new", "abc399", "--problems", "a,c"]).assert().success();
    sandbox
}

fn listed(sandbox: &Sandbox, folder: &str, names: &[&str]) -> Vec<String> {
    let mut list = sandbox.judge(&[&["list", "--json"], names].concat());
    let stdout = list.current_dir(sandbox.path(folder)).assert().success().get_output().stdout.clone();
    let rows = serde_json::Deserializer::from_slice(&stdout).into_iter::<Value>().map(Result::unwrap);
    rows.map(|row| {
        format!("{}{}", row["problem"].as_str().unwrap(), if row["archived"] == true { "*" } else { "" })
    })
    .collect()
}

#[test]
fn a_name_is_a_problem_a_contest_an_index_or_a_title() {
    let sandbox = with_two_contests();
    assert_eq!(listed(&sandbox, "", &["abc400"]), ["abc400-a", "abc400-b"]);
    assert_eq!(listed(&sandbox, "", &["A"]), ["abc399-a"], "the latest, though its name is the lower");
    assert_eq!(listed(&sandbox, "problems/abc400-b/src", &["a"]), ["abc400-a"]);
    assert_eq!(listed(&sandbox, "cases/abc400-b", &["a"]), ["abc400-a"]);

    let manifest = sandbox.read("problems/abc400-a/Cargo.toml");
    sandbox.write(
        "problems/abc400-a/Cargo.toml",
        manifest.replace("description = \"abc400-a", "description = \"A. Football"),
    );
    assert_eq!(listed(&sandbox, "", &["a-football"]), ["abc400-a"]);
    sandbox.judge(&["new", "a"]).assert().success();
    assert_eq!(listed(&sandbox, "", &["a"]), ["a"]);

    for (name, help) in [
        ("b", "did you mean a or abc400-b?"),
        ("acb400-b", "did you mean abc400-b"),
        ("abc400", "is a contest"),
    ] {
        sandbox.judge(&["set", name]).assert().code(2).stderr(contains(help));
    }
    sandbox
        .judge(&["list", "--words"])
        .assert()
        .success()
        .stdout(contains("abc399\nabc399-a\n").and(contains("\nc\n")));
}

#[test]
fn the_current_contest_is_shown_and_set_and_every_change_is_told() {
    let sandbox = with_two_contests();
    let tells = |arguments: &[&str], contest: &str| {
        let told = contains(format!("the current contest is now {contest},"));
        sandbox.judge(arguments).assert().success().stdout(told);
        sandbox.judge(&["use"]).assert().success().stdout(format!("{contest}\n"));
        assert_eq!(listed(&sandbox, "", &["a"]), [format!("{contest}-a")]);
    };
    tells(&["use", "ABC400"], "abc400");
    tells(&["new", "abc401-a"], "abc401");
    tells(&["archive", "abc401"], "abc400");
    tells(&["archive", "abc401", "--restore"], "abc401");
    tells(&["new", "abc399", "--problems", "d"], "abc399");
    sandbox.judge(&["new", "two-sum-ii"]).assert().success().stdout(contains("current contest").not());
    assert_eq!(listed(&sandbox, "problems/abc401-a", &["a"]), ["abc401-a"]);
    sandbox.judge(&["use", "abc4000"]).assert().code(2).stderr(contains("did you mean abc400"));
    sandbox.judge(&["use", "two-sum-ii"]).assert().code(2).stderr(contains("is not a contest"));
}

#[test]
fn a_letter_bundles_nothing_if_its_namesake_was_edited_later() {
    let sandbox = Sandbox::workspace();
    sandbox.problem("old1-a", &printing("old"), "").problem("new2-a", &printing("new"), "");
    sandbox.put_back("problems/old1-a/src/main.rs", &printing("old"));
    let bundle = |contest: &str, folder: &str, name: &str| {
        sandbox.judge(&["use", contest]).assert().success();
        sandbox.judge(&["bundle", name, "--no-check", "-o", "-"]).current_dir(sandbox.path(folder)).assert()
    };
    bundle("new2", "", "a").success().stdout(contains("\"new\""));
    bundle("old1", "", "a")
        .code(2)
        .stdout("")
        .stderr(contains("`a` means old1-a, but new2-a was edited later"));
    bundle("new2", "problems/old1-a", "a").success().stdout(contains("\"old\""));
}

#[cfg(unix)]
#[test]
fn a_problem_that_is_a_relative_link_comes_back_from_the_archive() {
    let sandbox = with_two_contests();
    std::fs::rename(sandbox.path("problems/abc400-a"), sandbox.path("elsewhere")).unwrap();
    std::os::unix::fs::symlink("../elsewhere", sandbox.path("problems/abc400-a")).unwrap();
    sandbox.judge(&["archive", "abc400"]).assert().success();
    assert_eq!(listed(&sandbox, "", &["abc400"]), ["abc400-a*", "abc400-b*"]);
    sandbox.judge(&["archive", "abc400", "--restore"]).assert().success();
    assert_eq!(listed(&sandbox, "", &["abc400"]), ["abc400-a", "abc400-b"]);
}

#[test]
fn a_contest_starts_whole_or_not_at_all_and_keeps_what_it_has() {
    let sandbox = with_two_contests();
    sandbox.write("problems/abc400-a/src/main.rs", "mine").problem("abc400_D", "", "");
    sandbox.judge(&["new", "abc400", "--problems", "c-d"]).assert().code(2).stderr(contains("is taken"));
    sandbox.judge(&["new", "../x", "--problems", "a"]).assert().code(2);
    sandbox.judge(&["new", "abc400"]).assert().code(2).stderr(contains("is a contest"));
    assert_eq!(problems(&sandbox).len(), 5);
    sandbox
        .judge(&["new", "abc400", "--problems", "a-c"])
        .assert()
        .success()
        .stdout(contains("kept problems/abc400-a"));
    assert_eq!(sandbox.read("problems/abc400-a/src/main.rs"), "mine");
    assert_eq!(listed(&sandbox, "", &["c"]), ["abc400-c"]);
}

#[test]
fn the_list_is_by_contest() {
    let sandbox = with_two_contests();
    sandbox
        .problem("alone", "", "")
        .case("cases/alone/1", "", "")
        .judge(&["archive", "abc400-b"])
        .assert()
        .success();
    insta::assert_snapshot!(String::from_utf8_lossy(
        &sandbox.judge(&["list"]).assert().success().get_output().stdout
    ));
}

#[test]
fn the_archive_is_out_of_cargos_sight_and_comes_back_whole() {
    let sandbox = with_two_contests();
    sandbox.case("cases/abc399-c/deep/1", "in", "out").write("problems/abc399-c/notes", "mine");
    sandbox.judge(&["archive", "abc399", "typo"]).assert().code(2);
    assert_eq!(problems(&sandbox).len(), 4);

    sandbox.judge(&["archive", "abc399"]).assert().success();
    assert_eq!(listed(&sandbox, "", &["a", "abc399"]), ["abc400-a", "abc399-a*", "abc399-c*"]);
    sandbox.judge(&["test", "abc399-c"]).assert().code(2).stderr(contains("is archived"));
    sandbox.judge(&["new", "abc399-c"]).assert().code(2).stderr(contains("archived"));
    sandbox.judge(&["archive", "--restore", "abc400"]).assert().code(2).stderr(contains("not archived"));
    sandbox.judge(&["archive", "abc400"]).assert().success();
    sandbox
        .cargo(&["metadata", "--no-deps", "--format-version=1"])
        .assert()
        .success()
        .stdout(contains("abc").not());

    sandbox.case("cases/abc399-c/new", "", "");
    sandbox.judge(&["archive", "--restore", "abc399"]).assert().code(2).stderr(contains("already there"));
    std::fs::remove_dir_all(sandbox.path("cases/abc399-c")).unwrap();
    sandbox.judge(&["archive", "--restore", "abc399"]).assert().success();
    assert_eq!(
        (sandbox.read("cases/abc399-c/deep/1.out"), sandbox.read("problems/abc399-c/notes")),
        ("out".into(), "mine".into())
    );
}

#[test]
fn a_problem_that_another_depends_on_stays() {
    let sandbox = Sandbox::workspace();
    sandbox.problem("base", &printing("1"), "").write("problems/base/src/lib.rs", "").case(
        "cases/base/1",
        "",
        "1",
    );
    sandbox.problem("user", &printing("1"), "").depend("user", "base.path = '../base'");
    sandbox.judge(&["archive", "base"]).assert().code(2).stderr(contains("Cargo would then reject"));
    assert!(sandbox.path("cases/base/1.in").exists() && sandbox.path("problems/base/src").exists());
}

#[cfg(unix)]
#[test]
fn bash_completes_names() {
    let sandbox = with_two_contests();
    let script = r#"judge() { "$JUDGE" "$@"; }; eval "$(judge completions bash)"
        COMP_WORDS=(judge test abc4) COMP_CWORD=2; _judge_with_names judge abc4 test; echo "${COMPREPLY[@]}""#;
    let mut bash = assert_cmd::Command::new("bash");
    bash.current_dir(sandbox.path("")).env("JUDGE", env!("CARGO_BIN_EXE_judge")).args(["-c", script]);
    bash.assert().success().stdout("abc400 abc400-a abc400-b\n");
}
