//! `-o` and `--copy`.

use super::ONE;
use crate::sandbox::Sandbox;
use predicates::str::contains;
use rstest::rstest;

fn sandbox_with(name: &str) -> Sandbox {
    let sandbox = Sandbox::workspace();
    sandbox.problem(name, ONE, "").case(&format!("cases/{name}/1"), "", "1\n");
    sandbox
}

#[rstest]
#[case("problems/mine/src/main.rs")]
#[case("problems/mine/Cargo.toml")]
#[case("target/../problems/mine/src/main.rs")]
#[case("missing/../problems/mine/src/main.rs")]
#[case("cases/mine/1.out")]
#[case("cases/mine/2.in")]
#[case("cases")]
fn the_users_files_are_never_replaced(#[case] path: &str) {
    let sandbox = sandbox_with("mine");
    sandbox.write("target/file", "");
    let before = std::fs::read(sandbox.path(path)).ok();
    sandbox.judge(&["bundle", "mine", "-o", path]).assert().code(2).stderr(contains("error: "));
    assert_eq!(std::fs::read(sandbox.path(path)).ok(), before);
    assert_eq!(sandbox.read("problems/mine/src/main.rs"), ONE);
}

#[test]
fn a_solution_outside_the_workspace_is_not_replaced_either() {
    let elsewhere = Sandbox::empty();
    let path = elsewhere.write("old.rs", ONE).path("old.rs");
    sandbox_with("mine").judge(&["bundle", "mine", "-o", path.to_str().unwrap()]).assert().code(2);
    assert_eq!(elsewhere.read("old.rs"), ONE);
}

#[test]
fn an_earlier_bundle_is_replaced_wherever_it_is() {
    let sandbox = sandbox_with("bundle-again");
    let bundle = || {
        let mut judge = sandbox.judge(&["bundle", "-o", "out/a b.rs"]);
        judge.current_dir(sandbox.path("problems/bundle-again")).assert()
    };
    bundle().success();
    assert!(sandbox.read("problems/bundle-again/out/a b.rs").starts_with(ONE));

    sandbox.case("cases/bundle-again/2", "", "2\n");
    bundle().code(1);
    assert!(!sandbox.path("problems/bundle-again/out/a b.rs").exists());
}

#[cfg(unix)]
#[test]
fn copying_hands_the_bundle_to_the_clipboard_program() {
    use std::os::unix::fs::PermissionsExt;

    let sandbox = sandbox_with("bundle-copy");
    sandbox.write("bin/pbcopy", "#!/bin/sh\ncat > clipboard\n");
    std::fs::set_permissions(sandbox.path("bin/pbcopy"), PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", sandbox.path("bin").display(), std::env::var("PATH").unwrap());

    let mut judge = sandbox.judge(&["bundle", "bundle-copy", "--copy"]);
    judge.env("PATH", path).assert().success().stdout(contains("copied to the clipboard"));
    assert_eq!(sandbox.read("clipboard"), sandbox.read("target/submit/bundle-copy.rs"));
}
