//! `judge live`, through a pseudo-terminal. The clipboard and the browser are stand-ins that use files.

mod inputs;
mod rows;
mod terminal;

use crate::bundle::stand_in;
use crate::listen::post;
use crate::sandbox::{printing, Sandbox};
use crate::session::Session;
use nix::pty::{openpty, Winsize};
use nix::sys::termios::{tcgetattr, Termios};
use serde_json::json;
use std::fs::{self, File};
use std::io::Write;
use std::process::Command;

const DOUBLER: &str = "fn main() {
    let n: u8 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!(\"{}\", 2 * n);
}";

const MARK_PASTES: &str = "\x1b[?2004h";
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";

/// A contest whose problems `a` and `b` double a number, and have not been judged. `a` is selected.
fn doubling_contest(contest: &str) -> Sandbox {
    let sandbox = Sandbox::workspace();
    for name in ["b", "a"].map(|letter| format!("{contest}-{letter}")) {
        sandbox.problem(&name, DOUBLER, "").case(&format!("cases/{name}/1"), "1", "2");
    }
    sandbox.put_back(&format!("problems/{contest}-b/src/main.rs"), DOUBLER);
    sandbox
}

fn live_command(sandbox: &Sandbox) -> Command {
    let [clipboard, opened] = ["clipboard", "opened"].map(|file| sandbox.path(file).display().to_string());
    stand_in(sandbox, "wl-copy", &format!("cat > '{clipboard}'"));
    stand_in(
        sandbox,
        "wl-paste",
        &format!("case $3 in text) cat '{clipboard}';; *) cat '{clipboard}.html';; esac"),
    );
    let path = stand_in(sandbox, "xdg-open", &format!("echo \"$1\" > '{opened}'"));
    let mut live = sandbox.process(&["live", "--port", "0"]);
    live.env("PATH", path).env("WAYLAND_DISPLAY", "none").env_remove("DISPLAY").env_remove("BROWSER");
    live.env("TERM", "xterm").env("NO_COLOR", "1").env("VISUAL", "editor 'its flag'");
    live
}

struct Live {
    screen: Session,
    keyboard: File,
    port: u16,
    settings_before: Termios,
}

impl Live {
    fn start(sandbox: &Sandbox) -> Self {
        let terminal =
            openpty(&Winsize { ws_row: 24, ws_col: 100, ws_xpixel: 0, ws_ypixel: 0 }, None).unwrap();
        let (mut live, end) = (live_command(sandbox), || terminal.slave.try_clone().unwrap());
        live.stdin(end()).stdout(end()).stderr(end());
        let keyboard = File::from(terminal.master);
        let settings_before = tcgetattr(&keyboard).unwrap();
        let mut screen = Session::reading(live, keyboard.try_clone().unwrap());
        screen.wait_for("on port ");
        let port = screen.wait_for(".").parse().unwrap();
        screen.wait_for(MARK_PASTES);
        Self { screen, keyboard, port, settings_before }
    }

    fn is_restored(&self) -> bool {
        tcgetattr(&self.keyboard).unwrap() == self.settings_before
    }

    /// As a terminal sends it.
    fn paste(&mut self, text: &str) -> &mut Session {
        self.press(&format!("\x1b[200~{}\x1b[201~", text.replace('\n', "\r")))
    }

    fn quit(mut self) {
        self.press("q");
        assert!(self.screen.process.wait().unwrap().success() && self.is_restored());
    }

    fn press(&mut self, key: &str) -> &mut Session {
        self.keyboard.write_all(key.as_bytes()).unwrap();
        &mut self.screen
    }
}

#[test]
fn a_round_goes_from_the_browser_to_the_clipboard() {
    let sandbox = Sandbox::workspace();
    let mut live = Live::start(&sandbox);
    live.press("c").wait_for("there is no problem yet");
    for (letter, title) in [("A", "Double"), ("B", "Bell\u{7}")] {
        let url = format!("https://codeforces.com/contest/7001/problem/{letter}");
        post(live.port, json!({"name": format!("{letter}. {title}"), "url": url}));
    }
    live.screen.wait_for("the current contest is now cf7001");
    live.screen.wait_for("cf7001-a: A. Double, 1 case, time-limit = 1.5, memory-limit = 64\r\n");
    live.screen.wait_for("B  Bell\\x07");

    let save = |source: &str| fs::write(sandbox.path("problems/cf7001-b/src/main.rs"), source).unwrap();
    save("fn main() { oops }");
    live.screen.wait_for("cannot find value `oops`");
    live.screen.wait_for(">  B  Bell\\x07  does not compile");
    assert!(!live.screen.all().contains("── cf7001-a"), "an arrival is no save");
    assert!(!live.screen.all().contains("(default)") && !live.screen.all().contains("added"));
    save(&printing("3"));
    live.screen.wait_for("expected `2`, got `3`");
    live.screen.wait_for("WA  sample-1");
    live.press("c").wait_for("cf7001-b was not copied");
    assert!(!sandbox.path("clipboard").exists());
    live.press("C").wait_for("copied to the clipboard; it compiles, but it is unchecked");
    live.screen.wait_for("WA  sample-1  copied unchecked");
    assert!(sandbox.read("clipboard").contains("println!(\"3\")"));

    save(&printing("2"));
    live.screen.wait_for("bundle ready");
    assert!(sandbox.read("problems/cf7001-b/Cargo.toml").contains("draft = true"));
    // The key comes before the verdict, when only a bundle of the older source exists.
    save(DOUBLER);
    live.screen.wait_for("judging");
    let before = live.press("c").wait_for("cf7001-b: copied to the clipboard; it passed 1 case (");
    assert!(!before.contains("target/submit"), "{before}");
    assert!(sandbox.read("clipboard").contains("2 * n"));
    live.screen.wait_for("bundle copied");

    live.press("o").wait_for("opened the page");
    assert_eq!(sandbox.read("opened"), "https://codeforces.com/contest/7001/problem/B\n");
    sandbox.write("clipboard", "Input\n200\nOutput\n144\nExpected\n400\n");
    live.press("p").wait_for("added cases/cf7001-b/");
    live.screen.wait_for("attempt to multiply with overflow");
    live.screen.wait_for("WA  sample-2");
    live.press("s").wait_for("has no generator yet");
    live.quit();
}

