//! A problem's title and URL: plain text for its files, and the way to know it again.

use crate::workspace::{Problem, Workspace};
use anyhow::Result;
use judge_core::show;
use judge_formats::Package;

const MAX_TITLE_CHARACTERS: usize = 200;

/// Neither part is enough alone: titles repeat, and some judges give a whole contest one URL.
pub struct Identity {
    /// One printable line.
    pub title: String,
    /// With nothing in it that a comment, a string or Markdown would take for its end.
    pub url: Option<String>,
}

impl Identity {
    pub fn of(package: &Package, fallback_title: &str) -> Self {
        let words: Vec<&str> = package.title.iter().flat_map(|title| title.split_whitespace()).collect();
        let title: String = words.join(" ").chars().take(MAX_TITLE_CHARACTERS).collect();
        let title = if title.is_empty() { fallback_title } else { title.trim_end() };
        Self { title: show::printable(title), url: package.url.as_deref().map(percent_encoded) }
    }

    /// The problem that was started with this title and URL, whatever it is called now.
    pub fn find_in(&self, workspace: &Workspace) -> Result<Option<Problem>> {
        let names = workspace.problem_names()?;
        let mut problems = names.iter().filter_map(|name| Problem::load(workspace, name).ok());
        Ok(problems.find(|problem| self.is_that_of(problem)))
    }

    /// Codeforces has several URLs for a problem, and a title in each language.
    fn is_that_of(&self, problem: &Problem) -> bool {
        let key = |url: &Option<String>| judge_formats::problem_key(url.as_deref()?);
        match key(&self.url) {
            Some(own) => key(&problem.settings.url) == Some(own),
            None => problem.settings.url == self.url && problem.title.as_ref() == Some(&self.title),
        }
    }
}

fn percent_encoded(url: &str) -> String {
    let encode = |byte: u8| match byte.is_ascii_graphic() && !br#""<>\`"#.contains(&byte) {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    url.bytes().map(encode).collect()
}
