//! Printing. Text from a program, a file or a name goes through [`printable`] first.

use super::screen;
use console::style;
use judge_core::parallel::locked;
use judge_core::process::Background;
use judge_core::show::printable;
use std::fmt::Display;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// Prints a line on standard output. A closed pipe changes neither the work nor the exit status.
pub fn say(line: impl Display) {
    if !IS_HUSHED.load(Ordering::Relaxed) {
        screen::hide_footer();
        writeln!(io::stdout().lock(), "{line}").ok();
    }
}

static IS_HUSHED: AtomicBool = AtomicBool::new(false);

/// Does `job` without what it would [`say`]. Its notes, warnings and errors are still printed.
pub fn hushed<T>(job: impl FnOnce() -> T) -> T {
    IS_HUSHED.store(true, Ordering::Relaxed);
    let done = job();
    IS_HUSHED.store(false, Ordering::Relaxed);
    done
}

/// Prints a line on standard error.
pub fn note(line: impl Display) {
    complain(&format!("{line}\n"));
}

/// What has gone to standard error since [`recording`] began.
static RECORD: Mutex<Option<String>> = Mutex::new(None);

/// Does `job`, and also gives what it printed on standard error.
pub fn recording<T>(job: impl FnOnce() -> T) -> (T, String) {
    *locked(&RECORD) = Some(String::new());
    let done = job();
    (done, locked(&RECORD).take().unwrap_or_default())
}

fn complain(text: &str) {
    if let Some(record) = &mut *locked(&RECORD) {
        record.push_str(text);
    }
    screen::hide_footer();
    io::stderr().write_all(text.as_bytes()).ok();
}

/// Prints one line of any text on standard error, after a label.
pub fn caution(label: &str, text: impl Display) {
    note(format_args!("{} {}", style(label).for_stderr().yellow().bold(), printable(text.to_string())));
}

/// Tells the user about something that was skipped or guessed.
pub fn remark(text: impl Display) {
    caution("note:", text);
}

pub fn warn(text: impl Display) {
    caution("warning:", text);
}

/// Prints an error with its causes on standard error.
pub fn error(error: &anyhow::Error) {
    judge_core::cleanup::yield_to_interrupt();
    let lines: Vec<String> = format!("{error:#}").lines().map(printable).collect();
    note(format_args!("{} {}", style("error:").for_stderr().red().bold(), lines.join("\n")));
}

/// Prints a compiler's message on standard error, in its colours if they are wanted.
pub fn compiler_message(text: &str) {
    let plain = (!console::colors_enabled_stderr()).then(|| console::strip_ansi_codes(text));
    complain(plain.as_deref().unwrap_or(text));
}

/// A command for the user to paste: this tool, as they call it, with these arguments.
pub fn judge_command<'a>(arguments: impl IntoIterator<Item = &'a str>) -> String {
    let through_cargo = std::env::var_os("CARGO_PKG_NAME").is_some_and(|package| package == "judge");
    let words: Vec<String> = arguments.into_iter().map(quoted).map(printable).collect();
    format!("{}judge {}", if through_cargo { "cargo " } else { "" }, words.join(" "))
}

/// The words for an option with a value, which may itself start with a dash.
pub fn option(name: &str, value: &str) -> Vec<String> {
    if value.starts_with('-') {
        vec![format!("{name}={value}")]
    } else {
        vec![name.to_owned(), value.to_owned()]
    }
}

/// Quotes a word for a POSIX shell or, on Windows, for both `cmd` and PowerShell.
fn quoted(word: &str) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || r"-_./\:=".contains(character);
    match cfg!(windows) {
        true if !word.is_empty() && word.chars().all(is_plain) => word.to_owned(),
        true if !word.contains(['"', '$', '`', '%']) => format!("\"{word}\""),
        _ => shlex::try_quote(word).map_or_else(|_| word.into(), String::from),
    }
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

/// A job of `judge live` starts a line with this to report its progress.
pub const PROGRESS_MARK: char = '\r';

/// A bar that shows a share of the work, until it is dropped.
pub struct Progress {
    bar: indicatif::ProgressBar,
    /// In a job of `judge live`, when the next report is due.
    next_report: Option<Mutex<Instant>>,
}

impl Progress {
    const STEPS: f64 = 1000.0;
    const REPORT_EVERY: Duration = Duration::from_millis(250);

    pub fn new(label: &str) -> Self {
        let next_report = Background::is_this_process().then(|| Mutex::new(Instant::now()));
        Self { bar: progress_bar(label, Self::STEPS as u64), next_report }
    }

    pub fn set(&self, share: f64, words: String) {
        if let Some(mut due) = self.next_report.as_ref().map(locked).filter(|due| **due <= Instant::now()) {
            *due = Instant::now() + Self::REPORT_EVERY;
            note(format_args!(
                "{PROGRESS_MARK}{} {:.0}%: {words}",
                self.bar.prefix(),
                100.0 * share.min(1.0)
            ));
        }
        self.bar.set_message(words);
        self.bar.set_position((share * Self::STEPS) as u64);
    }

    pub fn is_hidden(&self) -> bool {
        self.bar.is_hidden() && self.next_report.is_none()
    }
}

/// A spinner on standard error, drawn only on a terminal.
pub fn spinner(label: &'static str) -> indicatif::ProgressBar {
    let style = indicatif::ProgressStyle::with_template("{prefix} {spinner} {msg}");
    let spinner = indicatif::ProgressBar::new_spinner()
        .with_style(style.expect("the template is well formed"))
        .with_prefix(label)
        .with_finish(indicatif::ProgressFinish::AndClear);
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(100));
    }
    spinner
}