#[test]
fn a_copied_page_gives_its_problem_a_format_whose_inputs_are_tried_after_an_ac() {
    let sandbox = Sandbox::workspace();
    sandbox.run("new tried --problems a-b").success();
    sandbox.case("cases/tried-b/sample-1", "2\n3\n1 2 3\n1\n5\n", "6\n5\n");
    sandbox.case("cases/tried-a/sample-1", "1", "1").write("problems/tried-a/src/main.rs", printing("1"));
    let mut live = Live::start(&sandbox);
    live.screen.wait_for(">  A  tried-a");
    sandbox.write("clipboard", crate::input::sum_page());
    live.press("p").wait_for("found tried-b on the page");
    live.screen.wait_for("input format: complete");

    let main = "problems/tried-b/src/main.rs";
    let solution = sandbox.read(main).replace("todo!(\"write the solution\");", "");
    let save = |sum: &str| sandbox.write(main, solution.replace("println(0)", &format!("println({sum})")));
    save("a.iter().map(|&it| it as i32).sum::<i32>()");
    live.screen.wait_for("attempt to add with overflow");
    live.screen.wait_for("RE  on a generated input  bundle ready");
    save("a.iter().sum::<i64>()");
    live.screen.wait_for("bundle ready  largest: ");
    assert_eq!(sandbox.path("cases/tried-b").read_dir().unwrap().count(), 2);
}

#[test]
fn one_key_takes_the_hint_of_a_wrong_answer() {
    let sandbox = Sandbox::with_problem("hinted-a", "", "");
    let mut live = Live::start(sandbox.case("cases/hinted-a/1", "", "0.333333"));
    live.press("h").wait_for("no wrong answer suggests a rule");
    sandbox.write("problems/hinted-a/src/main.rs", printing("0.3333333"));
    live.screen.wait_for("`--tolerance 1e-6` allows it");
    live.press("h").wait_for("hinted-a  AC");
    assert!(!["judge set", "judge test"].iter().any(|command| live.screen.all().contains(command)));
    assert!(sandbox.read("problems/hinted-a/Cargo.toml").contains("tolerance = 0.000001"));
}

#[test]
fn a_problem_with_no_interactor_is_compiled_tried_and_copied_unchecked() {
    let sandbox = Sandbox::with_problem("asking-a", "", "interactive = true");
    let mut live = Live::start(&sandbox);
    sandbox.write("problems/asking-a/src/main.rs", "fn main() { oops }");
    live.screen.wait_for("cannot find value `oops`");
    live.press("C").wait_for("asking-a was not copied");

    sandbox.kit("asking-a", include_str!("../../../../../template/interactive/kit.rs"));
    sandbox.write("problems/asking-a/src/main.rs", DOUBLER);
    live.screen.wait_for("compiles, not judged");
    live.paste("4").wait_for("output:\r\n    8");
    live.press("k").wait_for("so write that in kit.rs first");
    fs::remove_file(sandbox.path("problems/asking-a/kit.rs")).unwrap();

    sandbox.problem("asking-a", "", "interactive = true");
    sandbox.write("cases/asking-a/1.in", "1").write("problems/asking-a/src/main.rs", "fn main() { again }");
    live.screen.wait_for("cannot find value `again`");
    sandbox.write("problems/asking-a/src/main.rs", printing("? 1"));
    live.screen.wait_for("compiles, not judged");
    live.press("C").wait_for("copied unchecked");
    assert!(sandbox.read("clipboard").contains("? 1"));
}

#[test]
fn a_pinned_crate_is_added_and_a_key_that_waits_for_it_is_kept() {
    let sandbox = doubling_contest("gaining");
    crate::pinned::pin_library(&sandbox, "live-two");
    let mut live = Live::start(&sandbox);
    sandbox.write("problems/gaining-a/src/main.rs", "fn main() { println!(\"{}\", live_two::TWO) }");
    live.press("c").wait_for("added live-two to problems/gaining-a/Cargo.toml");
    live.screen.wait_for("gaining-a: copied to the clipboard");
}

#[test]
fn a_crate_that_is_added_by_work_done_ahead_is_named_too() {
    let sandbox = Sandbox::with_problem("quiet-a", "fn main() { println!(\"{}\", quiet_two::TWO) }", "");
    crate::pinned::pin_library(&sandbox, "quiet-two");
    Live::start(&sandbox).screen.wait_for("added quiet-two to problems/quiet-a/Cargo.toml");
}

#[test]
fn escape_stops_a_stress_run() {
    let sandbox = doubling_contest("stopped");
    let mut live = Live::start(sandbox.write("problems/stopped-a/input.format", "n: 1 <= n <= 100"));
    live.press("s").wait_for("stress 0%");
    live.press("\x1b").wait_for("the stress run of stopped-a was stopped");
}
