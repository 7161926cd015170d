//! Drafts a problem's `input.format` from its page, and checks new cases against that file.

use super::scaffold;
use crate::build::driver;
use crate::ui::terminal;
use crate::workspace::input::{self, State};
use crate::workspace::Problem;
use anyhow::Result;
use judge_core::cases::Case;
use judge_core::{cleanup, show};
use judge_draft::Page;
use judge_formats::Package;
use judge_input::{Breach, Format, FILE_NAME};

const SIGNATURE: &str =
    "# Drafted from the statement. Once you edit this file, it is never replaced. Checksum:";
const LISTED_BREACHES: usize = 5;

/// A page that cannot be read gives no format. The import has already said what it could not read.
pub fn page_of(package: &Package) -> Option<Page> {
    Page::read(package.page.as_deref().filter(|_| !package.cases.is_empty())?).ok()
}

pub fn inputs_of(package: &Package) -> Result<Vec<String>> {
    package.cases.iter().map(|case| case.input.read(|text| Ok(std::io::read_to_string(text)?))).collect()
}

/// Gives the problem the format of the statement that has these examples, and the code that reads it.
pub fn draft(problem: &Problem, page: &Page, examples: &[String]) -> Result<()> {
    let (examples, path) = (Vec::from_iter(examples.iter().map(String::as_str)), problem.format_file());
    let interface = driver::known_interface(problem);
    if page.text_with(&examples).is_none() || interface.as_ref().is_some_and(|it| it.is_design) {
        return Ok(());
    }
    if path.exists() && !std::fs::read_to_string(&path).is_ok_and(|text| is_unedited(&text)) {
        terminal::say(format_args!("kept your {} as it is", show::path(&path)));
        return Ok(());
    }
    let earlier = problem.input_format()?;
    let draft = judge_draft::draft(page, &examples, interface.as_ref().and_then(|it| it.methods.first()));
    let is_no_worse =
        |draft: &Format| draft.is_complete() || !earlier.as_ref().is_some_and(Format::is_complete);
    if let Some(draft) = draft.filter(is_no_worse) {
        cleanup::write_whole(&path, signed(&draft.to_string()).as_bytes())?;
        scaffold::write_reading_code(problem, earlier.as_ref(), &draft)?;
    }
    let command = |name| terminal::judge_command([name, problem.name.as_str()]);
    terminal::say(match problem.trust_in(problem.input_format()?.as_ref())?.state {
        State::Complete => format!("input format: complete, so `{}` needs no generator", command("stress")),
        State::Partial => format!("input format: partial; `{}` shows what it lacks", command("format")),
        State::None => {
            format!("input format: none was found; `{}` shows how to write one", command("format"))
        }
    });
    Ok(())
}

fn signed(format: &str) -> String {
    format!("{format}{SIGNATURE} {:08x}\n", crc32fast::hash(format.as_bytes()))
}

fn is_unedited(text: &str) -> bool {
    let text = text.replace("\r\n", "\n");
    text.split_once(SIGNATURE).is_some_and(|(format, _)| signed(format) == text)
}

/// Tells the user which of these cases break the problem's format. They are kept, because the format may be wrong.
pub fn note_breaches(problem: &Problem, cases: &[Case]) -> Result<()> {
    let Some(format) = problem.input_format()? else { return Ok(()) };
    let describe = |(case, breach): (&Case, Option<Breach>)| {
        Some(format!("{} does not fit {FILE_NAME}: {}", show::path(&case.input), breach?))
    };
    let breaches = Vec::from_iter(input::check(&format, cases)?.into_iter().filter_map(describe));
    breaches.iter().take(LISTED_BREACHES).for_each(terminal::warn);
    if breaches.len() > LISTED_BREACHES {
        terminal::warn(format!("{} cases in all do not fit it", breaches.len()));
    }
    Ok(())
}
