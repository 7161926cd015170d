//! Chooses the generator and the brute force. A flag has priority, then a function that is written in the kit, then
//! the files `gen.*` and `solutions/brute.*`, and then the problem's format.

use crate::build;
use crate::ui::{report, terminal};
use crate::workspace::input::State;
use crate::workspace::Problem;
use anyhow::{bail, Context, Result};
use judge_core::cases::Group;
use judge_core::grade::Toolkit;
use judge_core::process::Program;
use judge_core::setup::Setup;
use judge_core::show;
use judge_core::stress::{self, Generator, Helper, Recipe, Written};
use judge_input::FILE_NAME;
use judge_rules::Rules;
use std::path::Path;

/// One input, from the generator that a stress test would use.
pub fn one_input(problem: &Problem, recipe: &Recipe) -> Result<Vec<u8>> {
    let (mut setup, group) = (build::unbuilt_setup(problem, &Rules::default())?, Group::default());
    let written = ask_kit(problem, &mut setup, &group)?;
    let generator = generator(problem, &setup, &written)?;
    let generated = generator.start(&group)?.input(recipe, &mut Toolkit::new(&setup))?;
    Ok(generated.input)
}

/// Builds the problem's kit, unless the `setup` has it already.
pub(super) fn ask_kit(problem: &Problem, setup: &mut Setup, group: &Group) -> Result<Written> {
    if setup.kit.is_none() && problem.kit().exists() {
        setup.kit = Some(build::kit(problem)?);
    }
    stress::written_in_kit(setup, group)
}

/// The generator of a flag. A file is looked for in the current folder, and then in the problem's folder.
pub(super) fn named_generator(line: &str, problem: &Problem, setup: &Setup) -> Result<Generator> {
    let is_the_problems = !Path::new(line).exists() && problem.folder.join(line).is_file();
    let command = Program::parse(line, if is_the_problems { &problem.folder } else { Path::new(".") });
    program(command.context("--generator")?, problem, setup)
}

pub(super) fn generator(problem: &Problem, setup: &Setup, written: &Written) -> Result<Generator> {
    match problem.generator()?.filter(|file| is_used("generator", file, written.has_generator)) {
        Some(file) => program(Program::from_words([file], &problem.folder)?, problem, setup),
        None if written.has_generator => Ok(Generator::Kit),
        None => from_format(problem, setup, written),
    }
}

pub(super) fn from_format(problem: &Problem, setup: &Setup, written: &Written) -> Result<Generator> {
    let Some(format) = setup.format.clone() else {
        bail!(
            "{} has no generator yet: add its page, or write its {FILE_NAME} as docs/input-format.md shows. \
             A generator in its kit.rs, or a gen.py or gen.cpp, works too",
            problem.name
        );
    };
    let (trust, file) = (problem.trust_in(Some(&format))?, show::path(&problem.format_file()));
    match trust.state {
        State::Complete => {}
        State::Partial => {
            terminal::remark(format!("{file} is partial, so its inputs may be invalid"));
            terminal::note(report::section("what it leaves open", &trust.doubts).trim_end());
        }
        State::None => bail!("{file} does not read the examples:\n{}", trust.doubts.join("\n")),
    }
    let brute_reach = written.brute_reach.unwrap_or(usize::MAX);
    Ok(Generator::Format { format, brute_reach, is_sound: trust.state == State::Complete })
}

fn program(command: Program, problem: &Problem, setup: &Setup) -> Result<Generator> {
    Ok(Generator::Program(Box::new(Helper::generator(build::helper(command, Some(problem))?, setup))))
}

/// Returns whether `file` is used, and tells the user. The kit's own function has priority.
pub(super) fn is_used(role: &str, file: &Path, kit_has_one: bool) -> bool {
    let file = show::path(file);
    terminal::note(match kit_has_one {
        true => format!("the {role} is the one in kit.rs, not {file}"),
        false => format!("the {role} is {file}"),
    });
    !kit_has_one
}
