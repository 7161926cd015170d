//! Helpers with which a check runs its problem.

use assert_cmd::assert::Assert;
use assert_cmd::Command;
use predicates::function::function;
use predicates::str::contains;
use std::io::Write;
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

/// How long a solver may take to refuse an input that does not end.
const PATIENCE: Duration = Duration::from_secs(10);

/// A problem, identified by its name.
pub struct Problem(pub &'static str);

impl Problem {
    pub fn binary(&self) -> PathBuf {
        tests::binary_among(self.0, crate::PROBLEMS)
    }

    /// Runs the solver on `input`, with arguments such as `--size 3x4`.
    pub fn run(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Assert {
        Command::new(self.binary()).args(arguments.split_whitespace()).write_stdin(input).assert()
    }

    /// Runs a command of the tool, such as `stress`, on this problem.
    pub fn judge(&self, command: &str, arguments: &[&str]) -> Assert {
        tests::judge().args([command, self.0]).args(arguments).assert()
    }

    /// The input and the expected output of the case with this name.
    pub fn case(&self, name: &str) -> (String, String) {
        let folder = tests::root().join("cases").join(self.0);
        let read = |extension| std::fs::read_to_string(folder.join(format!("{name}.{extension}")));
        (read("in").expect("the case has an input"), read("out").expect("the case has an output"))
    }

    /// Asserts that the solver refuses `input` with status 2, one line of error and no answer. Returns that
    /// line.
    pub fn refusal(&self, arguments: &str, input: impl Into<Vec<u8>>) -> String {
        let one_error_line = function(|text: &str| text.starts_with("error: ") && text.lines().count() == 1);
        let refused = self.run(arguments, input).code(2).stdout("").stderr(one_error_line);
        text(&refused.get_output().stderr).to_owned()
    }

    /// A text for a snapshot: each input in escaped form, with the solver's error message below it.
    pub fn refusals(&self, inputs: &[&[u8]]) -> String {
        let refusal =
            |&input: &&[u8]| format!("\"{}\"\n    {}", input.escape_ascii(), self.refusal("", input));
        inputs.iter().map(refusal).collect()
    }

    /// A text for a snapshot: each line of arguments, with the solver's error message below it. `input` must
    /// be valid.
    pub fn argument_refusals(&self, lines: &[&str], input: &str) -> String {
        lines.iter().map(|arguments| format!("{arguments}\n    {}", self.refusal(arguments, input))).collect()
    }

    /// Writes `start` and keeps standard input open. Asserts that the solver refuses the input without
    /// waiting for more, and returns the error message.
    pub fn early_refusal(&self, start: &str) -> String {
        let mut solver = std::process::Command::new(self.binary());
        let mut child = solver.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut open_input = child.stdin.take().unwrap();
        // The write is on another thread, because it would block if the solver read nothing.
        let start = start.to_owned();
        let _writer = std::thread::spawn(move || {
            open_input.write_all(start.as_bytes()).ok();
            open_input
        });
        let has_ended = (0..PATIENCE.as_millis()).any(|_| {
            std::thread::sleep(Duration::from_millis(1));
            child.try_wait().unwrap().is_some()
        });
        child.kill().unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(has_ended, "the solver is still waiting for more input");
        let refused = Assert::new(output).code(2);
        text(&refused.get_output().stderr).to_owned()
    }

    /// Asserts that the solver gets a case right, and returns what it printed on standard error and standard
    /// output.
    pub fn transcript(&self, arguments: &str, case: &str) -> String {
        let (input, expected) = self.case(case);
        let run = self.run(arguments, input).success().stdout(expected);
        let (answer, drawing) = (text(&run.get_output().stdout), text(&run.get_output().stderr));
        format!("drawing:\n{drawing}\nanswer:\n{answer}")
    }

    /// Asserts that `--help` and `-h` print the same text, and returns that text.
    pub fn help(&self) -> String {
        let help = text(&self.run("--help", "").success().stderr("").get_output().stdout).to_owned();
        self.run("-h", "").success().stdout(help.clone());
        help
    }

    /// Asserts that the solver agrees with its brute force on 400 inputs from a fixed seed.
    pub fn agrees_with_its_brute_force(&self, arguments: &[&str]) {
        let flags = [&["--seed", "1", "--runs", "400", "--no-save", "--json"], arguments].concat();
        self.judge("stress", &flags).success().stdout(contains(r#""judged_runs":400"#));
    }
}

pub fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).expect("a solver prints UTF-8")
}
