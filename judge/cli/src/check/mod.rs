//! The workspace's own tests: which there are, and building and running them.
//!
//! `cargo test --workspace` runs the same tests. It also builds every draft, links an empty test program
//! for every problem, and trusts modification times.

mod programs;
mod tally;

pub use tally::Tally;

use crate::workspace::{Problem, Workspace};
use crate::{build, terminal};
use anyhow::{ensure, Result};
use judge_cargo::{Artifact, Package};
use judge_core::show;
use std::path::Path;
use walkdir::WalkDir;

/// The program that holds a test for each case, and the package that holds the problems' checks.
const CASE_TESTS: &str = "case-tests";
const CHECKS: &str = "checks";

pub struct Plan<'a> {
    workspace: &'a Workspace,
    only: Option<Problem>,
    arguments: Vec<String>,
    packages: Vec<Package>,
    pub drafts: Vec<String>,
}

impl<'a> Plan<'a> {
    /// For `only` one problem, or for all that is not a draft. `arguments` go to each test program.
    pub fn new(workspace: &'a Workspace, only: Option<Problem>, arguments: Vec<String>) -> Result<Self> {
        let mut packages = judge_cargo::metadata(&workspace.manifest())?.packages;
        ensure!(
            packages.iter().any(has_case_tests),
            "this workspace has no `{CASE_TESTS}` in tests/; `judge upgrade` says where a copy is"
        );
        let mut drafts = workspace.problem_names()?;
        // The case tests report a problem whose settings cannot be read.
        drafts.retain(|name| {
            only.is_none() && Problem::load(workspace, name).is_ok_and(|it| it.settings.draft)
        });
        packages.retain(|package| match (problem_of(package), &only) {
            (Some(name), Some(only)) => name == only.name && has_tests(package),
            (Some(name), None) => !drafts.iter().any(|draft| draft == name) && has_tests(package),
            (None, Some(_)) => has_case_tests(package) || package.name == CHECKS,
            (None, None) => package.name != "kit" && package.targets.iter().any(|it| it.test || it.doctest),
        });
        Ok(Self { workspace, only, arguments, packages, drafts })
    }

    /// The results by part, the cases first. Failures are printed as they are found.
    pub fn run(&self) -> Result<Vec<(String, Tally)>> {
        let mut parts: Vec<(String, Tally)> = Vec::new();
        let mut add = |part: &str, tally| match parts.iter_mut().find(|(name, _)| name == part) {
            Some((_, sum)) => *sum += tally,
            None => parts.push((part.to_owned(), tally)),
        };
        let (artifacts, broken) = self.build()?;
        let mut programs: Vec<&Artifact> = artifacts.iter().filter(|it| it.profile.test).collect();
        programs.retain(|it| {
            self.only.is_none() || it.target.name == CASE_TESTS || !has_case_tests(self.package(it))
        });
        programs.sort_by_key(|it| (it.target.name != CASE_TESTS, &it.package_id, &it.target.name));
        for program in &programs {
            let part =
                if program.target.name == CASE_TESTS { "cases" } else { part_of(self.package(program)) };
            add(part, self.run_program(program, &artifacts)?);
        }
        for package in &broken {
            terminal::error(&anyhow::anyhow!("the tests of `{}` do not compile", package.name));
            add(part_of(package), Tally::ONE_FAILURE);
        }
        if broken.is_empty()
            && self.packages.iter().flat_map(|it| &it.targets).any(|it| it.doctest && it.is_lib())
        {
            add("documentation", self.run_documentation(&programs)?);
        }
        parts.retain(|(name, tally)| name == "cases" || *tally != Tally::default());
        Ok(parts)
    }

    /// What was built, and the packages that do not compile.
    fn build(&self) -> Result<(Vec<Artifact>, Vec<&Package>)> {
        let mut builder = build::builder(self.workspace, "test")?;
        builder.environment = vec![("JUDGE_PROBLEM", self.only_name().into())];
        let spinner = terminal::spinner("building");
        let mut build = |packages: &[&Package]| {
            let has_library = packages.iter().flat_map(|it| &it.targets).any(|target| target.is_lib());
            let mut arguments = package_flags(packages.iter().copied());
            arguments.extend(
                ["--bins", "--tests"].into_iter().chain(has_library.then_some("--lib")).map(String::from),
            );
            builder.build(&arguments, |artifact| spinner.set_message(show::printable(&artifact.target.name)))
        };
        let together = build(&Vec::from_iter(&self.packages))?;
        if together.success {
            return Ok((together.artifacts, Vec::new()));
        }
        spinner.suspend(|| terminal::note(together.errors().trim_end()));
        let (mut sound, mut broken) = (Vec::new(), Vec::new());
        for package in &self.packages {
            if build(&[package])?.success { &mut sound } else { &mut broken }.push(package);
        }
        let rest = if sound.is_empty() { None } else { Some(build(&sound)?) };
        ensure!(
            !broken.is_empty() && rest.as_ref().is_none_or(|rest| rest.success),
            "the tests do not compile together"
        );
        Ok((rest.map(|rest| rest.artifacts).unwrap_or_default(), broken))
    }

    fn package(&self, program: &Artifact) -> &Package {
        self.packages
            .iter()
            .find(|it| it.id == program.package_id)
            .expect("only these packages' tests are built")
    }

    fn only_name(&self) -> &str {
        self.only.as_ref().map_or("", |problem| &problem.name)
    }
}

fn package_flags<'a>(packages: impl Iterator<Item = &'a Package>) -> Vec<String> {
    packages.map(|package| format!("--package={}", package.id)).collect()
}

fn folder_of(package: &Package) -> &Path {
    package.manifest_path.as_std_path().parent().expect("a manifest is in a folder")
}

fn problem_of(package: &Package) -> Option<&str> {
    let folder = folder_of(package);
    folder
        .file_name()?
        .to_str()
        .filter(|_| folder.parent().is_some_and(|parent| parent.ends_with("problems")))
}

fn part_of(package: &Package) -> &str {
    if problem_of(package).is_some() {
        "problems' own tests"
    } else {
        &package.name
    }
}

fn has_case_tests(package: &Package) -> bool {
    package.targets.iter().any(|target| target.name == CASE_TESTS)
}

/// Whether a problem's package may hold a test. Most do not, and are spared a second build.
fn has_tests(package: &Package) -> bool {
    let sources = WalkDir::new(folder_of(package).join("src")).follow_links(true).into_iter().flatten();
    let mut texts = sources.filter_map(|file| std::fs::read_to_string(file.path()).ok());
    let signs = ["#[test", "test]", "rstest", "#[path"];
    package.targets.iter().any(|target| target.test && !target.is_bin())
        || texts.any(|text| signs.iter().any(|sign| text.contains(sign)))
}
