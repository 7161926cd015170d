//! A judge's report on a submission, which shows the user's own output beside the right answer.

use super::page::{has_any, Line};
use super::section::Section;

const VERDICTS: &str =
    "wrong answer|runtime error|time limit exceeded|memory limit exceeded|output limit exceeded\
     |неправильный ответ|解答错误|执行出错|超出时间限制|超出内存限制";
/// Codeforces shows about 500 bytes of a file.
const MOST_SHOWN_BYTES: usize = 500;

/// Whether the line states a submission's verdict.
pub(super) fn is_verdict(line: &str) -> bool {
    const MAX_BYTES: usize = 300;
    if line.len() > MAX_BYTES {
        return false;
    }
    let line = line.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    let mut rests = VERDICTS.split('|').filter_map(|verdict| line.strip_prefix(verdict));
    rests.any(|rest| !rest.ends_with(char::is_alphabetic))
        || has_any(&line, "verdict:|вердикт:|testcases passed|test cases passed|个通过的测试用例")
}

/// Whether the input comes from LeetCode's panel of results. That panel has a button, and it puts each
/// argument on the line below its name, which a statement does not.
pub(super) fn is_panel(input: &Section) -> bool {
    let is_name = |line: &Line| {
        line.text
            .trim()
            .strip_suffix(" =")
            .is_some_and(|name| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_'))
    };
    let has_names = input.heading.inline.is_empty()
        && input.lines.iter().find(|line| !line.is_blank()).is_some_and(is_name);
    input.lines.iter().any(is_button) || has_names && !input.is_example
}

/// LeetCode has this button above or below the input of a failed test.
pub(super) fn is_button(line: &Line) -> bool {
    matches!(line.text.trim(), "Use Testcase" | "添加到测试用例")
}

/// Whether the report withholds the answer. A judge leaves the answer blank if the submission did not reach
/// the checker, and hides the answer during a contest.
pub(super) fn withholds(answer: &[Line]) -> bool {
    answer.first().is_none_or(|line| line.text.trim_start().starts_with("Hidden for this"))
}

/// The line at which the site has cut a long file short.
pub(super) fn cut_short<'a>(lines: &[Line<'a>]) -> Option<Line<'a>> {
    let is_short = lines.iter().map(|line| line.text.len() + 1).sum::<usize>() < MOST_SHOWN_BYTES;
    let is_row_of_grid = |index: usize| {
        let mut neighbours = [index.wrapping_sub(1), index + 1].into_iter().filter_map(|at| lines.get(at));
        let width = lines[index].text.len();
        !lines[index].text.contains(|c: char| c.is_ascii_digit())
            && (is_short || index + 1 < lines.len())
            && neighbours.any(|neighbour| neighbour.text.len() == width)
    };
    let trails_off = |index: usize| {
        let text = lines[index].text.trim_end().trim_end_matches("View all").trim_end_matches([']', ' ']);
        text.ends_with("...") || text.ends_with('…') || text.contains("...") && text.ends_with("more chars")
    };
    (0..lines.len()).find(|&index| trails_off(index) && !is_row_of_grid(index)).map(|index| lines[index])
}
