//! A small package that behaves as the official tools of an AtCoder Heuristic Contest do.

use super::{fields, SOLUTION};
use crate::sandbox::Sandbox;
use predicates::prelude::*;
use predicates::str::contains;

const LIBRARY: &str = r#"fn unused() {}
pub fn report(bound: &str, output: &str) -> String {
    match output.trim().parse::<u64>() {
        Ok(number) if number <= bound.trim().parse().unwrap() => format!("Score = {number}"),
        _ => "it is no number within the bound\nScore = 0".to_owned(),
    }
}"#;

const GEN: &str = r#"fn main() {
    let seeds = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();
    for (index, seed) in seeds.lines().enumerate() {
        std::fs::write(format!("in/{index:04}.txt"), format!("{seed}0\n")).unwrap();
    }
}"#;

const VIS: &str = r#"fn main() {
    let [input, output] = [1, 2].map(|n| std::fs::read_to_string(std::env::args().nth(n).unwrap()).unwrap());
    println!("{}", tools::report(&input, &output));
    std::fs::write("vis.html", format!("a picture of {output}")).unwrap();
}"#;

const TESTER: &str = r#"use std::{io::{self, BufRead, Write}, process::{Command, Stdio}};
fn main() {
    let words: Vec<String> = std::env::args().collect();
    let mut command = Command::new(&words[1]);
    let mut child = command.args(&words[2..]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (bound, mut output) = (io::read_to_string(io::stdin()).unwrap(), String::new());
    child.stdin.as_mut().unwrap().write_all(bound.as_bytes()).unwrap();
    io::BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut output).unwrap();
    print!("{output}");
    let report = tools::report(&bound, &output);
    if report.ends_with("= 0") { child.kill().ok(); } else { child.wait().unwrap(); }
    eprintln!("{report}");
}"#;

const REPORTS_A_COST: &str = r#"match report.strip_prefix("Score = ") {
    Some(cost) => eprintln!("Total Cost = {cost}"),
    None => eprintln!("out of range"),
}"#;

fn with_tools() -> Sandbox {
    let sandbox = Sandbox::workspace();
    sandbox.write("tools/Cargo.toml", "[package]\nname = 'tools'\nversion = '1.0.0'\nedition = '2021'\n");
    sandbox
        .write("tools/src/lib.rs", LIBRARY)
        .write("tools/src/bin/gen.rs", GEN)
        .write("tools/src/bin/vis.rs", VIS);
    sandbox
}

#[test]
fn the_tools_generate_the_inputs_score_the_outputs_and_draw_them() {
    let sandbox = with_tools();
    sandbox.write("tools/seeds.txt", "1\n2\n");
    let new = sandbox.run("new plain --from tools --trust").success();
    new.stderr(contains("judge set plain --objective min").and(contains("unused").not()));
    assert_eq!(sandbox.read("cases/plain/0001.in"), "20\n");
    sandbox.write("problems/plain/src/main.rs", SOLUTION).write("cases/plain/args", "10=7 20=21");
    sandbox.run("score plain").code(2).stderr(contains("--objective max"));
    sandbox.run("set plain --objective max").success();
    assert_eq!(fields(&sandbox, "score plain", "verdict score"), "AC 7, WA null");

    sandbox.run("score plain --report pages/plain.html").success();
    let picture = "problems/plain/runs/1/pictures/0000.html";
    assert!(sandbox.read("pages/plain.html").contains(&format!(r#"<a href="../{picture}">7</a>"#)));
    assert_eq!(sandbox.read(picture), "a picture of 7\n");
}

#[test]
fn a_solution_that_the_tester_starts_is_held_to_the_limits() {
    let sandbox = with_tools();
    sandbox.write("tools/src/bin/tester.rs", TESTER);
    for bound in 1..=7 {
        sandbox.write(&format!("tools/in/000{bound}.txt"), format!("{bound}\n"));
    }
    sandbox.run("new hosted --from tools --trust --objective min").success();
    sandbox.write("problems/hosted/src/main.rs", SOLUTION);
    sandbox.write("cases/hosted/args", "2=9 3=crash 4=late-crash 5=spin 6=sleep 7=hog");
    let scores = fields(&sandbox, "score hosted --memory-limit 32", "verdict score");
    assert_eq!(scores, "AC 1, WA null, RE null, RE null, TLE null, TLE null, MLE null");
}

#[test]
fn the_import_records_how_the_tools_are_called_and_how_they_print_a_score() {
    let sandbox = with_tools();
    let tester = TESTER
        .replace("let mut command", "if words.len() < 3 { return }\n    let mut command")
        .replace("&words[2..]", "&words[3..]")
        .replace("&words[1]", "&words[2]")
        .replace("io::read_to_string(io::stdin())", "std::fs::read_to_string(&words[1])")
        .replace(r#"eprintln!("{report}");"#, REPORTS_A_COST);
    let from_file = "std::fs::read_to_string(std::env::args().nth(1).unwrap())";
    sandbox.edit("tools/src/bin/gen.rs", from_file, "std::io::read_to_string(std::io::stdin())");
    sandbox.write("tools/src/bin/tester.rs", tester).write("tools/seeds.txt", "1\n2\n");
    let settings = [r#"tester.rs {input} {solution}""#, r#"result-line = "Total Cost = {score}""#];
    let new = sandbox.run("new costs --from tools --trust --objective min").success();
    new.stdout(contains(settings[0]).and(contains(settings[1])));
    sandbox.write("problems/costs/src/main.rs", SOLUTION).write("cases/costs/args", "10=7 20=21");
    assert_eq!(fields(&sandbox, "score costs", "verdict score"), "AC 7, WA null");
}

#[test]
fn without_trust_only_the_inputs_come() {
    let sandbox = with_tools();
    sandbox.write("tools/in/0000.txt", "5\n").write("tools/out/0000.txt", "4\n");
    sandbox.run("new wary --from tools").success().stderr(contains("--trust"));
    sandbox.write("more/0000.txt", "6\n").run("add wary more").stdout(contains("added"));
    let exists = |path| sandbox.path(path).exists();
    assert!(exists("cases/wary/0000.in") && exists("cases/wary/0000-2.in"));
    assert!(
        !exists("cases/wary/0000.out") && !exists("problems/wary/tools") && !exists("target/judge/tools")
    );
    sandbox.run("test wary").code(2).stderr(contains("has no scorer"));
}
