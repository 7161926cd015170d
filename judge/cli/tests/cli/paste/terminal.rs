//! What the tool does only at a terminal.

use super::{printing_problem, EXPLAINED};
use crate::bundle::stand_in;
use crate::new::with_template;
use base64::prelude::{Engine, BASE64_STANDARD};
use rstest::rstest;
use std::fs::File;
use std::io::{Read, Write};
use std::process::Command;

/// All that the terminal has shown by the time the command succeeds.
fn shown(mut command: Command, typed: &str) -> String {
    let terminal = nix::pty::openpty(None, None).unwrap();
    let end = || terminal.slave.try_clone().unwrap();
    let mut child = command.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();
    drop((command, terminal.slave));
    let (mut screen, mut shown) = (File::from(terminal.master), Vec::new());
    screen.write_all(typed.as_bytes()).unwrap();
    // A terminal ends with an error once nothing has it open.
    screen.read_to_end(&mut shown).unwrap_err();
    let shown = String::from_utf8(shown).unwrap();
    assert!(child.wait().unwrap().success(), "{shown}");
    shown
}

#[rstest]
#[case::enter("\n", "5\n")]
#[case::a_number_after_two_mistakes("yes\n3\n2\n", "5\nThey make five.\n")]
fn the_user_says_where_a_doubtful_answer_ends(#[case] typed: &str, #[case] answer: &str) {
    let sandbox = with_template();
    let shown = shown(sandbox.write("page", EXPLAINED).process(&["new", "a", "--from", "page"]), typed);
    assert!(shown.contains("2 ? They make five.") && shown.contains("Press Enter for 1."), "{shown}");
    assert_eq!(sandbox.read("cases/a/sample-1.out"), answer);
}

#[test]
fn the_user_picks_one_reading_of_a_report() {
    let sandbox = with_template();
    sandbox.write("page", "Input\n2\nOutput\n3\nOutput\n6\nAnswer\n5\n");
    let shown = shown(sandbox.process(&["new", "a", "--from", "page"]), "3\n2\n");
    assert!(shown.contains("2  input:  2 ⏎ Output ⏎ 3") && shown.contains("from 0 to 2"), "{shown}");
    assert_eq!(
        [sandbox.read("cases/a/sample-1.in"), sandbox.read("cases/a/sample-1.out")],
        ["2\nOutput\n3\n", "5\n"]
    );
}

#[test]
fn with_no_clipboard_a_bundle_is_copied_through_the_terminal() {
    let sandbox = printing_problem("paste-osc", "1");
    let mut bundle = sandbox.case("cases/paste-osc/1", "", "1").process(&["bundle", "paste-osc", "--copy"]);
    bundle.env("PATH", stand_in(&sandbox, "powershell.exe", "exit 1"));
    bundle.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("XDG_RUNTIME_DIR");
    let shown = shown(bundle, "");
    let source = BASE64_STANDARD.encode(sandbox.read("target/submit/paste-osc.rs"));
    assert!(shown.contains(&format!("\x1b]52;c;{source}\x1b\\")), "{shown}");
}
