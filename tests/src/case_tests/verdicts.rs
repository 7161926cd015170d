//! What the tool says of each case. assert_cmd runs the binaries through it, since it alone holds them to
//! their problem's limits, checker and interactor. One run judges them all, which shares one build.

use crate::text;
use serde_json::Value;
use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, PoisonError};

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
    /// By problem and case; an error says how it failed.
    results: HashMap<(String, String), Result<(), String>>,
    complaint: Option<String>,
    /// The problems that were not judged, and whose reason has been given.
    explained: Mutex<HashSet<String>>,
    has_failure: bool,
}

impl Verdicts {
    pub fn of(problems: &[&str]) -> Self {
        if problems.is_empty() {
            return Self::default();
        }
        let Answer { lines, complaint } = ask(&[&["test", "--json"], problems].concat());
        let mut failures: HashMap<&str, usize> = HashMap::new();
        let mut results = HashMap::new();
        for line in &lines {
            let (problem, verdict) = (text(&line["problem"]), text(&line["verdict"]));
            let count = failures.entry(problem).or_default();
            *count += usize::from(verdict != "AC");
            let details =
                line["details"].as_str().filter(|_| *count <= DETAILED_FAILURES).unwrap_or_default();
            let result = match verdict {
                "AC" => Ok(()),
                _ => Err(format!("{verdict}: {}\n{details}", text(&line["message"]))),
            };
            results.insert((problem.to_owned(), text(&line["case"]).to_owned()), result);
        }
        let has_failure = problems.iter().any(|problem| failures.get(problem) != Some(&0));
        Self { results, complaint, has_failure, explained: Mutex::default() }
    }

    /// A case with no verdict fails too.
    pub fn require_accepted(&self, problem: &str, case: &str) -> Result<(), String> {
        self.results.get(&(problem.to_owned(), case.to_owned())).cloned().unwrap_or_else(|| {
            let is_first =
                self.explained.lock().unwrap_or_else(PoisonError::into_inner).insert(problem.into());
            let reason = is_first.then(|| ask(&["test", "--json", problem]).complaint).flatten();
            Err(reason.unwrap_or_else(|| format!("{problem} was not judged")))
        })
    }

    /// The tool's complaint, if it failed though every case passed.
    pub fn unexplained(&self) -> Option<String> {
        self.complaint.clone().filter(|_| !self.has_failure)
    }
}
