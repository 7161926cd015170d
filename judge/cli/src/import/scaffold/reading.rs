//! Puts the code that reads a problem's input into its `main.rs`. The template marks the lines that this code
//! replaces: those that read one test, and those that call `solve` for each test.

use super::template::{self, MAIN};
use super::Identity;
use crate::ui::terminal;
use crate::workspace::Problem;
use anyhow::Result;
use judge_core::{cleanup, show};
use judge_input::{Format, ReadingCode};

const READ: &str = "// {{read";
const TESTS: &str = "// {{tests";
const END: &str = "// }}";
const SOLVE: &str = "fn solve(";

/// Rewrites `main.rs` only if it is still the template, with the code for the `earlier` format or with none.
pub fn write_reading_code(problem: &Problem, earlier: Option<&Format>, format: &Format) -> Result<()> {
    let Some(code) = format.reading_code().filter(|_| !problem.has_driver) else { return Ok(()) };
    let (path, command) =
        (problem.folder.join(MAIN), terminal::judge_command(["format", &problem.name, "--code"]));
    let Some(marked) = template_of(problem, earlier) else {
        terminal::say(format_args!(
            "kept your {}; `{command}` prints the code that reads the input",
            show::path(&path)
        ));
        return Ok(());
    };
    match with_code(&marked, &code) {
        Some(main) => cleanup::write_whole(&path, main.as_bytes())?,
        None => terminal::remark(format!(
            "template/{MAIN} does not say where this problem's reading code goes, so run `{command}`"
        )),
    }
    Ok(())
}

/// Whether `main.rs` is exactly as the tool has written it.
pub fn is_untouched(problem: &Problem) -> bool {
    problem.input_format().is_ok_and(|format| template_of(problem, format.as_ref()).is_some())
}

/// The template, with its marks, that `main.rs` was made from. Returns `None` if the user has changed that file.
fn template_of(problem: &Problem, format: Option<&Format>) -> Option<String> {
    let main = std::fs::read_to_string(problem.folder.join(MAIN)).ok()?;
    let code = format.and_then(Format::reading_code);
    let is_made_from = |marked: &String| {
        let written = [Some(without_marks(marked)), code.as_ref().and_then(|code| with_code(marked, code))];
        written.iter().flatten().any(|text| text.lines().eq(main.lines()))
    };
    templates(problem).find(is_made_from)
}

/// The `main.rs` that the problem would start with now.
pub(super) fn unsolved_main(problem: &Problem) -> Result<Option<String>> {
    let code = problem.input_format()?.and_then(|format| format.reading_code());
    let written =
        |marked: String| code.and_then(|it| with_code(&marked, &it)).unwrap_or(without_marks(&marked));
    Ok(templates(problem).next().map(written))
}

/// The template with the problem's title and URL, and then without them. A problem that was started by hand has
/// got them only later.
fn templates(problem: &Problem) -> impl Iterator<Item = String> + '_ {
    let titles = [(problem.title.clone(), problem.settings.url.clone()), (None, None)];
    let identities = titles.map(|(title, url)| Identity {
        title: title.unwrap_or(problem.name.clone()),
        url,
        contest: None,
        index: None,
        judge: None,
    });
    identities.into_iter().filter_map(|identity| template::marked_main(problem, &identity))
}

pub(super) fn without_marks(text: &str) -> String {
    text.split_inclusive('\n').filter(|line| ![READ, TESTS, END].contains(&line.trim())).collect()
}

/// Returns `None` if the template lacks a place that this code needs.
fn with_code(marked: &str, code: &ReadingCode) -> Option<String> {
    let mut text = replaced(marked, READ, &code.test)?;
    match replaced(&text, TESTS, &code.main) {
        Some(with_loop) => text = with_loop,
        None if code.main.len() > 1 => return None,
        None => {}
    }
    if !code.parameters.is_empty() {
        let start = text.find(SOLVE)?;
        let parameters: String =
            code.parameters.iter().map(|(name, kind)| format!(", {name}: {kind}")).collect();
        text.insert_str(start + text[start..].find(')')?, &parameters);
    }
    Some(without_marks(&text))
}

/// Replaces the lines from `mark` to the next end mark.
fn replaced(text: &str, mark: &str, code: &[String]) -> Option<String> {
    let lines = Vec::from_iter(text.split_inclusive('\n'));
    let start = lines.iter().position(|line| line.trim() == mark)?;
    let end = start + lines[start..].iter().position(|line| line.trim() == END)?;
    let (indent, line_end) = lines[start].split_once(mark)?;
    // Without a use of `out`, the compiler would warn.
    let prints = lines[start..end].iter().any(|line| line.trim().starts_with("out."));
    let code = code.iter().map(String::as_str).chain(prints.then_some("out.println(0);"));
    let code: String = code.map(|line| format!("{indent}{line}{line_end}")).collect();
    Some(lines[..start].concat() + &code + &lines[end + 1..].concat())
}
