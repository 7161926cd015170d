//! Typed inputs, pastes, and presses that are no keys.

use super::{doubling_contest, Live, DOUBLER};
use crate::input::{page, sum_page};
use crate::sandbox::Sandbox;

#[test]
fn a_typed_input_is_run_and_kept() {
    let sandbox = doubling_contest("typed");
    let (main, case) =
        ("problems/typed-a/src/main.rs", |file: &str| sandbox.read(&format!("cases/typed-a/{file}")));
    sandbox.edit(main, "println!", "common::debug!(n); println!");
    let mut live = Live::start(&sandbox);
    live.press("k").wait_for("there is no input yet");
    live.press("i").wait_for("Type or paste an input");
    live.press("quit\x1b").wait_for("q quit");

    live.press("i").wait_for("Type or paste an input");
    live.press("2x\x7f1\r\r").wait_for("output:\r\n    42\r\n");
    live.screen.wait_for("n = 21");
    live.screen.wait_for("k keeps the input");
    live.press("k").wait_for("added cases/typed-a/typed.in");
    assert_eq!([case("typed.in"), case("typed.out")], ["21\n", "42\n"]);

    live.screen.wait_for("typed-a  AC");
    live.paste("5").wait_for("k keeps the input");
    sandbox.write(main, DOUBLER.replace("2 * n", "n + 1"));
    live.screen.wait_for("typed-a  WA  typed");
    live.press("k").wait_for("no output of this solution is shown");
    live.press("i\r").wait_for("output:\r\n    6\r\n");
    live.press("K").wait_for("its answer");
    live.paste("10");
    live.press("\x04").wait_for("expected `10`, got `6`");
    assert_eq!(case("typed-2.out"), "10\n");
}

#[test]
fn pasted_text_and_unknown_keys_never_act_as_keys() {
    let sandbox = doubling_contest("pasting");
    let mut live = Live::start(&sandbox);
    // F1, F2, F4, Ctrl-Right, Ctrl-Q, Alt-Q and X.
    live.press("\x1bOP\x1bOQ\x1bOS\x1b[1;5C\x11\x1bqx");
    live.paste("q\x03\ncops").wait_for("q\\x03\r\n    cops");
    live.screen.wait_for("i and Enter");
    live.press("quite unmarked\r").wait_for("input:\r\n    quite unmarked");
    live.press("i").wait_for("Type or paste an input");
    live.press("1 2\r\rco").wait_for("  co_");
    live.press("\x04").wait_for("    co\r\n");
    assert!(!["clipboard", "opened"].iter().any(|file| sandbox.path(file).exists()));
    assert!(!live.screen.all().contains("error: "), "{}", live.screen.all());
    live.quit();
}

#[test]
fn a_pasted_page_is_added_and_its_doubt_is_asked() {
    let sandbox = doubling_contest("doubting");
    let mut live = Live::start(&sandbox);
    live.paste("Sample Input 1\n4\nSample Output 1\n8\nIt is twice four.\n")
        .wait_for("How many lines are the answer?");
    live.press("1\r").wait_for("AC  doubting-a: 2 cases");
    assert_eq!(sandbox.read("cases/doubting-a/sample-1.out"), "8\n");
    assert!(!live.screen.all().contains("was stopped"));
}

#[test]
fn each_problem_of_a_round_is_found_on_the_contests_page() {
    let sandbox = Sandbox::workspace();
    let tolerance = "Your answer is correct if its absolute or relative error does not exceed $$$10^{-6}$$$.";
    let other = page("B. Mean", "1\n2\n7 8", "7.5", tolerance).replace("10^9", "100");
    sandbox.write("clipboard.html", sum_page() + &other);
    sandbox.run("new found --problems a-c").success();
    let mut live = Live::start(&sandbox);
    live.press("p").wait_for("none of them has the examples");

    sandbox.case("cases/found-a/sample-1", "2\n3\n1 2 3\n1\n5\n", "6\n5\n");
    sandbox.case("cases/found-b/sample-1", "1\n2\n7 8\n", "7.5\n");
    live.press("p").wait_for("found found-b on the page");
    live.quit();
    assert!(sandbox.read("problems/found-a/input.format").contains("10^9"));
    assert!(sandbox.read("problems/found-b/input.format").contains("a <= 100"));
    let has_tolerance = |name| sandbox.read(&format!("problems/{name}/Cargo.toml")).contains("tolerance");
    assert!(has_tolerance("found-b") && !has_tolerance("found-a"));
    for file in ["problems/found-c/input.format", "cases/found-c/sample-1.in"] {
        assert!(!sandbox.path(file).exists());
    }
}
