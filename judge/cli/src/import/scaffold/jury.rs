//! Turns a package's checker, interactor and solutions into a problem's files and settings. This happens only
//! with `--trust`.

use crate::import::portable;
use crate::ui::terminal;
use crate::workspace::settings::{Expected, Settings};
use crate::workspace::starter_files::Files;
use crate::workspace::{Languages, Workspace};
use anyhow::{ensure, Result};
use judge_core::cases::first_free;
use judge_core::show;
use judge_formats::jury::{Folder, Jury, Program};
use judge_rules::{Protocol, SOLUTION, USUAL_SCORE_LINE};
use std::path::Path;

/// Where the checker and the interactor go.
const TOOLS: &str = "jury";
/// Where a contest's own Cargo package goes.
pub(super) const TOOLS_PACKAGE: &str = "tools";
const SOLUTIONS: &str = "solutions";

pub struct Programs {
    pub(super) files: Files,
    pub(super) settings: Settings,
    /// A list of what was copied, for the user.
    pub(super) summary: String,
}

impl Programs {
    pub fn new(workspace: &Workspace, jury: &Jury) -> Result<Self> {
        jury.notes.iter().for_each(terminal::remark);
        ensure!(
            !jury.is_empty(),
            "--trust would have no effect: the source has no checker, interactor or solution"
        );
        if jury.protocol == Protocol::Ahc {
            return Self::of_cargo_package(jury);
        }
        let (languages, mut settings) = (Languages::of(Some(workspace))?, Settings::default());
        let is_known = |name: &str| languages.of_file(Path::new(name)).is_some();

        let (mut tools, mut brought) = (Folder::new(jury), Vec::new());
        let roles = [
            ("checker", &jury.checker, &mut settings.rules.checker),
            ("interactor", &jury.interactor, &mut settings.rules.interactor),
        ];
        for (role, program, command) in roles {
            let Some(program) = program else { continue };
            let name = format!("{role}.{}", extension(jury, program));
            tools.add(program, &name)?;
            let path = format!("{TOOLS}/{name}");
            let separator = (!jury.flags.is_empty()).then_some("--");
            let words = [&*path].into_iter().chain(separator).chain(jury.flags.iter().map(String::as_str));
            *command = Some(shlex::try_join(words)?);
            if !is_known(&name) {
                terminal::remark(format!(
                    "{path} is in no known language: add its language, or the {role} cannot run"
                ));
            }
            brought.push(path.clone());
        }
        if !brought.is_empty() && jury.protocol == Protocol::Kattis {
            settings.rules.protocol = Some(Protocol::Kattis);
        }

        let (mut solutions, mut names) = (Folder::new(jury), Vec::<String>::new());
        for solution in &jury.solutions {
            let name = free_name(jury, &solution.program, &names);
            solutions.add(&solution.program, &name)?;
            let expected = solution.expected;
            if !is_known(&name) {
                terminal::remark(format!(
                    "{SOLUTIONS}/{name} is in no known language, so it is not judged until you add that language"
                ));
            }
            if expected != Expected::AC {
                settings.expect.insert(name.clone(), expected);
            }
            names.push(name);
        }
        brought.extend(
            (!names.is_empty()).then(|| format!("{} in {SOLUTIONS}/", show::count(names.len(), "solution"))),
        );

        let placed = |(folder, programs): (&'static str, Folder)| {
            programs.files.into_iter().map(move |(name, bytes)| (Path::new(folder).join(name), bytes))
        };
        let files = [(TOOLS, tools), (SOLUTIONS, solutions)].into_iter().flat_map(placed).collect();
        Ok(Self { files, settings, summary: brought.join(", ") })
    }

    fn of_cargo_package(jury: &Jury) -> Result<Self> {
        let (mut package, mut settings) = (Folder::new(jury), Settings::default());
        package.add_all()?;
        ensure!(
            package.files.contains_key("Cargo.toml"),
            "the tools have no Cargo.toml, so they cannot be built"
        );
        let path = |program: &Option<Program>| Some(format!("{TOOLS_PACKAGE}/{}", program.as_ref()?.path));
        settings.rules.checker = path(&jury.checker);
        settings.rules.interactor = path(&jury.interactor).map(|tester| format!("{tester} {SOLUTION}"));
        settings.rules.result_line = Some(jury.result_line.as_deref().unwrap_or(USUAL_SCORE_LINE).to_owned());
        let files =
            package.files.into_iter().map(|(name, bytes)| (Path::new(TOOLS_PACKAGE).join(name), bytes));
        Ok(Self {
            files: files.collect(),
            settings,
            summary: format!("the official tools, in {TOOLS_PACKAGE}/"),
        })
    }
}

/// Tells the user about the source's programs that were not copied, and how to copy them.
pub fn offer(jury: &Jury) {
    let parts = [
        jury.checker.as_ref().map(|_| "a checker".to_owned()),
        jury.interactor.as_ref().map(|_| "an interactor".to_owned()),
        (!jury.solutions.is_empty()).then(|| show::count(jury.solutions.len(), "solution")),
    ];
    if !jury.is_empty() {
        let held = Vec::from_iter(parts.into_iter().flatten()).join(", ");
        terminal::remark(format!(
            "the source has programs ({held}), which were left out: `judge new --trust` brings them, to be compiled and run on this machine"
        ));
    }
}

/// The program's extension, as the table of languages spells it.
fn extension(jury: &Jury, program: &Program) -> String {
    match program.stem_and_extension().1 {
        "C" | "c++" => "cpp".to_owned(),
        "py" if jury.asks_for_python_2(program) => "py2".to_owned(),
        "py3" => "py".to_owned(),
        other => portable::name(&other.to_lowercase()),
    }
}

/// The program's file name. If that name is taken, a number is added.
fn free_name(jury: &Jury, program: &Program, taken: &[String]) -> String {
    let (stem, extension) = (portable::name(program.stem_and_extension().0), extension(jury, program));
    let is_taken =
        |stem: &str| taken.iter().any(|it| it.eq_ignore_ascii_case(&format!("{stem}.{extension}")));
    format!("{}.{extension}", first_free(&stem, |stem| !is_taken(stem)))
}
