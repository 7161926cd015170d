//! One problem: its crate, its settings and its cases.

use super::{contest, Workspace};
use crate::ui::terminal;
use crate::workspace::settings::{self, Settings};
use anyhow::{bail, ensure, Context, Result};
use judge_core::cases::{Case, Found};
use judge_core::grade::Toolkit;
use judge_core::setup::Setup;
use judge_core::show;
use std::collections::BTreeSet;
use std::path::PathBuf;
use toml_edit::{DocumentMut, Item, TableLike};

#[derive(Clone, Debug)]
pub struct Problem {
    /// The name of its folder.
    pub name: String,
    pub package: String,
    /// Its package's description.
    pub title: Option<String>,
    pub folder: PathBuf,
    pub cases_folder: PathBuf,
    pub settings: Settings,
    pub workspace: Workspace,
    /// The example target whose source is `kit.rs`.
    pub kit_target: Option<String>,
    /// Whether `src/main.rs` is written for LeetCode, and a driver supplies its `main`.
    pub has_driver: bool,
    /// The binary target that is the solution, if the manifest shows which target that is.
    pub binary: Option<String>,
}

impl Problem {
    pub fn load(workspace: &Workspace, name: &str) -> Result<Self> {
        let folder = workspace.folder_of("problems", name);
        let path = folder.join("Cargo.toml");
        ensure!(workspace.has_manifest(name), workspace.lacks_manifest(name));
        let read = || {
            let manifest: DocumentMut = std::fs::read_to_string(&path)?.parse()?;
            let package = manifest.get("package").context("it has no [package]")?;
            let settings = package.get("metadata").and_then(|metadata| metadata.get("judge"));
            anyhow::Ok(Self {
                name: name.to_owned(),
                package: package
                    .get("name")
                    .and_then(Item::as_str)
                    .context("its package has no name")?
                    .to_owned(),
                title: package.get("description").and_then(Item::as_str).map(String::from),
                cases_folder: workspace.folder_of("cases", name),
                settings: settings.map(Settings::from_toml).transpose()?.unwrap_or_default(),
                workspace: workspace.clone(),
                kit_target: kit_target(&manifest),
                binary: binary(&manifest, name),
                has_driver: manifest.get("dependencies").is_some_and(|it| it.get("leetcode-main").is_some()),
                folder: folder.clone(),
            })
        };
        read().with_context(|| show::path(&path))
    }

    pub fn manifest(&self) -> PathBuf {
        self.folder.join("Cargo.toml")
    }

    /// The contest that the problem's settings name, or else its URL, or else its folder's name.
    pub fn contest(&self) -> Option<String> {
        self.stated_contest().or_else(|| Some(self.workspace.name_pattern().split(&self.name)?.0))
    }

    pub fn stated_contest(&self) -> Option<String> {
        self.settings.contest.clone().or_else(|| Some(contest::of_url(self.settings.url.as_deref()?)?.0))
    }

    /// The problem's letter in its contest, in lower case.
    pub fn index(&self) -> Option<String> {
        let in_name = || Some(self.name.strip_prefix(&self.contest()?)?.strip_prefix(['-', '_'])?.to_owned());
        let by_pattern = || {
            Some(self.workspace.name_pattern().split(&self.name)?)
                .filter(|it| Some(&it.0) == self.contest().as_ref())
        };
        let told = self.settings.index.clone().or_else(in_name).or_else(|| Some(by_pattern()?.1));
        let told = told.map(|index| index.to_lowercase());
        told.or_else(|| contest::index_of(self.title.as_deref(), self.settings.url.as_deref()))
    }

    pub fn kit(&self) -> PathBuf {
        self.folder.join("kit.rs")
    }

    pub fn has_case_files(&self) -> bool {
        self.cases_folder.read_dir().is_ok_and(|mut files| files.next().is_some())
    }

