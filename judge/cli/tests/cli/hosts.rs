//! Interactors that start the solution themselves, as ICPC's `testing_tool.py` does. Each sends a number, and wants
//! the next one.

use crate::sandbox::Sandbox;
use crate::script;
use predicates::str::contains;
use rstest::rstest;

/// Like the real tools, it passes the solution's command to a shell without quotes.
const TALK: &str = r#"n=$(cat "$1"); shift; rm -f to from; mkfifo to from; trap '' PIPE
sh -c "exec $*" <to >from &
exec 3>to 4<from
ask() { echo "$n" >&3; read answer <&4; [ "$answer" = $((n + 1)) ]; }
"#;
const INTERACTOR: &str = "--interactor=sh tool.sh {input} {solution}";
const STRICT: &str = "ask || { echo 'not the next'; exit 1; }; wait";
const RIGHT: &str = "read n; echo $((n + 1))";
const WRONG: &str = "read n; echo $n";

fn with_tool(tool: &str) -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.write("cases/a {solution}.in", "41\n").write("tool.sh", format!("{TALK}{tool}"));
    sandbox
}

/// The verdict, a space and the message.
fn judged(tool: &str, flags: &[&str], solution: &str) -> String {
    let (_, line) = script::judged(&with_tool(tool), &[&[INTERACTOR], flags].concat(), solution);
    format!("{} {}", line["verdict"].as_str().unwrap(), line["message"].as_str().unwrap_or_default())
}

#[track_caller]
fn assert_starts(text: String, start: &str) {
    assert!(text.starts_with(start), "{text}");
}

#[rstest]
#[case(RIGHT, "AC")]
#[case(WRONG, "WA not the next")]
#[case::silent("read n", "WA")]
#[case::crashes("read n; exit 3", "RE")]
#[case::does_not_answer("read n; read n", "TLE")]
#[case::sleeps("sleep 9; read n; echo 42", "TLE")]
#[case::is_refused_and_then_crashes("read n; echo 0; read n; exit 3", "WA")]
fn a_strict_tool_gives_the_verdict(#[case] solution: &str, #[case] expected: &str) {
    assert_starts(judged(STRICT, &["--time-limit=1"], solution), expected);
}

#[rstest]
fn a_failure_after_the_answer_counts_however_the_tool_ends(
    #[values("wait", "exit", "kill -9 $!; exit 0")] end: &str,
    #[values(("true", "AC"), ("sleep 0.2; exit 3", "RE"), ("sleep 9", "TLE"))] after: (&str, &str),
) {
    let (tool, solution) = (format!("ask || exit 1; {end}"), format!("{RIGHT}; {}", after.0));
    assert_starts(judged(&tool, &["--time-limit=1"], &solution), after.1);
}

#[rstest]
#[case::says_nothing("ask; wait")]
#[case::has_words_of_its_own("ask || echo 'Try again'; wait")]
#[case::complains("ask || echo 'Error: not the next'; wait")]
#[case::crashes_only_on_silence(r#"ask || echo 'You lose'; [ "$answer" ] || exit 1"#)]
fn a_tool_that_passes_anything_accepts_nothing(#[case] tool: &str, #[values(RIGHT, WRONG)] solution: &str) {
    assert_starts(judged(tool, &[], solution), "JE");
}

