//! `judge stress` on planted bugs.

mod outside;
mod planted;

use crate::sandbox::{Printed, Sandbox};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;
use rstest::rstest;
use serde_json::Value;

struct Planted {
    sandbox: Sandbox,
    problem: String,
}

impl Planted {
    fn in_grids(problem: &str) -> Self {
        Self::new(
            format!("planted-{problem}"),
            include_str!("planted/grids.rs"),
            include_str!("planted/grids_kit.rs"),
        )
    }

    fn in_classics(problem: &str) -> Self {
        Self::new(
            problem.to_owned(),
            include_str!("planted/classics.rs"),
            include_str!("planted/classics_kit.rs"),
        )
    }

    fn new(problem: String, main: &str, kit: &str) -> Self {
        let sandbox = Sandbox::with_problem(&problem, main, "");
        sandbox.kit(&problem, kit);
        Self { sandbox, problem }
    }

    /// The last part of `group` names the bug.
    fn stress(&self, group: &str, flags: &[&str]) -> Assert {
        self.sandbox
            .write(&format!("cases/{}/{group}/args", self.problem), group.rsplit('/').next().unwrap());
        self.sandbox
            .judge(&[&["stress", &self.problem, "--group", group, "--seed", "1"], flags].concat())
            .assert()
    }

    /// The JSON of a finding, and the input that was saved.
    fn finding(&self, group: &str, flags: &[&str]) -> (Value, String) {
        let found = self.stress(group, &[&["--json", "--runs", "5000"], flags].concat()).code(1);
        let json: Value = serde_json::from_slice(&found.get_output().stdout).unwrap();
        let input = std::fs::read_to_string(json["case"].as_str().unwrap()).unwrap();
        (json, input)
    }

    fn assert_shrinks(&self, group: &str, verdict: &str, size: usize) {
        let (json, input) = self.finding(group, &[]);
        assert_eq!(
            (json["verdict"].as_str(), input.lines().next()),
            (Some(verdict), Some(&*size.to_string())),
            "{group}: {input}"
        );
        self.sandbox.judge(&["test", "--debug", "--case", group]).assert().code(1).stdout(contains(verdict));
    }
}

#[rstest]
#[case::swim("swim", &[("ignores-start", 1), ("down-and-right", 5)])]
#[case::safe_tiles("safe-tiles", &[("tiles/forgets-a-diagonal", 4), ("tiles/rows-wrap-at-32", 33)])]
fn a_grid_bug_shrinks_to_its_smallest_side(#[case] problem: &str, #[case] bugs: &[(&str, usize)]) {
    let planted = Planted::in_grids(problem);
    bugs.iter().for_each(|&(bug, side)| planted.assert_shrinks(bug, "WA", side));
}

#[test]
fn a_checker_catches_a_depth_first_walk() {
    let (json, input) = Planted::in_grids("maze").finding("maze/depth-first", &[]);
    let cells: usize = input.lines().map(|line| line.split('\t').count()).sum();
    assert_eq!((json["verdict"].as_str(), cells), (Some("WA"), 6), "{input:?}");
}

#[test]
fn array_and_tree_bugs_shrink_to_their_smallest_size() {
    let planted = Planted::in_classics("classics");
    planted.assert_shrinks("sum-overflows", "RE", 3);
    planted.assert_shrinks("slices/best-slice-may-be-empty", "WA", 1);
    planted.assert_shrinks("distinct/distinct-is-not-sorted", "WA", 3);
    planted.assert_shrinks("trees/diameter-from-the-root", "WA", 3);
    planted.assert_shrinks("trees/diameter-caps-a-degree", "WA", 8);
    assert_eq!(planted.sandbox.read("cases/classics/slices/best-slice-may-be-empty/stress-1.in"), "1\n-1\n");
    assert_eq!(planted.sandbox.read("cases/classics/slices/best-slice-may-be-empty/stress-1.out"), "-1\n");
    assert_eq!(
        planted.sandbox.read("cases/classics/distinct/distinct-is-not-sorted/stress-1.in"),
        "3\n1 2 1\n"
    );

    assert_eq!(planted.finding("sum-is-skipped-in-release", &[]).1, "1\n1\n");
    let (json, input) = planted.finding("sum-loops", &["--time-limit", "0.05"]);
    assert_eq!((json["verdict"].as_str(), input.as_str()), (Some("TLE"), "3\n1 1 1\n"));

    let [alone, crowd] = ["-j1", "-j5"].map(|jobs| planted.finding("trees/diameter-caps-a-degree", &[jobs]));
    assert_eq!(alone, crowd);
    assert!(alone.0["case"].as_str().unwrap().ends_with("stress-1.in"), "the same finding is saved once");
    let report = planted.stress("slices/best-slice-may-be-empty", &[]).code(1);
    insta::assert_snapshot!(report.without_measurements());
}

