//! The lines that divide a statement into sections.

use std::sync::LazyLock;

use regex_lite::Regex;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Topic {
    Input,
    Output,
    /// `Sample Input` and `Sample Output` on one line, above a table.
    Columns,
    /// `Example` or `Examples`, above bare `Input` and `Output` headings.
    Examples,
    /// `Explanation`, `Constraints` and the like.
    Prose,
}

#[derive(Debug)]
pub(super) struct Heading<'a> {
    pub topic: Topic,
    pub number: Option<u32>,
    /// Says that it heads an example. A bare `Input` may head a description of the format.
    pub explicit: bool,
    /// What follows the colon, as in LeetCode's `Output: 2`.
    pub inline: &'a str,
}

/// A heading's parts in order. A space in them stands for any white space, or for none.
const PATTERN: [&str; 12] = [
    r"(?i)^[#>*_`\s]*",
    r"(?<before>sample|example|test|样例|예제)? (?:expected)? (?:#?(?<leading>\d{1,6}) )?",
    r"(?:(?<input>input|入力|输入|입력|[Вв]ходные данные)",
    r"|(?<output>output|出力|输出|출력|[Вв]ыходные данные)",
    r"|(?<examples>examples?|samples?|sample (?:test|case)s?|[Пп]римеры?|样例|示例)",
    r"|explanations?(?: (?:of|for) [^:]{1,30})?|notes?|hints?|constraints?|scoring|subtasks?|follow-? up",
    r"|problem credits|[Пп]римечание|힌트|출처|说明|提示|解释)",
    r" (?<after>例|样例|sample|example)? #?(?<number>\d{1,6})?",
    r"(?<columns> (?:sample)? output \d*)?",
    r"(?: \([^)]*\))?[*_`\s]*",
    r"(?:copy|복사|[Сс]копировать)?",
    r"(?:[:：][*_]*(?<inline>.*))?$",
];

static HEADING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(&PATTERN.concat().replace(' ', r"[\s\xA0]*")).expect("the pattern is valid"));

impl<'a> Heading<'a> {
    pub fn parse(line: &'a str) -> Option<Self> {
        let parts = HEADING.captures(line.trim())?;
        let has = |group| parts.name(group).is_some();
        let topics = [
            ("columns", Topic::Columns),
            ("input", Topic::Input),
            ("output", Topic::Output),
            ("examples", Topic::Examples),
        ];
        let topic = topics.into_iter().find(|(group, _)| has(group)).map_or(Topic::Prose, |(_, topic)| topic);
        // A program may well print `note`, and pages capitalise such headings.
        if matches!(topic, Topic::Prose | Topic::Examples) && line.starts_with(char::is_lowercase) {
            return None;
        }
        let number =
            parts.name("number").or(parts.name("leading")).and_then(|digits| digits.as_str().parse().ok());
        let inline = parts.name("inline").map_or("", |rest| rest.as_str().trim().trim_matches('`'));
        let inline = if is_copy_button(inline) { "" } else { inline };
        if topic == Topic::Examples && !inline.is_empty() {
            return None;
        }
        let explicit = has("before") || has("after") || number.is_some();
        Some(Self { topic, number, explicit, inline })
    }
}

/// A page's button, which gets copied along with the example under it.
pub(super) fn is_copy_button(line: &str) -> bool {
    matches!(line.trim(), "Copy" | "Скопировать" | "복사" | "复制")
}
