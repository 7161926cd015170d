//! What helps to find a bug: `judge run`, standard error, and overflow checks.

use crate::sandbox::{Printed, Sandbox};
use predicates::prelude::*;
use predicates::str::contains;

/// Adds 200 to a byte, after thirty lines of chatter, at the bottom of a deep recursion.
const CHATTY: &str = r#"
use std::hint::black_box;
fn deep(n: u64) -> u8 { if n == 0 { 0 } else { black_box(deep(black_box([n; 16])[3] - 1)) } }
fn main() {
    let byte: u8 = common::Scanner::stdin().read();
    (1..=30).for_each(|line| eprintln!("line {line}."));
    println!("{}{}", byte + 200 + deep(300_000), std::env::args().skip(1).collect::<String>());
}"#;

#[test]
fn run_has_the_stack_and_keeps_standard_output_for_the_answer() {
    let sandbox = Sandbox::with_problem("ran", CHATTY, "");
    sandbox.case("cases/ran/more/a", "2", "").write("cases/ran/more/args", "x");
    let run = |arguments: &[&str], input: &str| {
        sandbox.judge(&[&["run", "ran"], arguments].concat()).write_stdin(input).assert()
    };
    run(&[], "1").success().stdout("201\n").stderr(contains("line 1.").and(contains(" ms, ")));
    run(&["--case", "a", "--", "y"], "").success().stdout("202xy\n");
    run(&["--debug"], "99").code(1).stdout("").stderr(contains("attempt to add with overflow"));
    run(&[], "z").code(1).stderr(contains("exit status 2"));
    sandbox.feed("run --own-status -- ran", "z").code(2).stderr(contains("\n").count(1));
    run(&["--case", "b"], "").code(2).stderr(contains("no case matches"));
}

#[test]
fn run_stands_in_for_the_judges_files() {
    let sandbox = Sandbox::workspace();
    let main = "fn main() { std::fs::copy(\"a.in\", \"a.out\").unwrap(); }";
    sandbox.problem("filed", main, "input-file = 'a.in'\noutput-file = 'a.out'").write("a.out", "mine");
    sandbox.feed("run filed", "5\n").success().stdout("5\n");
    assert_eq!(sandbox.read("a.out"), "mine");
}

#[test]
fn a_failure_is_run_again_with_checks_and_one_case_shows_all_its_chatter() {
    let sandbox = Sandbox::with_problem("chatty", CHATTY, "");
    sandbox.case("cases/chatty/small", "1", "201").case("cases/chatty/large", "99", "299");
    let both = sandbox.run("test").code(1).stdout(contains("line 30.").and(contains("line 1.").not()));
    both.stderr(
        contains("chatty/large panics at problems")
            .and(contains("main.rs:7:22: attempt to add with overflow")),
    );
    sandbox.run("test --case small").success().stdout(contains("line 1.")).stderr("");
    sandbox.run("test -v").code(1).stdout(contains("line 1.").count(2));

    sandbox.case("cases/chatty/large", "2", "0");
    sandbox.run("test").code(1).stderr("");
}

#[test]
fn a_near_miss_gives_the_command_that_mends_it() {
    let sandbox = Sandbox::with_problem("near", &crate::sandbox::printing("0.33333"), "");
    sandbox.run("bundle near").code(2).stderr(contains("--no-check"));
    sandbox.case("cases/near/1", "", "0.3333333");
    sandbox.run("bundle near").code(1).stderr(contains("kit.rs can hold a checker"));
    let report = sandbox.run("test near").code(1).text();
    let command = report.lines().find_map(|line| line.strip_prefix("    judge set ")).unwrap();
    assert_eq!(command, "near --tolerance 1e-4");
    sandbox.run(&format!("set {command}")).success();
    sandbox.run("test near").success();
}

/// Reads past the end of a list, at the bottom of a deep recursion, if its argument and its input say so.
#[cfg(unix)]
const PANICKING: &str = r#"
fn deep(depth: u32, index: usize) -> u8 {
    let list = vec![4u8, 5];
    if depth == 0 { list[index] } else { deep(depth - 1, index) }
}
fn main() {
    let index: usize = common::Scanner::stdin().read();
    let depth = std::env::args().nth(1).map_or(0, |word| word.trim_start_matches("a $b'").parse().unwrap());
    println!("{}", deep(depth, index));
}"#;

#[cfg(unix)]
#[rstest::rstest]
#[case::gdb("gdb", "print index", "$1 = 7")]
#[case::lldb("lldb", "frame variable index", "index = 7")]
#[ignore = "needs gdb and lldb"]
fn a_debugger_stops_in_the_frame_that_has_panicked(
    #[case] debugger: &str,
    #[case] ask: &str,
    #[case] reply: &str,
) {
    let name = format!("under-{debugger}");
    let sandbox = Sandbox::with_problem(&name, PANICKING, "");
    sandbox.case(&format!("cases/{name}/fine"), "1", "5").case(&format!("cases/{name}/x y/past"), "7", "0");
    sandbox.write(&format!("cases/{name}/x y/args"), r#""a \$b'200000""#);
    let debug =
        |flags: &str| sandbox.feed(&format!("debug {name} --with {debugger} {flags}"), format!("{ask}\n"));
    debug("").stderr(contains("/fine"));

    sandbox.run(&format!("test {name}")).code(1);
    let stopped = debug("").stderr(contains("x y/past"));
    stopped.stdout(contains(format!("under_{debugger}::deep")).and(contains("size=2")).and(contains(reply)));
    debug("--case fine").stdout(contains(format!("under_{debugger}::main")).and(contains("::deep").not()));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs gdb"]
fn a_plain_build_has_variables() {
    let sandbox = Sandbox::with_problem("plain-build", PANICKING, "");
    let by_the_tool = sandbox.run("build plain-build --debug").success().text();
    let messages =
        sandbox.cargo(&["build", "--package=plain-build", "--message-format=json"]).assert().json_lines();
    let by_cargo = messages.iter().find_map(|message| message["executable"].as_str()).unwrap();
    for program in [by_the_tool.trim_end(), by_cargo] {
        let mut gdb = assert_cmd::Command::new("gdb");
        let scope = gdb.args(["--batch", "-ex", "info scope main.rs:9", program]).assert();
        scope.stdout(contains("Symbol depth is a variable"));
    }
}