#[test]
fn the_solution_is_blamed_for_its_own_faults_alone() {
    let planted = Planted::in_classics("blame");
    let short = ["--runs", "40"];
    let clear = contains("AC  blame: no failure in 40 runs").and(contains("At the largest size (1000)"));
    planted.stress("sum", &short).success().stdout(clear);
    let unchecked = planted.stress("no-brute/sum", &["--runs", "40", "--json"]).success();
    unchecked.stdout(contains(r#""verdict":"RAN""#)).stderr(contains("wrong answers were not looked for"));
    for (group, message) in [
        ("no-generator/sum", "no generator yet"),
        ("bad-generator/sum", "the generator in kit.rs panicked at problems/blame/kit.rs:6"),
        ("bad-brute/sum", "the brute force in kit.rs panicked"),
        ("dying-brute/sum", "the brute force in kit.rs crashed"),
        ("unseeded/sum-overflows", "two inputs from one seed"),
    ] {
        planted.stress(group, &short).code(2).stdout("").stderr(contains(message));
    }
    planted.sandbox.run("stress blame --group typo").code(2).stderr(contains("no group"));

    planted.stress("sum-overflows", &["--no-save", "--json"]).code(1).stdout(contains(r#""case":null"#));
    let past_the_brute = planted.stress("sum-has-a-short-table", &short).code(1);
    past_the_brute.stdout(contains("judge add blame --group sum-has-a-short-table --input target"));
    assert!(planted
        .sandbox
        .read("target/stress/blame/sum-has-a-short-table/stress-1.in")
        .starts_with("500\n1 1 1"));
    planted.sandbox.run("test blame").code(2).stderr(contains("has no cases"));
}

/// A problem with a format and no brute force, whose solution checks this about its list `a`.
fn asserting(name: &str, condition: &str, format: &str) -> Sandbox {
    let main = format!(
        "fn main() {{
            let mut input = common::Scanner::stdin();
            let n = input.read();
            let a: Vec<i64> = input.vec(n);
            assert!({condition});
        }}"
    );
    let sandbox = Sandbox::with_problem(name, &main, "time-limit = 0.2");
    sandbox.write(&format!("problems/{name}/input.format"), format);
    sandbox
}

#[rstest]
#[case::a_multiple("shrunk-1", "a[0] % 7 != 3 || a[0] < 5", "2\n10 1\n")]
#[case::neighbours("shrunk-2", "a[0] <= 1000 || a[1] != a[0] - 1", "2\n1001 1000\n")]
#[case::a_ratio("shrunk-3", "a[1] <= 500 || a[0] / a[1] != 3", "2\n1503 501\n")]
fn a_shrunk_input_has_the_smallest_numbers(
    #[case] name: &str,
    #[case] condition: &str,
    #[case] smallest: &str,
) {
    let sandbox = asserting(name, condition, "n: 2 <= n <= 2\na[n]: 1 <= a <= 10^9");
    for seed in ["1", "2", "3"] {
        let (_, report) = sandbox.one_line(&["stress", name, "--seed", seed, "--runs", "5000", "--json"]);
        assert_eq!(
            std::fs::read_to_string(report["case"].as_str().unwrap()).unwrap(),
            smallest,
            "seed {seed}"
        );
    }
}

#[test]
fn with_no_brute_force_the_largest_inputs_come_first() {
    let quadratic = "a.iter().all(|x| a.iter().all(|y| std::hint::black_box(x + y) > 0))";
    let sandbox = asserting("quadratic", quadratic, "n: 1 <= n <= 200000\na[n]: 1 <= a <= 9");
    let (_, report) =
        sandbox.one_line(&["stress", "quadratic", "--runs", "1000000", "--seed", "1", "--json"]);
    assert!(report["verdict"] == "TLE" && report["runs"].as_u64() <= Some(200), "{report}");
}

#[test]
fn a_new_brute_force_reads_the_input_and_replaces_nothing() {
    let sandbox = asserting("slow", "a.len() == n", crate::input::LIST);
    sandbox.run("brute slow").success().stdout(contains("made problems/slow/solutions/brute.rs"));
    assert!(sandbox.read("problems/slow/solutions/brute.rs").contains("input.vec(n)"));
    sandbox.run("stress slow").code(2).stderr(contains("not yet implemented"));

    sandbox.write("problems/slow/solutions/brute.rs", "// Mine.").run("brute slow").success();
    assert_eq!(sandbox.read("problems/slow/solutions/brute.rs"), "// Mine.");
}
