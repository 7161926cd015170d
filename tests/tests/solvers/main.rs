//! The three solvers from the command line: the forms they read, what they refuse, and what they show.

mod errors;
mod forms;
mod maze_layout;
mod maze_paths;
mod shown;

use std::fs;

use assert_cmd::assert::Assert;

/// Runs a command line such as `swim --blocked` on `input`.
fn run(command: &str, input: impl Into<Vec<u8>>) -> Assert {
    let mut words = command.split(' ');
    tests::solver(words.next().expect("a command has a name")).args(words).write_stdin(input).assert()
}

/// The input and the expected output of a case such as `maze/sample`.
fn case(name: &str) -> (String, String) {
    let read =
        |extension| fs::read_to_string(tests::root().join("cases").join(name).with_extension(extension));
    (read("in").expect("the case has an input"), read("out").expect("the case has an output"))
}

fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).expect("a solver prints UTF-8")
}

/// The message with which `command` refuses `input`, which must be all that it prints.
fn refusal(command: &str, input: impl Into<Vec<u8>>) -> String {
    let one_error_line =
        predicates::function::function(|text: &str| text.starts_with("error: ") && text.lines().count() == 1);
    text(&run(command, input).code(2).stdout("").stderr(one_error_line).get_output().stderr).to_owned()
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}
