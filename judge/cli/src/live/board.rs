//! One line for each problem. On a terminal the lines stay at the bottom, below everything else that is printed.
//! Elsewhere a problem's line is printed again whenever it changes.

use super::jobs::Task;
use super::keys::{self, Prompt};
use super::queue::Queue;
use super::row::{has_answers, Copied, Findings, Judged, Row};
use crate::ui::{report, screen, terminal};
use crate::workspace::Problem;
use console::style;
use judge_core::grade::Verdict;
use judge_core::show::printable;
use std::collections::HashMap;
use std::time::Duration;

#[derive(Default)]
pub struct Board {
    pub rows: Vec<Row>,
    /// The contest whose problems are shown by their letters.
    pub contest: Option<String>,
    /// The problem that the keys act on.
    pub selected: Option<String>,
    /// The lines that were drawn last, and the terminal's size at that time.
    drawn: (Vec<String>, (usize, usize)),
    /// With no terminal, the line that was last printed for each problem.
    printed: HashMap<String, Vec<String>>,
}

impl Board {
    pub fn row(&mut self, name: &str) -> Option<&mut Row> {
        self.rows.iter_mut().find(|row| row.problem.name == name)
    }

    pub fn add(&mut self, row: Row) {
        self.rows.push(row);
        self.rows.sort_by(|a, b| natord::compare(&a.problem.name, &b.problem.name));
        self.rows.sort_by_cached_key(|row| {
            let letter = letter_of(&row.problem, self.contest.as_deref());
            (letter.is_none(), letter.map(|it| (it.parse::<u32>().ok(), it)))
        });
    }

    /// The selection stops at the first row and at the last.
    pub fn move_selection(&mut self, step: isize) {
        let next = self.position().map_or(0, |position| position.saturating_add_signed(step));
        if let Some(row) = self.rows.get(next) {
            self.selected = Some(row.problem.name.clone());
        }
    }

    pub fn show(&mut self, queue: &Queue, prompt: &Prompt, has_news: bool) {
        match screen::size() {
            None if has_news => self.print_changes(queue),
            None => {}
            Some(size) => {
                if has_news || size != self.drawn.1 {
                    self.drawn = (self.lines(queue, prompt, size), size);
                }
                screen::show_footer(&self.drawn.0);
            }
        }
    }

    fn position(&self) -> Option<usize> {
        self.rows.iter().position(|row| Some(&row.problem.name) == self.selected.as_ref())
    }

    /// The lines are cut to fit the terminal, because a line that wraps or scrolls away could not be erased.
    fn lines(&self, queue: &Queue, prompt: &Prompt, (width, height): (usize, usize)) -> Vec<String> {
        let help = || {
            let offers = self.position().map(|position| offers(&self.rows[position])).unwrap_or_default();
            [offers, keys::HELP.map(|line| style(line).dim().to_string()).to_vec()].concat()
        };
        let below = prompt.lines(width, height.saturating_sub(4)).unwrap_or_else(help);
        let mut lines =
            report::columns(&Vec::from_iter(self.rows.iter().map(|row| self.cells(row, queue, width / 3))));
        let room = height.saturating_sub(below.len() + 2).max(1);
        lines.drain(..(self.position().unwrap_or(0) + 1).saturating_sub(room));
        lines.truncate(room);
        if lines.is_empty() {
            lines.push(
                "Press Competitive Companion's button on a contest's page, or save a solution.".to_owned(),
            );
        }
        let lines = [vec![String::new()], lines, below].concat();
        let fitting = lines.iter().take(height.saturating_sub(1).max(1));
        fitting.map(|line| console::truncate_str(line, width.saturating_sub(1), "…").into_owned()).collect()
    }

    fn print_changes(&mut self, queue: &Queue) {
        for row in &self.rows {
            let cells = self.cells(row, queue, usize::MAX).split_off(1);
            if self.printed.get(&row.problem.name) != Some(&cells) {
                terminal::say(cells.join("  ").trim_end());
                self.printed.insert(row.problem.name.clone(), cells);
            }
        }
    }

    /// The problem's letter or name, and its title.
    fn label(&self, problem: &Problem) -> String {
        let title = problem.title.as_deref();
        let (first, title) = match letter_of(problem, self.contest.as_deref()) {
            Some(letter) => (letter.to_uppercase(), without_letter(title.unwrap_or(&problem.name), problem)),
            None => (problem.name.clone(), title.filter(|title| *title != problem.name).unwrap_or_default()),
        };
        format!("{}  {}", style(printable(first)).bold(), printable(title)).trim_end().to_owned()
    }

