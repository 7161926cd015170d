//! `judge add`.

use crate::import::sources::{self, is_standard_input};
use crate::import::{Oracle, Request};
use crate::ui::Status;
use crate::workspace::{Problem, Workspace};
use anyhow::Result;
use judge_core::cases::Group;
use std::path::{Path, PathBuf};

/// Add cases to a problem, and judge them
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge add swim --paste                                a page or a judge's report that you have copied
  judge add swim                                        paste a statement, or an input and its answer
  judge add swim statement.txt tests.zip                every case in these
  judge add swim --input big.txt --expected answer.txt  one pair
  judge add swim --input hack.txt --no-answer           an input whose answer is not known
  ./generate | judge add swim --from-brute              one input, answered by the kit's brute force")]
pub struct Args {
    /// The problem [default: the problem whose folder you are in]
    problem: Option<PathBuf>,
    /// A statement, saved page, folder, zip, JSON file or workbook; files such as 1.in and 1.out; or - for standard input
    #[arg(value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    /// Read the clipboard: a page, a judge's report on a submission, or one input
    #[arg(long, conflicts_with_all = ["sources", "input"])]
    paste: bool,
    /// Put the cases in this subfolder
    #[arg(long, value_name = "DIR")]
    group: Option<Group>,
    /// The name for the new case, if only one is added
    #[arg(long)]
    name: Option<String>,
    /// The input of one case [default: standard input]
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// The answer to that input, or - for standard input
    #[arg(long, value_name = "FILE", group = "answer")]
    expected: Option<PathBuf>,
    /// Take a missing answer from the brute force: the one in kit.rs, or solutions/brute.*
    #[arg(long, group = "answer")]
    from_brute: bool,
    /// Take a missing answer from the solution as it is now
    #[arg(long, group = "answer")]
    from_solution: bool,
    /// The answer is not known: store the input alone, and record the output as its snapshot
    #[arg(long, group = "answer")]
    no_answer: bool,
}

pub fn run(mut args: Args) -> Result<Status> {
    let problem = args.take_problem(&Workspace::find()?)?;
    let oracle = args.oracle();
    let Args { sources, paste, group, name, input, expected, .. } = args;
    Request { sources, paste, name, input, expected, oracle, round: Vec::new() }
        .run(&problem, &group.unwrap_or_default())
}

impl Args {
    /// Finds the problem. Inside a problem's folder, the first argument counts as a source if it names a file
    /// and not a problem.
    fn take_problem(&mut self, workspace: &Workspace) -> Result<Problem> {
        let is_source = |word: &mut PathBuf| {
            let is_problem =
                workspace.problem_names().is_ok_and(|all| all.iter().any(|name| word.as_os_str() == &**name))
                    || word.join("Cargo.toml").exists();
            let is_source = word.exists() || is_standard_input(word) || sources::is_web_address(word);
            workspace.current_problem().is_some() && !is_problem && is_source
        };
        self.sources.splice(..0, self.problem.take_if(is_source));
        workspace.problem_or_current(self.problem.as_deref().map(Path::to_string_lossy).as_deref())
    }

    fn oracle(&self) -> Option<Oracle> {
        let flags = [
            (self.from_brute, Oracle::Brute),
            (self.from_solution, Oracle::Solution),
            (self.no_answer, Oracle::Nobody),
        ];
        flags.into_iter().find_map(|(is_given, oracle)| is_given.then_some(oracle))
    }
}
