//! How testlib's and Kattis's checkers and interactors are called, and what their endings mean.

use super::{failure, Verdict};
use crate::excerpt;
use crate::kit_process::PATIENCE;
use crate::process::{End, Launch, Limits, Program, Run, Runner, MIB};
use crate::rules::Protocol;
use anyhow::Result;
use std::path::{Path, PathBuf};

const LIMITS: Limits = Limits { time: PATIENCE, memory: 2048 * MIB, stack: 256 * MIB, output: 1024 * MIB };

/// WA or JE with the reason, or `None` if it accepts.
pub type Refusal = Option<(Verdict, String)>;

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
    /// `waiting` is how long it may have to wait for a solution.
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
        let (program, stdin, message_file) = match protocol {
            Protocol::Testlib => (program.with_arguments([input, output, answer]), None, stderr.clone()),
            Protocol::Kattis => {
                let feedback = runner.fresh_folder("feedback")?;
                let (before, flags) = split_off_flags(program);
                let program =
                    before.with_arguments([input, answer, &feedback.join("")]).with_arguments(flags);
                (program, Some(output.to_owned()), feedback.join("judgemessage.txt"))
            }
        };
        let limits = Limits { time: LIMITS.time + waiting, ..LIMITS };
        let stdout = runner.file("judge.stdout");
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

    pub fn accepting_status(&self) -> i32 {
        match self.protocol {
            Protocol::Testlib => 0,
            Protocol::Kattis => 42,
        }
    }

    pub fn refusal(&self, run: &Run) -> Refusal {
        let said = |file: &Path| excerpt::as_one_line(&excerpt::tail(file).unwrap_or_default());
        let message = [&self.message_file, &self.stderr]
            .into_iter()
            .map(|file| said(file))
            .find(|text| !text.is_empty());
        let role = self.role;
        let wrong = |default: &str| message.clone().unwrap_or_else(|| format!("the {role} {default}"));
        let fault = match (self.protocol, run.end) {
            _ if run.exceeded.is_some() => failure::failure(run, &self.limits, "").unwrap_or_default().1,
            (_, End::Status(status)) if status == self.accepting_status() => return None,
            (Protocol::Testlib, End::Status(1 | 2)) | (Protocol::Kattis, End::Status(43)) => {
                return Some((Verdict::WA, wrong("refused it")));
            }
            (Protocol::Testlib, End::Status(7)) => {
                return Some((Verdict::WA, format!("partial points: {}", wrong("gave no figure"))));
            }
            (Protocol::Testlib, End::Status(status @ (42 | 43))) => {
                format!("exit status {status} is Kattis's; is `--protocol kattis` missing?")
            }
            (Protocol::Kattis, End::Status(0)) => {
                "exit status 0, where Kattis's protocol takes 42 or 43".to_owned()
            }
            (_, End::Stopped) => "it did not end after the solution had".to_owned(),
            (_, end) => failure::ending(end),
        };
        let detail = message.map(|message| format!(": {message}")).unwrap_or_default();
        Some((Verdict::JE, format!("the {role} failed ({fault}){detail}")))
    }
}

/// A Kattis validator's flags follow its three paths. In the command they follow a `--`.
fn split_off_flags(program: &Program) -> (Program, Vec<std::ffi::OsString>) {
    let mut before = program.clone();
    let split =
        before.arguments.iter().position(|argument| argument == "--").unwrap_or(before.arguments.len());
    let flags = before.arguments.split_off(split).into_iter().skip(1).collect();
    (before, flags)
}
