//! Formats and reading code that come from a page.

use super::{sum_page, LIST};
use crate::sandbox::{Printed, Sandbox};
use predicates::prelude::*;
use predicates::str::contains;

fn state(sandbox: &Sandbox, problem: &str) -> String {
    sandbox.one_line(&["format", problem, "--json"]).1["state"].as_str().unwrap().to_owned()
}

#[test]
fn a_page_alone_finds_an_overflow_that_its_example_misses() {
    let sandbox = Sandbox::workspace();
    sandbox.write("page.html", sum_page());
    sandbox.run("new stones --from page.html").success().stdout(contains("input format: complete"));
    sandbox.run("build stones").success().stderr(contains("warning").not());

    let main = "problems/stones/src/main.rs";
    assert!(sandbox.read(main).contains("let a: Vec<i64> = input.vec(n);"), "{}", sandbox.read(main));
    sandbox.edit(main, "out.println(0);", "out.println(a.iter().map(|&it| it as i32).sum::<i32>());");
    sandbox.edit(main, "todo!(\"write the solution\");", "");
    sandbox.run("test stones").success();
    let (status, report) = sandbox.one_line(&["stress", "stones", "--seed", "1", "--runs", "300", "--json"]);
    assert_eq!((status, report["verdict"].as_str()), (1, Some("RE")));
    let shrunk = sandbox.read(report["case"].as_str().unwrap());
    assert!(shrunk.starts_with("1\n3\n"), "{shrunk}");
}

#[test]
fn a_later_page_rewrites_only_what_the_user_has_not_touched() {
    let sandbox = Sandbox::workspace();
    let (main, format) = ("problems/later/src/main.rs", "problems/later/input.format");
    sandbox.write("page.html", sum_page()).write("wider.html", sum_page().replace("10^9", "10^{18}"));
    sandbox.run("new later").success();
    assert!(!sandbox.read(main).contains("{{") && state(&sandbox, "later") == "none");
    sandbox.run("add later page.html").success();
    assert!(sandbox.read(main).contains("input.vec(n)"));

    sandbox.edit(main, "use common::*;", "// An idea.\nuse common::*;");
    let edited = sandbox.read(main);
    sandbox.run("add later wider.html").success().stdout(contains("format later --code"));
    assert!(sandbox.read(format).contains("10^18") && sandbox.read(main) == edited);
    assert!(sandbox.run("format later --code").success().text().contains("for _ in 0..t {"));

    let edited = sandbox.edit(format, "10^18", "10^17").read(format);
    sandbox.run("add later page.html").success().stdout(contains("input.format as it is"));
    assert_eq!(sandbox.read(format), edited);
}

#[test]
fn a_promise_that_is_not_understood_makes_the_format_partial() {
    let sandbox = Sandbox::workspace();
    let promise = "It is guaranteed that the stones can be stacked.";
    sandbox.write("page.html", sum_page().replace("Add up the weights of the stones.", promise));
    sandbox.run("new promised --from page.html").success().stdout(contains("input format: partial"));
    assert_eq!(sandbox.one_line(&["format", "promised", "--json"]).1["unread"][0], promise);
    sandbox.edit("problems/promised/input.format", "unread", "# unread");
    assert_eq!(state(&sandbox, "promised"), "complete");
}

#[test]
fn a_case_that_breaks_a_rule_is_named_with_its_line() {
    let sandbox = Sandbox::with_problem("ruled", &super::summing("i64"), "");
    sandbox.write("problems/ruled/input.format", LIST).case("cases/ruled/good", "1\n5\n", "5");
    sandbox.run("format ruled").success().stdout(contains("it fits 1 of 1 case"));

    let breach = "line 2: a = -1 breaks `0 <= a <= 2*10^9`";
    sandbox.write("bad.txt", "2\n5 -1\n").write("answer.txt", "4");
    sandbox.run("add ruled --input bad.txt --expected answer.txt").success().stderr(contains(breach));
    sandbox.run("format ruled").code(2).stdout(contains(format!("bad: {breach}")));

    sandbox.case("cases/ruled/sample-1", "1 2\n", "2");
    assert_eq!(state(&sandbox, "ruled"), "none");
    sandbox.run("generate ruled").code(2).stderr(contains("does not read the examples"));
    sandbox.edit("problems/ruled/input.format", "a[n]", "a[m]");
    sandbox.run("format ruled").code(2).stderr(contains("input.format: line 2"));
}
