//! Printing. Text from a program, a file or a name goes through [`printable`] first.

use console::style;
use std::fmt::{Display, Write as _};
use std::io::{self, Write};
use std::path::Path;

/// Prints a line on standard output. A closed pipe changes neither the work nor the exit status.
pub fn say(line: impl Display) {
    writeln!(io::stdout().lock(), "{line}").ok();
}

/// Prints a line on standard error.
pub fn note(line: impl Display) {
    writeln!(io::stderr().lock(), "{line}").ok();
}

/// Prints one line of any text on standard error, after a label such as `warning:`.
pub fn caution(label: &str, text: &str) {
    note(format_args!("{} {}", style(label).for_stderr().yellow().bold(), printable(text)));
}

/// Prints an error with its causes on standard error.
pub fn error(error: &anyhow::Error) {
    crate::cleanup::yield_to_interrupt();
    let lines: Vec<String> = format!("{error:#}").lines().map(printable).collect();
    note(format_args!("{} {}", style("error:").for_stderr().red().bold(), lines.join("\n")));
}

/// One line of text in which control characters, invisible characters and stray bytes are spelled out.
pub fn printable(text: impl AsRef<[u8]>) -> String {
    let mut shown = String::new();
    for chunk in text.as_ref().utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '\t' | '\r' | '\n' => shown.extend(character.escape_default()),
                _ if character.is_ascii_control() => {
                    write!(shown, "\\x{:02x}", character as u8).unwrap_or(())
                }
                _ if is_invisible(character) => shown.extend(character.escape_unicode()),
                _ => shown.push(character),
            }
        }
        shown.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    shown
}

fn is_invisible(character: char) -> bool {
    let formats = matches!(character,
        '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{FEFF}');
    formats || character.is_control() || (character.is_whitespace() && character != ' ')
}

/// A printable path, relative to the current folder where it lies inside that.
pub fn path(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let relative = path.strip_prefix(here).ok().filter(|relative| !relative.as_os_str().is_empty());
    printable(relative.unwrap_or(path).as_os_str().as_encoded_bytes())
}

/// A command for the user to paste: this tool, as they call it, with these arguments.
pub fn judge_command<'a>(arguments: impl IntoIterator<Item = &'a str>) -> String {
    let through_cargo = std::env::var_os("CARGO_PKG_NAME").is_some_and(|package| package == "judge");
    let quoted =
        arguments.into_iter().map(|word| shlex::try_quote(word).map_or_else(|_| word.into(), String::from));
    let words: Vec<String> = quoted.map(printable).collect();
    format!("{}judge {}", if through_cargo { "cargo " } else { "" }, words.join(" "))
}

/// `1 case`, `2 cases`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A bar on standard error, drawn only on a terminal.
pub fn progress_bar(label: &str, length: u64) -> indicatif::ProgressBar {
    let style = indicatif::ProgressStyle::with_template("{prefix} [{bar:30}] {msg}");
    let style = style.expect("the template is well formed").progress_chars("=> ");
    indicatif::ProgressBar::new(length)
        .with_style(style)
        .with_prefix(printable(label))
        .with_finish(indicatif::ProgressFinish::AndClear)
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::plain("Σ 탈옥 \\ \"".as_bytes(), "Σ 탈옥 \\ \"")]
    #[case::escape_code(b"\x1b[2J\x07", r"\x1b[2J\x07")]
    #[case::eight_bit_escape("\u{9b}2J".as_bytes(), r"\u{9b}2J")]
    #[case::white_space("\t\r\n\u{a0}".as_bytes(), r"\t\r\n\u{a0}")]
    #[case::zero_width("\u{feff}\u{202e}".as_bytes(), r"\u{feff}\u{202e}")]
    #[case::not_utf8(b"a\xff\0", r"a\xff\x00")]
    fn unseen_bytes_are_spelled_out(#[case] text: &[u8], #[case] shown: &str) {
        assert_eq!(printable(text), shown);
    }
}
