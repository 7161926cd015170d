//! The terminal's settings, signals, and the programs that borrow the terminal.

use super::{doubling_contest, live_command, Live, DOWN, MARK_PASTES};
use crate::bundle::stand_in;
use crate::sandbox::{eventually, send_signal, Sandbox};
use crate::session::Session;
use rstest::rstest;
use std::fs;
use std::io::Write;

const UNMARK_PASTES: &str = "\x1b[?2004l";

#[rstest]
#[case::ctrl_c("live-1", None)]
#[case::terminated("live-2", Some("-TERM"))]
#[case::hung_up("live-3", Some("-HUP"))]
#[case::quit("live-5", Some("-QUIT"))]
fn an_interrupt_restores_the_terminal_and_ends_the_solution(
    #[case] name: &str,
    #[case] signal: Option<&str>,
) {
    let sandbox = Sandbox::with_problem(name, "", "time-limit = 100000");
    sandbox.case(&format!("cases/{name}/1"), "", "1");
    let (mut live, started) = (Live::start(&sandbox), sandbox.path("started"));
    let endless = format!(
        "fn main() {{
            std::fs::write({started:?}, std::process::id().to_string()).unwrap();
            loop {{ std::thread::park() }}
        }}"
    );
    sandbox.write(&format!("problems/{name}/src/main.rs"), endless);
    eventually("the endless run", || fs::read(&started).is_ok_and(|id| !id.is_empty()));

    match signal {
        Some(signal) => send_signal(signal, live.screen.process.id()),
        None => drop(live.press("\x03")),
    }
    assert_eq!(live.screen.process.wait().unwrap().code(), Some(130));
    live.screen.wait_for(UNMARK_PASTES);
    assert!(live.is_restored());
    assert!(!fs::exists(format!("/proc/{}", sandbox.read("started"))).unwrap());
}

#[rstest]
fn a_suspended_round_restores_the_terminal_and_takes_it_again(#[values(true, false)] by_key: bool) {
    let sandbox = Sandbox::workspace();
    let mut live = Live::start(&sandbox);
    let id = live.screen.process.id();
    match by_key {
        true => drop(live.press("\x1a")),
        false => send_signal("-TSTP", id),
    }
    live.screen.wait_for(UNMARK_PASTES);
    eventually("the stop", || fs::read_to_string(format!("/proc/{id}/stat")).unwrap().contains(") T "));
    assert!(live.is_restored());

    send_signal("-CONT", id);
    live.screen.wait_for(MARK_PASTES);
    live.screen.wait_for("q quit");
    live.quit();
}

#[test]
fn the_editor_has_the_terminal_and_a_key_starts_the_brute_force() {
    let sandbox = doubling_contest("edited");
    stand_in(&sandbox, "editor", "echo \"$1 ${2#*problems/}:\"; read line; echo \"// $line\" >> \"$2\"");
    let mut live = Live::start(&sandbox);
    live.press(DOWN).wait_for(">  B");
    live.press("e").wait_for("its flag edited-b/src/main.rs:");
    assert!(live.is_restored());
    send_signal("-INT", live.screen.process.id());
    live.press("quick\r").wait_for("edited-b  AC");
    assert!(sandbox.read("problems/edited-b/src/main.rs").ends_with("// quick\n"));

    for line in ["first", "second"] {
        live.press("b").wait_for("its flag edited-b/solutions/brute.rs:");
        live.press(&format!("{line}\r")).wait_for(MARK_PASTES);
    }
    let brute = sandbox.read("problems/edited-b/solutions/brute.rs");
    assert!(brute.contains("todo!") && brute.ends_with("// first\n// second\n"), "{brute}");
}

#[test]
#[ignore = "needs gdb"]
fn a_key_debugs_the_input_that_has_just_failed() {
    let sandbox = doubling_contest("stepped");
    let mut live = Live::start(&sandbox);
    live.paste("oops").wait_for("RE  your input");
    live.screen.wait_for("i and Enter run the input again");
    live.press("d").wait_for("stepped_a::main");
    live.press("quit\r").wait_for("q quit");
}

#[test]
fn without_a_terminal_it_prints_plain_lines_and_a_library_edit_takes_the_bundle_back() {
    let sandbox = Sandbox::workspace();
    sandbox.write("library/Cargo.toml", "[package]\nname = 'live-library'\nedition = '2021'");
    sandbox.write("library/src/lib.rs", "pub const N: u8 = 1;").case("cases/live4-a/1", "", "1");
    sandbox.problem("live4-a", "", "").depend("live4-a", "live-library.path = '../../library'");
    let mut live = Session::on_a_pipe(live_command(&sandbox));
    live.wait_for("A  live4-a  -\n");
    sandbox.write("problems/live4-a/src/main.rs", "fn main() { println!(\"{}\", live_library::N) }");
    live.wait_for("A  live4-a  AC   bundle ready\n");

    sandbox.write("library/src/lib.rs", "pub const N: u8 = 2;");
    live.wait_for("A  live4-a  WA  1\n");
    live.process.stdin.as_mut().unwrap().write_all(b"c").unwrap();
    live.wait_for("was not copied");
    assert!(!live.all().contains('\x1b') && !sandbox.path("clipboard").exists());
}
