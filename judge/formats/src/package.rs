//! What a source says about one problem, whatever its format.

use std::collections::BTreeMap;

use crate::jury::Jury;
use crate::Content;

/// One problem's cases and rules.
#[derive(Debug, Default)]
pub struct Package {
    pub title: Option<String>,
    pub url: Option<String>,
    /// The judge and the contest, as Competitive Companion names them: `Codeforces - Round 20`.
    pub group: Option<String>,
    pub batch: Option<Batch>,
    pub rules: Rules,
    pub cases: Vec<Case>,
    /// Its examples are LeetCode's: the arguments of calls, not a program's input.
    pub has_calls: bool,
    /// It was read from one text or page, and not from files that each hold one input or answer.
    pub is_from_text: bool,
    pub jury: Jury,
    /// What was passed over or guessed, for the user to read.
    pub notes: Vec<String>,
    /// For each case that the source shows only in part, the reason why it was left out.
    pub refusals: Vec<String>,
}

/// The problems that one press of Competitive Companion's button sends, one after another.
#[derive(Clone, Debug, PartialEq, serde::Deserialize)]
pub struct Batch {
    pub id: String,
    pub size: usize,
}

impl Package {
    /// Whether the source has cases, even if all of them were refused.
    pub fn shows_cases(&self) -> bool {
        !self.cases.is_empty() || !self.refusals.is_empty()
    }

    /// Whether the source said anything about a problem. Any other text reads as an empty statement.
    pub fn is_recognised(&self) -> bool {
        self.shows_cases() || !self.notes.is_empty() || self.title.is_some() || self.rules != Rules::default()
    }

    /// Drops the examples of an interactive problem's page, which no interactor could start from.
    pub(crate) fn without_transcripts(mut self) -> Self {
        if self.rules.interactive && !self.cases.is_empty() {
            self.cases.clear();
            self.notes
                .push("an interactive problem's examples are transcripts, so none became a case".into());
        }
        self
    }
}

/// Notes an example that still has a web page's markup in it, which is seldom part of the data.
pub(crate) fn markup_note(number: usize, input: &str, output: &str) -> Option<String> {
    const MARKUP: &str =
        "&nbsp;|&lt;|&gt;|&amp;|&quot;|&#39;|<div|</div>|<span|</span>|<br>|<br/>|<br />|<p>|</p>|</pre>|</code>|\u{a0}|\u{200b}";
    let markup = MARKUP.split('|').find(|markup| input.contains(markup) || output.contains(markup))?;
    Some(format!("example {number} holds {markup:?}, which may be the page's markup and not data: check it"))
}

/// An input and, if the source has it, the answer.
#[derive(Debug)]
pub struct Case {
    /// The source's own name for it, such as `secret/01`. An example in a statement has none.
    pub name: Option<String>,
    pub input: Content,
    pub expected: Option<Content>,
    pub doubt: Option<Doubt>,
}

/// An answer whose end is a guess, because an explanation may follow it with no heading.
#[derive(Debug)]
pub struct Doubt {
    /// All that stands under the answer's heading.
    pub lines: Vec<String>,
    /// How many of the lines are surely the answer.
    pub sure: usize,
    /// How many of the lines the case's answer has.
    pub kept: usize,
    /// Names the lines that are in doubt, and says what was guessed.
    pub note: String,
}

impl Case {
    pub(crate) fn example(input: String, expected: Option<String>) -> Self {
        Self { name: None, input: input.into(), expected: expected.map(Content::from), doubt: None }
    }
}

/// How the problem is judged. The default value of a field means that the source is silent.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rules {
    pub time_limit_seconds: Option<f64>,
    pub memory_limit_mib: Option<u64>,
    pub output_limit_mib: Option<u64>,
    pub absolute_tolerance: Option<f64>,
    pub relative_tolerance: Option<f64>,
    pub ignore_case: bool,
    pub exact_whitespace: bool,
    /// Each line is compared with the same line, and blank lines at the end do not count.
    pub by_line: bool,
    /// The items of the returned list may come in any order. The order within an item still matters.
    pub any_order: bool,
    /// The judge checks output with a program of its own, so other answers may be right too.
    pub needs_checker: bool,
    pub interactive: bool,
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    pub objective: Option<Objective>,
    /// The source is the official tools of an AtCoder Heuristic Contest, so its inputs have no answers.
    pub has_ahc_tools: bool,
    /// The groups that earn points, by their folders.
    pub points: BTreeMap<String, Group>,
}

/// Whether a higher or a lower score is better.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Objective {
    Max,
    Min,
}

/// How one folder of cases earns points.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub max: Option<f64>,
    /// What an accepted case earns unless the validator gives a score.
    pub each: Option<f64>,
    /// `pass-fail`, `sum`, `min`, `max` or `avg`.
    pub aggregation: String,
    /// The folders whose cases must all be accepted.
    pub require: Vec<String>,
}

/// A time limit, unless it is the zero or nonsense that stands for "unknown".
pub(crate) fn seconds(limit: f64) -> Option<f64> {
    const A_DAY: f64 = 86_400.0;
    (0.001..=A_DAY).contains(&limit).then_some(limit)
}

/// A size limit in whole MiB, unless it is the zero or nonsense that stands for "unknown".
pub(crate) fn mebibytes(limit: f64) -> Option<u64> {
    const A_TEBIBYTE: f64 = 1_048_576.0;
    (limit > 0.0 && limit <= A_TEBIBYTE).then_some(limit.ceil() as u64)
}

/// The name of a file that a solution reads or writes, which must be in its working folder.
pub(crate) fn data_file(name: &str) -> anyhow::Result<String> {
    let has_path = name.contains(['/', '\\', ':']) || name.trim_matches('.').is_empty();
    anyhow::ensure!(!has_path && !name.contains(char::is_control), "{name:?} is not a plain file name");
    Ok(name.to_owned())
}
