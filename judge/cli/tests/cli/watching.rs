//! `judge test --watch` and `--fail-fast`.

use crate::sandbox::{eventually, printing, Sandbox};
use crate::session::Session;
use predicates::prelude::*;
use predicates::str::contains;

const WAITING: &str = "Watching for changes";

#[test]
fn a_saved_source_or_case_is_judged_with_the_last_failure_first() {
    let sandbox = Sandbox::with_problem("watched", &printing("1"), "");
    sandbox.case("cases/watched/a", "", "1").case("cases/watched/b", "", "2");
    let mut watch = Session::on_a_pipe(sandbox.process(&["test", "watched", "--watch", "--fail-fast", "-v"]));
    assert!(watch.wait_for("WA  watched/b").contains("AC  watched/a"));
    watch.wait_for(WAITING);

    sandbox.write("problems/watched/src/main.rs", printing("2"));
    assert!(watch.wait_for("WA  watched/a").contains("AC  watched/b"));
    watch.wait_for(WAITING);
    sandbox.write("cases/watched/a.out", "2");
    watch.wait_for("AC  watched: 2 cases");
}

#[test]
fn a_save_cancels_the_run_under_way() {
    let sandbox = Sandbox::workspace();
    let started = sandbox.path("started");
    let endless =
        format!("fn main() {{ std::fs::write({started:?}, \"\").unwrap(); loop {{ std::thread::park() }} }}");
    sandbox.problem("cancelled", &endless, "time-limit = 100000").case("cases/cancelled/a", "", "1");
    let mut watch = Session::on_a_pipe(sandbox.process(&["test", "cancelled", "--watch"]));
    eventually("the endless run", || started.exists());
    sandbox.write("problems/cancelled/src/main.rs", printing("1"));
    assert!(!watch.wait_for("AC  cancelled").contains("error"));
}

#[cfg(unix)]
#[test]
fn a_checkers_log_does_not_restart_the_run_forever() {
    let sandbox = Sandbox::with_problem("logged", &printing("1"), "checker = 'sh check'");
    sandbox.write("problems/logged/check", "echo run >> log; cmp -s \"$2\" \"$3\"");
    sandbox.case("cases/logged/1", "", "1\n");
    let mut watch = Session::on_a_pipe(sandbox.process(&["test", "logged", "--watch"]));
    watch.wait_for("log changes during each run");
    watch.wait_for(WAITING);
    sandbox.write("cases/logged/1.out", "2\n");
    watch.wait_for("WA  logged/1");
}

#[test]
fn a_letter_keeps_its_meaning_when_another_contest_arrives() {
    let sandbox = Sandbox::with_problem("early1-a", &printing("1"), "");
    sandbox.case("cases/early1-a/1", "", "2");
    let mut watch = Session::on_a_pipe(sandbox.process(&["test", "a", "--watch"]));
    watch.wait_for(WAITING);
    sandbox.run("new late2-a").success().stdout(contains("is now late2"));
    sandbox.write("problems/early1-a/src/main.rs", printing("2"));
    assert!(!watch.wait_for("AC  early1-a").contains("late2"));
}

#[test]
fn fail_fast_starts_nothing_after_the_first_failure() {
    let sandbox = Sandbox::workspace();
    let log = sandbox.path("log");
    std::fs::create_dir(&log).unwrap();
    let main = format!(
        "fn main() {{
            let name = std::io::read_to_string(std::io::stdin()).unwrap();
            std::fs::write(std::path::Path::new({log:?}).join(name), \"\").unwrap();
        }}"
    );
    sandbox.problem("fast-1", &main, "").problem("fast-2", &main, "").case("cases/fast-2/1", "other", "");
    sandbox.case("cases/fast-1/1", "1", "").case("cases/fast-1/2", "2", "wrong").case(
        "cases/fast-1/3",
        "3",
        "",
    );
    let report = sandbox.run("test --fail-fast -j1").code(1);
    report
        .stdout(contains("1 WA of 2 cases").and(contains("1 more not judged")))
        .stderr(contains("not judged: fast-2"));
    assert_eq!(log.read_dir().unwrap().count(), 2);
}
