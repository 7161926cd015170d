//! The bundle's final text: the solution, then each library under its notice.

use crate::cargo::{Crate, SOLUTION};
use crate::link::Program;
use crate::syntax::layout;
use crate::syntax::tokens::{self, Token};
use crate::Result;

/// How a library's notice starts, by which minifying tells it from other comments.
const NOTICE: &str = "// Library: ";

pub fn render(program: &Program, crates: &[Crate]) -> Result<String> {
    let mut text = format!("{}\n", program.solution.trim_end().trim_start_matches('\n'));
    for (id, library) in &program.libraries {
        text += "\n";
        if *id != SOLUTION {
            text += &notice(&crates[*id]);
        }
        text += &layout::tidy(library)?;
    }
    Ok(text)
}

fn notice(krate: &Crate) -> String {
    let package = &krate.package;
    let names = package.authors.iter().map(|author| author.split('<').next().unwrap_or_default().trim());
    let authors = names.collect::<Vec<_>>().join(", ");
    let mut notice = format!("{NOTICE}{} {}", package.name, package.version);
    if !authors.is_empty() {
        notice += &format!(", by {authors}");
    }
    if let Some(licence) = &package.license {
        notice += &format!(". SPDX-License-Identifier: {licence}");
    }
    notice.replace(char::is_control, " ") + "\n"
}

/// A rendered bundle without the spaces and comments that it can do without. The notices stay.
pub fn minify(bundle: &str) -> Result<String> {
    let tokens = tokens::lex(bundle)?;
    let mut minified = String::new();
    let mut start = 0;
    for (before, after) in tokens.iter().map(Token::end).zip(tokens.iter().skip(1).map(|token| token.start)) {
        if let Some(notice) = bundle[before..after].lines().find(|line| line.starts_with(NOTICE)) {
            minified += &format!("{}{notice}\n", layout::minify(&bundle[start..before])?);
            start = after;
        }
    }
    Ok(minified + &layout::minify(&bundle[start..])?)
}