#[rstest]
#[case("echo 'Wrong answer'; echo 'Exit code: 0'")]
#[case("echo '[!] ERROR: no' >&2")]
#[case("echo 'Verdict: WA'")]
fn a_complaint_is_no_acceptance(#[case] complaint: &str) {
    let tool = format!(r#"ask && exit; [ "$answer" = 41 ] || exit 1; {complaint}"#);
    assert_starts(judged(&tool, &[], WRONG), "JE the interactor failed (exit status 0 contradicts");
}

#[rstest]
#[case("Success", RIGHT, "AC")]
#[case("Success", WRONG, "WA Error: no")]
#[case::always_printed("Exit code", RIGHT, "JE")]
fn a_result_line_stands_for_the_exit_status(
    #[case] line: &str,
    #[case] solution: &str,
    #[case] expected: &str,
) {
    let tool = "echo 'Write: wrong'; echo error; ask && echo 'Success.' || echo 'Error: no'; wait; echo 'Exit code: 0'";
    assert_starts(judged(tool, &["--result-line", line], solution), expected);
}

#[rstest]
#[case::never_starts_it("true", "JE the interactor ended without starting")]
#[case::usage("echo usage >&2; exit 2", "JE the interactor ended without starting")]
#[case::is_killed(r#"(cat "$1"; echo) | "$2"; kill -9 $$"#, "JE the interactor failed")]
#[case::kills_its_group(r#"(echo 41; sleep 5) | "$2" | { read n; [ "$n" = 42 ] && kill -9 0; }"#, "JE")]
fn a_broken_tool_accepts_nothing(#[case] tool: &str, #[case] expected: &str) {
    let sandbox = with_tool("");
    let (_, line) =
        script::judged(sandbox.write("tool.sh", tool), &[INTERACTOR], &format!("{RIGHT}; read n"));
    assert_starts(format!("{} {}", line["verdict"], line["message"]).replace('"', ""), expected);
}

#[test]
fn each_of_several_runs_must_end_well() {
    let sandbox = with_tool("");
    sandbox.write("tool.sh", r#"for n in 1 2; do [ "$(echo $n | "$2")" = $((n + 1)) ] || exit 1; done"#);
    let verdict = |solution: &str| script::judged(&sandbox, &[INTERACTOR], solution).1["verdict"].clone();
    assert_eq!(verdict(RIGHT), "AC");
    assert_eq!(verdict(&format!("{RIGHT}; [ $n = 2 ]")), "RE");
}

#[cfg(target_os = "linux")]
#[rstest]
#[case::sleeps("sleep 1; ask || exit 1; wait", RIGHT, "AC")]
#[case::waits_after_refusing("ask || { sleep 1; kill -9 $!; exit 1; }", "read n; echo 0; read n", "WA")]
#[case::both_sleep("sleep 1; ask || exit 1; wait", "sleep 1; read n; echo 42", "TLE")]
#[case::is_large("big=$(yes | head -c 30000000); ask || exit 1; wait", RIGHT, "AC")]
#[case::solution_is_large(STRICT, "big=$(yes | head -c 30000000); read n; echo 42", "MLE")]
fn the_limits_hold_for_the_solution_alone(
    #[case] tool: &str,
    #[case] solution: &str,
    #[case] expected: &str,
) {
    let limit = if tool.contains("sleep") { "--time-limit=0.5" } else { "--memory-limit=20" };
    assert_starts(judged(tool, &[limit], solution), expected);
}

#[test]
fn the_tools_own_path_may_have_spaces() {
    let sandbox = with_tool(STRICT);
    let (folder, judge) = (sandbox.path("my $tools"), sandbox.path("my $tools/judge"));
    std::fs::create_dir(&folder).unwrap();
    std::fs::hard_link(env!("CARGO_BIN_EXE_judge"), &judge).unwrap();
    let mut command = assert_cmd::Command::new(judge);
    command.current_dir(sandbox.path("")).env("TMPDIR", folder).args(script::arguments(&[INTERACTOR], RIGHT));
    command.assert().success().stdout(contains(r#""AC""#));
}

#[test]
fn a_piped_interactor_may_name_its_input() {
    let sandbox = with_tool("");
    sandbox.write("tool.sh", r#"[ $# = 1 ] || exit 3; cat "${1#--from=}"; read answer; [ "$answer" = 42 ]"#);
    let verdict =
        |solution| script::judged(&sandbox, &["--interactor=sh tool.sh --from={input}"], solution).0;
    assert_eq!([RIGHT, WRONG].map(verdict), [0, 1]);
}

#[rstest]
#[case(&[INTERACTOR, "--checker=true"], "would never run")]
#[case(&[INTERACTOR, "--protocol=kattis"], "needs another `protocol`")]
#[case(&[INTERACTOR, "--result-line={score}"], "needs the protocol `ahc`")]
#[case(&[INTERACTOR, "--protocol=ahc", "--result-line=Score"], "must show where the score is")]
#[case(&["--interactor=sh tool.sh", "--result-line=Success"], "would have no effect")]
fn rules_that_do_not_fit_are_refused(#[case] flags: &[&str], #[case] cause: &str) {
    with_tool(STRICT).judge(&script::arguments(flags, RIGHT)).assert().code(2).stderr(contains(cause));
}