    fn cells(&self, Row { problem, findings, .. }: &Row, queue: &Queue, label_width: usize) -> Vec<String> {
        let mark = if Some(&problem.name) == self.selected.as_ref() { ">" } else { " " };
        let under_way = |word: &str, is_meant: fn(&Task) -> bool| {
            queue.tasks_of(&problem.name).any(is_meant).then(|| style(word).dim().to_string())
        };
        let progress = queue.started.as_ref().and_then(|running| running.progress.as_deref());
        vec![
            mark.to_owned(),
            console::truncate_str(&self.label(problem), label_width, "…").into_owned(),
            under_way("judging", |task| task.is_by_save() || *task == Task::JudgeQuietly)
                .or_else(|| under_way("trying the last failure", |task| matches!(task, Task::Retry(_))))
                .unwrap_or_else(|| verdict(findings)),
            under_way("bundling", |task| matches!(task, Task::Copy(_)))
                .or_else(|| {
                    under_way("bundling", |task| *task == Task::BundleAhead)
                        .filter(|_| findings.copied.is_none())
                })
                .unwrap_or_else(|| bundle(findings)),
            under_way(progress.unwrap_or("stress"), |task| *task == Task::Stress)
                .or_else(|| under_way("running your input", |task| matches!(task, Task::Try { .. })))
                .unwrap_or_else(|| stress(findings)),
        ]
    }
}

fn verdict(findings: &Findings) -> String {
    match (&findings.result, findings.stress_failure()) {
        (Some(Judged::NotCompiling), _) => style("does not compile").red().to_string(),
        (Some(Judged::Verdict(verdict, Some(case))), _) => {
            format!("{} {}", report::verdict(*verdict), printable(case))
        }
        (_, Some(failure)) => format!("{} on a generated input", report::verdict(failure)),
        (Some(Judged::Verdict(verdict, None)), _) => report::verdict(*verdict).to_string(),
        (Some(Judged::Compiling), _) => style("compiles, not judged").magenta().to_string(),
        (Some(Judged::Impossible), _) => style("cannot be judged").magenta().to_string(),
        (None, _) => style("-").dim().to_string(),
    }
}

fn bundle(findings: &Findings) -> String {
    match (findings.copied, findings.has_bundle) {
        (Some(Copied::Checked), _) => style("bundle copied").green(),
        (Some(Copied::Unchecked), _) => style("copied unchecked").yellow(),
        (None, Some(true)) => style("bundle ready").green(),
        (None, Some(false)) => style("no bundle").red(),
        (None, None) => return String::new(),
    }
    .to_string()
}

/// Passing generated inputs is not called AC, because their answers are seldom checked.
fn stress(findings: &Findings) -> String {
    let Some(stress) = &findings.stress else { return String::new() };
    match stress.time_ms {
        _ if stress.verdict == Verdict::JE => style("the generator is at fault").magenta().to_string(),
        Some(time) => {
            let usage = report::usage(Duration::from_millis(time), stress.memory_kib.map(|size| size * 1024));
            style(format!("largest: {usage}")).dim().to_string()
        }
        _ => String::new(),
    }
}

/// The keys that apply only now.
fn offers(Row { problem, findings, input }: &Row) -> Vec<String> {
    let hint = findings.hint.as_ref().map(|hint| format!("h sets {}, if {}", hint.flag, hint.condition));
    let keep = input.as_ref().filter(|input| !input.is_replies(problem)).map(|input| match input.is_shown {
        _ if !has_answers(problem) => "k keeps the input as a case",
        true => "k keeps the input as a case with that output, and K with an answer that you type",
        false => "i and Enter run the input again, and K keeps it with an answer that you type",
    });
    hint.into_iter().chain(keep.map(String::from)).map(|line| style(line).cyan().to_string()).collect()
}

fn letter_of(problem: &Problem, contest: Option<&str>) -> Option<String> {
    problem.index().filter(|_| contest.is_some() && problem.contest().as_deref() == contest)
}

/// `Football`, for `D. Football` or `D - Football`.
fn without_letter<'a>(title: &'a str, problem: &Problem) -> &'a str {
    let parts = [". ", " - ", ": "].into_iter().filter_map(|mark| title.split_once(mark));
    let mut titles = parts.filter(|(letter, _)| Some(letter.to_lowercase()) == problem.index());
    titles.next().map_or(title, |(_, rest)| rest)
}
