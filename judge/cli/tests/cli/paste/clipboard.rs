//! `--paste`, with a script in the place of Wayland's clipboard.

use super::{printing_problem, EXPLAINED};
use crate::bundle::stand_in;
use crate::new::with_template;
use crate::sandbox::Sandbox;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;

fn with_clipboard(sandbox: &Sandbox, html: &str, text: &str, arguments: &[&str]) -> Assert {
    sandbox.write("copied/text", text).write("copied/html", html);
    let path = stand_in(sandbox, "wl-paste", r#"cat "copied/${3#text/}""#);
    sandbox
        .judge(arguments)
        .env("PATH", path)
        .env("WAYLAND_DISPLAY", "stand-in")
        .env_remove("DISPLAY")
        .assert()
}

#[test]
fn the_html_is_preferred_and_the_text_serves_where_that_has_no_case() {
    let sandbox = with_template();
    let html =
        "<p>Time limit: 3 s<h3>Input 1</h3><pre>2 3</pre><h3>Output 1</h3><pre>5\nThey make five.</pre>";
    with_clipboard(&sandbox, html, EXPLAINED, &["new", "a", "--paste"])
        .success()
        .stdout(contains("time-limit = 3"));
    assert_eq!(sandbox.read("cases/a/sample-1.out"), "5\nThey make five.\n");
    with_clipboard(&sandbox, "<img>", EXPLAINED, &["new", "b", "--paste"]).success();
    assert_eq!(sandbox.read("cases/b/sample-1.out"), "5\n");
    with_clipboard(&sandbox, "", "", &["new", "c", "--paste"]).code(2).stderr(contains("holds no text"));
}

#[test]
fn a_grid_with_no_heading_is_one_input() {
    let sandbox = printing_problem("paste-grid", "1");
    let grid = "<table><tr><td><td>1<tr><td>1<td></table>";
    with_clipboard(&sandbox, grid, "1\n1", &["add", "paste-grid", "--paste"])
        .code(2)
        .stderr(contains("no answer"));
    with_clipboard(&sandbox, grid, "1\n1", &["add", "paste-grid", "--paste", "--from-solution"]).success();
    assert_eq!(sandbox.read("cases/paste-grid/case-1.in"), "\t1\n1\t\n");
}

#[test]
fn with_no_clipboard_the_error_names_the_other_ways() {
    let sandbox = printing_problem("paste-none", "1");
    let mut add = sandbox.judge(&["add", "paste-none", "--paste"]);
    let said =
        contains("cannot read the clipboard").and(contains("Save the page")).and(contains("judge listen"));
    add.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").assert().code(2).stderr(said);
}
