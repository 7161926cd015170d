//! What each key and each paste does.

use super::jobs::{Job, Task};
use super::keys::{Command, Key, Subject};
use super::round::{Round, Voice};
use super::row::{has_answers, Copied, LastInput, Row};
use crate::import::pasted::{self, Pasted};
use crate::import::scaffold;
use crate::submit::browser::Page;
use crate::ui::{screen, terminal};
use crate::workspace::Problem;
use anyhow::{bail, ensure, Context, Result};
use judge_core::cleanup::write_whole;
use judge_core::process::Program;
use judge_core::show::{self, printable};
use std::path::{Path, PathBuf};
use std::{env, process};

impl Round {
    pub fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Key(key) => self.press(key),
            Command::Paste(text) => self.paste(Pasted::from_text(text)),
            Command::Typed { problem, subject: Subject::Input, text } => self.try_input(&problem, &text),
            Command::Typed { problem, subject: Subject::Answer, text } => {
                let answer = (!text.is_empty()).then(|| self.stored(&text)).transpose()?;
                let input = self.last_input(&problem)?.file.clone();
                self.ask(Task::Keep { input, answer }, &problem);
                Ok(())
            }
        }
    }

    fn press(&mut self, key: Key) -> Result<()> {
        if let Key::Up | Key::Down = key {
            self.board.move_selection(if key == Key::Up { -1 } else { 1 });
            return Ok(());
        }
        if key == Key::Stop {
            self.queue.stop_stress().inspect(|stopped| terminal::say(printable(stopped.when_stopped())));
            return Ok(());
        }
        let name = self.selected()?;
        if let Key::Copy | Key::CopyUnchecked = key {
            // The key may have come before the news of a save.
            self.refresh(&[], Voice::Aloud);
        }
        let problem = || Problem::load(&self.workspace, &name);
        match key {
            Key::Copy => self.ask(Task::Copy(Copied::Checked), &name),
            Key::CopyUnchecked => self.ask(Task::Copy(Copied::Unchecked), &name),
            Key::Stress => self.ask(Task::Stress, &name),
            Key::Paste => self.paste(Pasted::from_clipboard()?)?,
            Key::Input => self.prompt.ask_for(Subject::Input, name),
            Key::Keep => self.keep(&name)?,
            Key::KeepWithAnswer => {
                self.last_input(&name)?;
                self.prompt.ask_for(Subject::Answer, name);
            }
            Key::Hint => {
                let hint = self.hint_of(&name).context("no wrong answer suggests a rule")?;
                self.ask(Task::Set(hint.flag), &name);
            }
            Key::Edit => edit(&self.workspace.problems_folder().join(&name).join("src").join("main.rs"))?,
            Key::Brute => {
                let file = scaffold::brute_force(&problem()?)?;
                edit(&file)?;
            }
            Key::Debug => {
                screen::lend_to(process::Command::new(env::current_exe()?).args(["debug", &name]))?;
            }
            Key::Open => {
                Page::of(&problem()?)?.open()?;
                terminal::say(format_args!("opened the page of {}", printable(name)));
            }
            Key::Up | Key::Down | Key::Stop | Key::Quit => {}
        }
        Ok(())
    }

    fn paste(&mut self, pasted: Pasted) -> Result<()> {
        let name = self.selected()?;
        let package = match pasted {
            Pasted::Input(text) if text.trim().is_empty() => bail!("the paste holds no text"),
            Pasted::Input(text) => return self.try_input(&name, &text),
            Pasted::Cases(package) => *package,
        };
        let round = Vec::from_iter(self.board.rows.iter().map(|row| row.problem.clone()));
        let added = pasted::add(package, &Problem::load(&self.workspace, &name)?, round);
        self.refresh(&[], Voice::Aloud);
        added
    }

    /// With no text, the last input runs again.
    fn try_input(&mut self, name: &str, text: &str) -> Result<()> {
        let input = match text {
            "" => self.last_input(name)?.file.clone(),
            text => self.stored(text)?,
        };
        let output = self.free_file("output");
        self.row(name)?.input =
            Some(LastInput { file: input.clone(), output: output.clone(), is_shown: false });
        self.ask(Task::Try { input, output }, name);
        Ok(())
    }

    fn keep(&mut self, name: &str) -> Result<()> {
        let problem = self.row(name)?.problem.clone();
        let input = self.last_input(name)?;
        ensure!(
            !input.is_replies(&problem),
            "a case is what the interactor knows, so write that in kit.rs first"
        );
        ensure!(
            input.is_shown || !has_answers(&problem),
            "no output of this solution is shown for that input. Press i and Enter to run it, or K to type its answer"
        );
        let answer = Some(input.output.clone()).filter(|file| has_answers(&problem) && file.exists());
        let task = Task::Keep { input: input.file.clone(), answer };
        self.ask(task, name);
        Ok(())
    }

    fn last_input(&mut self, name: &str) -> Result<&LastInput> {
        self.row(name)?.input.as_ref().context("there is no input yet; press i and type one")
    }

    fn ask(&mut self, task: Task, name: &str) {
        if let Some(stopped) = self.queue.add(Job::new(task, name)) {
            terminal::say(printable(stopped.when_stopped()));
        }
    }

    /// A kept input gives its file's name to its case.
    fn stored(&mut self, text: &str) -> Result<PathBuf> {
        let (file, line_end) = (self.free_file("typed"), if text.ends_with('\n') { "" } else { "\n" });
        write_whole(&file, format!("{text}{line_end}").as_bytes()).map(|()| file)
    }

    fn selected(&self) -> Result<String> {
        self.board.selected.clone().context(match self.board.rows.is_empty() {
            true => "there is no problem yet; save a solution first",
            false => "no problem is selected; press Up or Down",
        })
    }

    fn row(&mut self, name: &str) -> Result<&mut Row> {
        self.board.row(name).with_context(|| format!("{name} cannot be read"))
    }
}

fn edit(file: &Path) -> Result<()> {
    let chosen = ["VISUAL", "EDITOR"].into_iter().flat_map(env::var).find(|line| !line.trim().is_empty());
    let line =
        chosen.with_context(|| format!("set VISUAL or EDITOR, or open {} yourself", show::path(file)))?;
    let editor = Program::parse(&line, Path::new("."))?;
    // This also finds an editor that Windows starts through a `.cmd` file.
    let executable = which::which(&editor.executable).with_context(|| format!("the editor `{line}`"))?;
    terminal::say(format_args!("editing {}; the round goes on when the editor returns", show::path(file)));
    let status = screen::lend_to(process::Command::new(executable).args(editor.arguments).arg(file))?;
    ensure!(status.success(), "the editor has failed, with {status}");
    Ok(())
}
