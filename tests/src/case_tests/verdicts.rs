//! What the tool says of each case. assert_cmd runs the binaries through it, since it alone holds them to
//! their problem's limits, checker and interactor. One run judges them all, which shares one build.

use crate::text;
use serde_json::Value;
use std::collections::HashMap;

const TEST: [&str; 3] = ["test", "--json", "--all-rust"];
const NOT_JUDGED: &str = "it was not judged; the reason follows these results";
/// Later failures of a problem get one line each.
const DETAILED_FAILURES: usize = 3;

pub struct Answer {
    pub lines: Vec<Value>,
    /// What it printed on standard error, if it failed.
    pub complaint: Option<String>,
}

pub fn ask(arguments: &[&str]) -> Answer {
    let output = match tests::judge().args(arguments).output() {
        Ok(output) => output,
        Err(error) => {
            let complaint = format!("cannot run `judge`: {error}. Is it installed, and on your PATH?");
            return Answer { lines: Vec::new(), complaint: Some(complaint) };
        }
    };
    let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter().collect::<Result<_, _>>();
    let complaint = (!output.status.success()).then(|| String::from_utf8_lossy(&output.stderr).into_owned());
    Answer { lines: lines.expect("`judge --json` prints JSON"), complaint }
}

#[derive(Default)]
pub struct Verdicts {
    /// The tool's lines, by problem and solution.
    lines: HashMap<(String, String), Vec<Value>>,
    complaint: Option<String>,
}

impl Verdicts {
    pub fn of(problems: &[&str]) -> Self {
        let mut verdicts = Self::default();
        if !problems.is_empty() {
            let Answer { lines, complaint } = ask(&[&TEST, problems].concat());
            for line in lines {
                let key = (text(&line["problem"]).to_owned(), text(&line["solution"]).to_owned());
                verdicts.lines.entry(key).or_default().push(line);
            }
            verdicts.complaint = complaint;
        }
        verdicts
    }

    /// Of `src/main.rs`. A case with no verdict fails too.
    pub fn require_accepted(&self, problem: &str, case: &str) -> Result<(), String> {
        let lines = self.lines_of(problem, "main");
        let Some(line) = lines.iter().find(|line| line["case"] == case) else {
            return Err(NOT_JUDGED.into());
        };
        if line["verdict"] == "AC" {
            return Ok(());
        }
        let mut first_failures = lines.iter().filter(|line| line["verdict"] != "AC").take(DETAILED_FAILURES);
        Err(failure(line, first_failures.any(|first| first["case"] == case)))
    }

    /// Requires AC on all `cases` of another solution, or else its `expected` verdict on one.
    pub fn require_of(
        &self,
        problem: &str,
        solution: &str,
        expected: &str,
        cases: usize,
    ) -> Result<(), String> {
        let lines = self.lines_of(problem, solution);
        let is_earned = lines.iter().any(|line| expected == "any" || line["verdict"] == expected);
        match (expected, lines.iter().find(|line| line["verdict"] != "AC")) {
            _ if lines.is_empty() => Err(NOT_JUDGED.into()),
            ("AC", None) if lines.len() == cases => Ok(()),
            ("AC", None) => Err(NOT_JUDGED.into()),
            ("AC", Some(line)) => Err(format!(
                "{}\nIf it is meant to fail, say so: just set {problem} --expect {solution}={}",
                failure(line, true),
                text(&line["verdict"])
            )),
            _ if is_earned => Ok(()),
            _ => Err(format!("it is expected to get {expected}, and no case gives it that")),
        }
    }

    /// What the tool said, if it failed.
    pub fn complaint(&self) -> Option<&str> {
        self.complaint.as_deref()
    }

    fn lines_of(&self, problem: &str, solution: &str) -> &[Value] {
        self.lines.get(&(problem.to_owned(), solution.to_owned())).map_or(&[], Vec::as_slice)
    }
}

fn failure(line: &Value, in_detail: bool) -> String {
    let details = line["details"].as_str().filter(|_| in_detail).unwrap_or_default();
    format!("{}: {}\n{details}", text(&line["verdict"]), text(&line["message"]))
}