    /// Everything in the problem's folder of cases.
    pub fn found_cases(&self, setup: &Setup) -> Result<Found> {
        let found = Toolkit::new(setup).discover(&self.cases_folder)?;
        if found.cases.is_empty() && found.invalid.is_empty() {
            found.require_valid()?;
            bail!("{} has no cases; `{}` adds one", self.name, terminal::judge_command(["add", &self.name]));
        }
        Ok(found)
    }

    /// The problem's cases. It is an error if there are none, or if an input or an answer has no partner.
    pub fn cases(&self, setup: &Setup) -> Result<Vec<Case>> {
        let found = self.found_cases(setup)?;
        found.require_valid().map(|()| found.cases)
    }

    /// The cases that `just test` leaves out. A solution to a scored problem uses all of its time on every case.
    pub fn slow_cases(&self) -> Result<BTreeSet<String>> {
        const QUICK_CASES: usize = 3;
        if !self.settings.rules.is_scored() {
            return Ok(BTreeSet::new());
        }
        Ok(judge_core::cases::names(&self.cases_folder)?.0.into_iter().skip(QUICK_CASES).collect())
    }

    /// The case or the generated input that has failed last, if its file is still there.
    pub fn last_failure(&self) -> Option<Case> {
        let (name, input): (String, PathBuf) =
            serde_json::from_slice(&std::fs::read(self.last_failure_file()).ok()?).ok()?;
        Case::new(&self.cases_folder, name, input, None).ok().filter(|case| case.input.is_file())
    }

    /// An error is harmless, because `judge debug` then takes the first case.
    pub fn record_failure(&self, case: &Case) {
        let record = serde_json::to_vec(&(&case.name, super::real_path(&case.input))).unwrap_or_default();
        judge_core::cleanup::write_whole(&self.last_failure_file(), &record).ok();
    }

    fn last_failure_file(&self) -> PathBuf {
        self.workspace.tool_folder().join("last-failures").join(&self.name)
    }

    /// The manifest's text, to see whether it has changed. A bundle clears the draft flag, which affects no verdict.
    pub fn manifest_without_draft(&self) -> Option<String> {
        let mut manifest = std::fs::read_to_string(self.manifest()).ok()?.parse().ok()?;
        settings::table_in(&mut manifest).ok()?.remove("draft");
        Some(manifest.to_string().replace("\r\n", "\n"))
    }

    pub fn clear_draft(&self) -> Result<()> {
        self.edit_settings(|settings| {
            settings.remove("draft");
            Ok(())
        })
    }

    /// Changes `[package.metadata.judge]`, and leaves the rest of the manifest unchanged.
    pub fn edit_settings(&self, edit: impl FnOnce(&mut dyn TableLike) -> Result<()>) -> Result<()> {
        self.edit_manifest(|manifest| edit(settings::table_in(manifest)?))
    }

    pub fn edit_manifest(&self, edit: impl FnOnce(&mut DocumentMut) -> Result<()>) -> Result<()> {
        super::manifest::edit(&self.manifest(), edit).map(drop)
    }
}

fn kit_target(manifest: &DocumentMut) -> Option<String> {
    let is_kit =
        |example: &&Item| matches!(example.get("path").and_then(Item::as_str), Some("kit.rs" | "./kit.rs"));
    Some(settings::tables(manifest, "example").find(is_kit)?.get("name")?.as_str()?.to_owned())
}

/// The binary that has the problem's name, or else the binary whose source is `src/main.rs`.
fn binary(manifest: &DocumentMut, problem: &str) -> Option<String> {
    let declared = |key, value| {
        settings::tables(manifest, "bin").find(|binary| binary.get(key).and_then(Item::as_str) == Some(value))
    };
    let package = manifest.get("package").filter(|_| manifest.get("bin").is_none());
    let named = declared("name", problem).or(declared("path", "src/main.rs")).or(package)?;
    Some(named.get("name")?.as_str()?.to_owned())
}
