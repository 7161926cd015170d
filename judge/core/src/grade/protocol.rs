//! Calls a checker or an interactor in the way of its protocol, and gives its ruling.

use super::decision::{self, Decision, TESTLIB_POINTS};
use super::outcome::Ruling;
use super::{ahc, failure, testing_tool, Grader, Verdict};
use crate::cases::Case;
use crate::excerpt;
use crate::process::{End, Launch, Limits, Program, Run};
use crate::score::Score;
use anyhow::Result;
use judge_rules::{Objective, Protocol, INPUT, USUAL_SCORE_LINE};
use std::path::{Path, PathBuf};

/// The folder that AHC's tools run in, where `vis` leaves its picture.
pub const AHC_FOLDER: &str = "ahc";

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Checker,
    Interactor,
    /// An interactor that starts the solution itself.
    Host,
}

/// One call of a checker or an interactor.
pub struct Call {
    role: Role,
    protocol: Protocol,
    limits: Limits,
    stderr: PathBuf,
    message_file: PathBuf,
    result_line: Option<String>,
    objective: Option<Objective>,
    full_marks: Score,
}

impl Grader<'_> {
    /// An interactor writes `output`, and a checker reads it.
    pub(super) fn prepare_call(
        &self,
        role: Role,
        program: &Program,
        protocol: Protocol,
        case: &Case,
        output: &Path,
    ) -> Result<(Call, Launch)> {
        let (runner, input, answer) = (&self.runner, case.input.as_path(), &self.answer_file(case)?);
        let stderr = runner.file("judge.stderr");
        let stdout = if role == Role::Host { output.to_owned() } else { runner.file("judge.stdout") };
        let program = match protocol {
            Protocol::Ahc => program.clone().moved_to(runner.fresh_folder(AHC_FOLDER)?),
            _ => program.clone(),
        };
        let names_input = role != Role::Checker && program.mentions(INPUT);
        let program = if names_input { program.filled(INPUT, input) } else { program };
        let (program, stdin, message_file) = match (protocol, role) {
            // A tester's standard output repeats the solution's, so no score is taken from there.
            (Protocol::Ahc, Role::Host) => (program, (!names_input).then_some(input), stderr.clone()),
            (_, Role::Host) => (program, (!names_input).then_some(input), stdout.clone()),
            (Protocol::Ahc, _) => (program.with_arguments([input, output]), None, stdout.clone()),
            (Protocol::Testlib, _) if names_input => (program, None, stderr.clone()),
            (Protocol::Testlib, _) => (program.with_arguments([input, output, answer]), None, stderr.clone()),
            (Protocol::Kattis, _) => {
                let feedback = runner.fresh_folder("feedback")?;
                let (before, flags) = split_off_flags(&program);
                let program =
                    before.with_arguments([input, answer, &feedback.join("")]).with_arguments(flags);
                (program, Some(output), feedback.join("judgemessage.txt"))
            }
        };
        let mut limits = Limits::TOOLS;
        if role != Role::Checker {
            limits.time += self.setup.limits.time;
        }
        if role == Role::Host {
            limits.memory += self.setup.limits.memory;
        }
        let stdin = stdin.map(Path::to_owned);
        let launch = Launch { stdin, stdout, stderr: stderr.clone(), ..Launch::of_tool(program, limits) };
        let (objective, result_line) = (self.setup.rules.objective, self.setup.rules.result_line.clone());
        let full_marks = self.setup.points.full_marks(case.group()).unwrap_or(Score::ONE);
        Ok((
            Call { role, protocol, limits, stderr, message_file, result_line, objective, full_marks },
            launch,
        ))
    }
}

impl Call {
    pub fn accepting_statuses(&self) -> Vec<i32> {
        match self.protocol {
            Protocol::Testlib if self.objective.is_some() => vec![0, TESTLIB_POINTS],
            Protocol::Testlib | Protocol::Ahc => vec![0],
            Protocol::Kattis => vec![42],
        }
    }

    pub fn ruling(&self, run: &Run) -> Ruling {
        let said = |file: &Path| excerpt::as_one_line(&excerpt::tail(file).unwrap_or_default());
        let mut message = [&self.message_file, &self.stderr]
            .into_iter()
            .map(|file| said(file))
            .find(|text| !text.is_empty());
        let role = if self.role == Role::Checker { "checker" } else { "interactor" };
        let mut crash = None;
        let decision = match (run.end, run.exceeded, self.protocol) {
            (_, Some(_), _) => {
                Err(failure::failure(run, &self.limits, "").map(|it| it.1).unwrap_or_default())
            }
            (End::Status(status), None, Protocol::Testlib) if self.role == Role::Host => {
                let (stdout, stderr) = (&text_of(&self.message_file), &text_of(&self.stderr));
                let report =
                    testing_tool::Report { stdout, stderr, result_line: self.result_line.as_deref() };
                message = Some(report.message()).filter(|text| !text.is_empty());
                report.decision(status, self.objective)
            }
            (End::Status(status), None, Protocol::Testlib) => {
                decision::by_testlib(status, &self.all_printed(), self.objective)
            }
            (End::Status(status), None, Protocol::Kattis) => {
                decision::by_kattis(status, &self.message_file.with_file_name(""), self.full_marks)
            }
            (End::Status(status), None, Protocol::Ahc) => {
                let printed = self.all_printed();
                let report =
                    ahc::Report::new(&printed, self.result_line.as_deref().unwrap_or(USUAL_SCORE_LINE));
                (message, crash) = (Some(report.message()).filter(|text| !text.is_empty()), report.crash());
                report.decision(status, self.objective)
            }
            (End::Stopped, None, _) => Err("it did not end after the solution had".to_owned()),
            (end, None, _) => Err(failure::ending(end)),
        };
        let (verdict, score, message) = match decision {
            Ok(Decision::Right(score)) => (Verdict::AC, score, message.unwrap_or_default()),
            Ok(Decision::Partial(None)) if self.objective.is_some() => {
                (Verdict::JE, None, format!("the {role} gave points, and did not say how many"))
            }
            Ok(Decision::Partial(score)) if self.objective.is_some() => {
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
        Ruling { verdict, message, score, crash: crash.filter(|_| verdict == Verdict::JE) }
    }

    fn all_printed(&self) -> String {
        let mut files = vec![&self.stderr, &self.message_file];
        files.dedup();
        Vec::from_iter(files.into_iter().map(|file| text_of(file))).join("\n")
    }
}

fn text_of(file: &Path) -> String {
    String::from_utf8_lossy(&std::fs::read(file).unwrap_or_default()).into_owned()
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
