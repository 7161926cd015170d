//! How testlib's, Kattis's and AHC's checkers and interactors are called, and what their exit statuses mean.

use super::outcome::Ruling;
use super::scoring::Scoring;
use super::{ahc, failure, Verdict};
use crate::excerpt;
use crate::process::{End, Launch, Limits, Program, Run, Runner};
use crate::rules::Protocol;
use crate::score::Score;
use anyhow::Result;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

/// The exit status of testlib's `quitp`.
const TESTLIB_POINTS: i32 = 7;

/// One call of a checker or an interactor.
pub struct Call {
    role: &'static str,
    protocol: Protocol,
    limits: Limits,
    stderr: PathBuf,
    message_file: PathBuf,
}

/// The files that a call is about. An interactor writes `output`; a checker reads it.
pub struct Files<'a> {
    pub input: &'a Path,
    pub output: &'a Path,
    pub answer: &'a Path,
}

impl Call {
    /// `waiting` is the extra time that an interactor gets, because it waits for the solution.
    pub fn prepare(
        role: &'static str,
        program: &Program,
        protocol: Protocol,
        files: &Files,
        waiting: std::time::Duration,
        runner: &Runner,
    ) -> Result<(Self, Launch)> {
        let Files { input, output, answer } = *files;
        let stderr = runner.file("judge.stderr");
        let mut stdout = runner.file("judge.stdout");
        let (program, stdin, message_file) = match protocol {
            Protocol::Testlib => (program.with_arguments([input, output, answer]), None, stderr.clone()),
            Protocol::Kattis => {
                let feedback = runner.fresh_folder("feedback")?;
                let (before, flags) = split_off_flags(program);
                let program =
                    before.with_arguments([input, answer, &feedback.join("")]).with_arguments(flags);
                (program, Some(output.to_owned()), feedback.join("judgemessage.txt"))
            }
            Protocol::Ahc => {
                let program = program.clone().moved_to(runner.fresh_folder(ahc::FOLDER)?);
                if role == "checker" {
                    (program.with_arguments([input, output]), None, stdout.clone())
                } else {
                    // A tester's standard output repeats the solution's, so no score is taken from there.
                    stdout = output.to_owned();
                    (program, Some(input.to_owned()), stderr.clone())
                }
            }
        };
        let limits = Limits { time: Limits::TOOLS.time + waiting, ..Limits::TOOLS };
        let launch = Launch {
            program,
            stdin,
            stdout,
            stderr: stderr.clone(),
            output_file: None,
            limits,
            rough_memory: true,
        };
        Ok((Self { role, protocol, limits, stderr, message_file }, launch))
    }

    pub fn accepting_statuses(&self, scoring: &Scoring) -> Vec<i32> {
        match self.protocol {
            Protocol::Testlib if scoring.objective.is_some() => vec![0, TESTLIB_POINTS],
            Protocol::Testlib | Protocol::Ahc => vec![0],
            Protocol::Kattis => vec![42],
        }
    }

    pub fn ruling(&self, run: &Run, scoring: &Scoring) -> Ruling {
        let said = |file: &Path| excerpt::as_one_line(&excerpt::tail(file).unwrap_or_default());
        let mut message = [&self.message_file, &self.stderr]
            .into_iter()
            .map(|file| said(file))
            .find(|text| !text.is_empty());
        let role = self.role;
        let decision = match (run.end, run.exceeded, self.protocol) {
            (_, Some(_), _) => {
                Err(failure::failure(run, &self.limits, "").map(|it| it.1).unwrap_or_default())
            }
            (End::Status(status), None, Protocol::Testlib) => self.by_testlib(status, scoring),
            (End::Status(status), None, Protocol::Kattis) => self.by_kattis(status, scoring),
            (End::Status(0), None, Protocol::Ahc) => {
                let report = ahc::Report::read(&self.all_printed());
                message = Some(report.message.clone()).filter(|text| !text.is_empty());
                match report.score {
                    None => Err("it printed no line `Score = N`".to_owned()),
                    Some(_) if report.is_refusal(scoring.objective) => Ok(Decision::Wrong),
                    score => Ok(Decision::Right(score)),
                }
            }
            (End::Stopped, None, _) => Err("it did not end after the solution had".to_owned()),
            (end, None, _) => Err(failure::ending(end)),
        };
        let (verdict, score, message) = match decision {
            Ok(Decision::Right(score)) => (Verdict::AC, score, message.unwrap_or_default()),
            Ok(Decision::Partial(score @ Some(_))) if scoring.objective.is_some() => {
                (Verdict::AC, score, message.unwrap_or_default())
            }
            Ok(Decision::Wrong) => {
                (Verdict::WA, None, message.unwrap_or_else(|| format!("the {role} refused it")))
            }
            Ok(Decision::Partial(score)) => {
                let message = message.unwrap_or_else(|| format!("the {role} gave no figure"));
                (Verdict::WA, score, format!("partial points: {message}"))
            }
            Err(fault) => {
                let detail = message.map(|message| format!(": {message}")).unwrap_or_default();
                (Verdict::JE, None, format!("the {role} failed ({fault}){detail}"))
            }
        };
        Ruling { verdict, message, score }
    }

