//! The selection, and rows that stay true.

use super::{doubling_contest, Live, DOUBLER, DOWN, UP};
use crate::input::{summing, LIST};
use crate::sandbox::Sandbox;
use std::fs;
use std::process::Command;

#[test]
fn only_an_arrow_or_a_real_edit_moves_the_selection() {
    let sandbox = doubling_contest("chosen");
    let other = "problems/chosen-b/src/main.rs";
    sandbox.put_back(other, "fn main(){let (a,b)=(3,1);println!(\"{}\",a-b)}");
    let mut live = Live::start(&sandbox);
    live.press(DOWN).wait_for(">  B");
    live.press(&[DOWN, UP].concat()).wait_for(">  A");

    assert!(Command::new("rustfmt").arg(sandbox.path(other)).status().unwrap().success());
    sandbox.write("problems/chosen-b/notes.txt", "Be careful.").case("cases/chosen-b/2", "", "2");
    live.press("c").wait_for("chosen-a: copied to the clipboard");

    sandbox.edit(other, "a - b", "b - a");
    live.screen.wait_for(">  B  chosen-b  WA");
}

#[test]
fn every_row_follows_a_library_that_is_added_during_the_round() {
    let (sandbox, elsewhere) = (doubling_contest("shared"), tempfile::tempdir().unwrap());
    let mut live = Live::start(&sandbox);
    let outside = elsewhere.path().join("src/lib.rs");
    fs::create_dir(elsewhere.path().join("src")).unwrap();
    fs::write(elsewhere.path().join("Cargo.toml"), "[package]\nname = 'far'\nedition = '2021'").unwrap();
    fs::write(&outside, "pub const ONE: u8 = 1;").unwrap();
    let manifest = format!(
        "[package]\nname = 'late'\nedition = '2021'\n[dependencies]\nfar.path = {:?}",
        elsewhere.path()
    );
    sandbox.write("late/Cargo.toml", manifest).write("late/src/lib.rs", "pub const N: u8 = far::ONE + 1;");
    sandbox.depend("shared-b", "late.path = '../../late'");
    sandbox.write("problems/shared-b/src/main.rs", "fn main() { println!(\"{}\", late::N) }");
    live.screen.wait_for(">  B  shared-b  AC");
    live.press(UP).wait_for(">  A");

    sandbox.edit("late/src/lib.rs", "+ 1", "+ 2");
    live.screen.wait_for("   B  shared-b  WA");
    fs::write(&outside, "pub const ONE: u8 = 0;").unwrap();
    live.screen.wait_for("   B  shared-b  AC");
}

#[test]
fn a_restart_shows_the_rows_as_they_were_unless_their_files_have_changed() {
    let sandbox = doubling_contest("again");
    let mut live = Live::start(&sandbox);
    sandbox.write("problems/again-b/src/main.rs", DOUBLER.replace("2 * n", "n + n"));
    live.screen.wait_for("again-b  AC");
    sandbox.write("problems/again-a/src/main.rs", DOUBLER.replace("2 * n", "n * 2"));
    live.press("c").wait_for("bundle copied");
    sandbox.kit("again-a", "fn main() { kit::Kit::new().run() }");
    live.screen.wait_for("judging");
    live.screen.wait_for("again-a  AC   bundle copied");
    live.quit();

    sandbox.case("cases/again-b/2", "2", "5");
    let mut live = Live::start(&sandbox);
    let first_rows = live.screen.wait_for("q quit");
    assert!(first_rows.contains("again-a  AC       bundle copied"), "{first_rows}");
    assert!(first_rows.contains("again-b  judging"), "{first_rows}");
    live.screen.wait_for("again-b  WA  2");
}

#[test]
fn a_failure_that_stress_has_found_takes_the_place_of_ac_until_it_is_gone() {
    let sandbox = Sandbox::with_problem("hunted-a", &summing("i32"), "");
    sandbox.write("problems/hunted-a/input.format", LIST).case("cases/hunted-a/1", "1\n1\n", "1");
    sandbox.write("problems/hunted-a/solutions/brute.rs", summing("i64"));
    let mut live = Live::start(&sandbox);
    live.press("s").wait_for("%: ");
    live.screen.wait_for("saved as cases/hunted-a/stress-");
    live.screen.wait_for("hunted-a  WA  stress-");

    sandbox.write(
        "problems/hunted-a/src/main.rs",
        summing("i32").replace(".sum::<i32>()", ".sum::<i32>() as u32"),
    );
    live.screen.wait_for("hunted-a  RE  on a generated input");
    live.quit();
    let mut live = Live::start(&sandbox);
    assert!(live.screen.wait_for("q quit").contains("RE  on a generated input"));
    live.press("c").wait_for("but it gets RE on a generated input");
    sandbox.write("problems/hunted-a/notes.txt", "This fixes nothing.");
    assert!(!live.screen.wait_for("trying the last failure").contains("hunted-a  AC"));
    assert!(!live.screen.wait_for("hunted-a  RE  on a generated input").contains("hunted-a  AC"));
    sandbox.write("problems/hunted-a/src/main.rs", summing("i64"));
    live.screen.wait_for("hunted-a  AC   bundle ready  largest: ");
}

#[test]
fn the_last_copy_that_is_asked_for_is_on_the_clipboard() {
    let sandbox = doubling_contest("order");
    sandbox.edit("problems/order-b/src/main.rs", "2 * n", "n + n");
    let mut live = Live::start(&sandbox);
    live.press(&format!("{DOWN}c{UP}c{DOWN}c")).wait_for("order-a: copied");
    live.screen.wait_for("order-b: copied");
    assert!(sandbox.read("clipboard").contains("n + n"));
}

#[test]
fn a_problem_of_no_contest_keeps_its_row_and_its_checkers_log_starts_no_run() {
    let name = "unusually_long_name_that_would_leave_no_room_for_a_verdict_in_a_narrow_terminal";
    let sandbox = Sandbox::with_problem(name, "", "checker = 'sh check'");
    sandbox.write(&format!("problems/{name}/check"), "echo run >> log; cmp -s \"$2\" \"$3\"");
    let mut live = Live::start(sandbox.case(&format!("cases/{name}/1"), "1", "2\n"));
    sandbox.write(&format!("problems/{name}/src/main.rs"), DOUBLER);
    live.screen.wait_for("log changes during each run");
    live.screen.wait_for("…  AC   bundle ready");
    live.quit();
    Live::start(&sandbox).screen.wait_for("…  AC");
}
