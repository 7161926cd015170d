//! Reads a statement that is inside a program's comments, or inside a Markdown quotation.

use super::OwnedLine;
use crate::statement::heading::Topic;
use crate::statement::page::Markup;

const MARKS: [&str; 7] = ["///", "//!", "//", "#", "--", "*", ">"];

/// Removes the comment mark from each run of lines that holds an example. The example ends where the run
/// ends.
pub(super) fn without_marks(lines: Vec<OwnedLine>) -> Vec<OwnedLine> {
    let (mut plain, mut rest) = (Vec::new(), lines.as_slice());
    while let Some(first) = rest.first() {
        let Some(mark) = MARKS.into_iter().find(|mark| after_mark(first, mark).is_some()) else {
            let is_end_of_comment = first.markup == Markup::None && first.text.trim_start() == "*/";
            let markup = if is_end_of_comment { Markup::Break } else { first.markup };
            plain.push(OwnedLine { markup, ..first.clone() });
            rest = &rest[1..];
            continue;
        };
        let unmark = |line: &OwnedLine| Some(OwnedLine { text: after_mark(line, mark)?.to_owned(), ..*line });
        let unmarked: Vec<OwnedLine> = rest.iter().map_while(unmark).collect();
        let (run, later) = rest.split_at(unmarked.len());
        if holds_example(&unmarked, mark) {
            plain.extend(unmarked);
            plain.push(OwnedLine { number: run[run.len() - 1].number, ..OwnedLine::new("", Markup::Break) });
        } else {
            plain.extend_from_slice(run);
        }
        rest = later;
    }
    plain
}

fn after_mark<'a>(line: &'a OwnedLine, mark: &str) -> Option<&'a str> {
    let rest = line.text.trim_start().strip_prefix(mark).filter(|_| line.markup == Markup::None)?;
    let may_touch_text = rest.is_empty() || mark.starts_with(['/', '>']);
    rest.strip_prefix([' ', '\t']).or(may_touch_text.then_some(rest))
}

/// Whether these lines hold an example. `#` and `*` also start Markdown's titles and lists, so with those
/// marks the lines must have both an input's heading and an output's heading.
fn holds_example(lines: &[OwnedLine], mark: &str) -> bool {
    let has = |topic| lines.iter().any(|line| line.topic() == Some(topic));
    match mark {
        "#" | "*" => has(Topic::Input) && has(Topic::Output) && !lines[lines.len() - 1].is_bare_label(),
        _ => has(Topic::Input) || has(Topic::Output),
    }
}