    fn by_testlib(&self, status: i32, scoring: &Scoring) -> Result<Decision, String> {
        // testlib's `_pc(n)` exits with the status n, so only its message shows that it means partial points.
        if let Some(rest) = self.line_after("partially correct") {
            return Ok(Decision::Partial(leading_number(&rest)));
        }
        match status {
            // A kit's interactor gives its score in this way.
            0 if scoring.objective.is_some() => {
                Ok(Decision::Right(self.line_after("points").as_deref().and_then(leading_number)))
            }
            0 => Ok(Decision::Right(None)),
            1 | 2 | 4 | 8 => Ok(Decision::Wrong),
            TESTLIB_POINTS => {
                let figure = self.line_after("points").or_else(|| self.line_after(""));
                Ok(Decision::Partial(figure.as_deref().and_then(leading_number)))
            }
            42 | 43 => Err(format!("exit status {status} is Kattis's; is `--protocol kattis` missing?")),
            _ => Err(failure::ending(End::Status(status))),
        }
    }

    fn by_kattis(&self, status: i32, scoring: &Scoring) -> Result<Decision, String> {
        match status {
            42 => self.kattis_score(scoring.full_marks).map(Decision::Right),
            43 => Ok(Decision::Wrong),
            0 => Err("exit status 0, where Kattis's protocol takes 42 or 43".to_owned()),
            _ => Err(failure::ending(End::Status(status))),
        }
    }

    fn kattis_score(&self, full_marks: Score) -> Result<Option<Score>, String> {
        let read = |name: &str| {
            let text = excerpt::tail(&self.message_file.with_file_name(name)).ok();
            let number = text.map(|text| leading_number(&String::from_utf8_lossy(&text)));
            number.map(|number| number.ok_or(format!("its {name} holds no number"))).transpose()
        };
        if let Some(score) = read("score.txt")? {
            return Ok(Some(score));
        }
        match read("score_multiplier.txt")? {
            Some(factor) if !(Score::ZERO..=Score::ONE).contains(&factor) => {
                Err(format!("its score_multiplier.txt holds {factor}, which is not from 0 to 1"))
            }
            factor => Ok(factor.map(|factor| full_marks.times(factor))),
        }
    }

    fn all_printed(&self) -> String {
        let mut files = vec![&self.stderr, &self.message_file];
        files.dedup();
        let texts = files.into_iter().map(|file| std::fs::read(file).unwrap_or_default());
        String::from_utf8_lossy(&Vec::from_iter(texts).join(&b'\n')).into_owned()
    }

    /// Finds the first line of standard error that begins with `start`, and returns the text after `start`.
    /// Only the first 100 bytes of each line are read.
    fn line_after(&self, start: &str) -> Option<String> {
        const READ_BYTES: u64 = 100;
        let mut stderr = BufReader::new(File::open(&self.stderr).ok()?);
        let mut line = Vec::new();
        while stderr.by_ref().take(READ_BYTES).read_until(b'\n', &mut line).ok()? > 0 {
            if let Some(rest) = line.strip_prefix(start.as_bytes()) {
                return Some(String::from_utf8_lossy(rest).into_owned());
            }
            if !line.ends_with(b"\n") {
                stderr.skip_until(b'\n').ok()?;
            }
            line.clear();
        }
        None
    }
}

/// What a checker or an interactor decided, with the score if it gave a score.
enum Decision {
    Right(Option<Score>),
    Partial(Option<Score>),
    Wrong,
}

/// The first word as a number, which may be in brackets.
fn leading_number(text: &str) -> Option<Score> {
    Score::parse(text.split_whitespace().next()?.trim_matches(['(', ')']))
}

/// Splits off the arguments after `--`. They are a Kattis validator's flags, which must follow its three
/// paths.
fn split_off_flags(program: &Program) -> (Program, Vec<std::ffi::OsString>) {
    let mut before = program.clone();
    let split =
        before.arguments.iter().position(|argument| argument == "--").unwrap_or(before.arguments.len());
    let flags = before.arguments.split_off(split).into_iter().skip(1).collect();
    (before, flags)
}
