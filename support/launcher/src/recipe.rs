//! Runs one line of a `just` recipe without a shell.

use std::ffi::OsString;
use std::process::{exit, Command};

/// `arguments` holds the line, then the recipe's name, then the recipe's own arguments. A line that needs
/// more than plain words and `"$@"`, such as a line with a pipe, is passed to `sh`.
pub fn command(arguments: &[OsString]) -> Command {
    let line = arguments.first().and_then(|line| line.to_str()).unwrap_or_default();
    let is_plain = |word: &str| word.chars().all(|it| it.is_alphanumeric() || "-_=./:,+".contains(it));
    let mut words: Vec<OsString> = Vec::new();
    for word in line.split_whitespace() {
        match word {
            "\"$@\"" => words.extend(arguments.iter().skip(2).cloned()),
            _ if is_plain(word) && !(words.is_empty() && word.contains('=')) => words.push(word.into()),
            _ => return with(Command::new("sh"), &[&["-cu".into()], arguments].concat()),
        }
    }
    match &words[..] {
        [cargo, judge, rest @ ..] if cargo == "cargo" && judge == "judge" => {
            with(judge_launcher::judge(), rest)
        }
        [echo, rest @ ..] if echo == "echo" => {
            println!("{}", rest.join(" ".as_ref()).display());
            exit(0)
        }
        [program, rest @ ..] => with(Command::new(program), rest),
        [] => exit(0),
    }
}

pub fn with(mut command: Command, arguments: &[OsString]) -> Command {
    command.args(arguments);
    command
}
