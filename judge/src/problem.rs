//! One problem: its crate, its settings and its cases.

use crate::cases::{self, Case};
use crate::cleanup::Scratch;
use crate::grade::Toolkit;
use crate::rules::Rules;
use crate::settings::{self, RuleSettings, Settings};
use crate::workspace::Workspace;
use crate::{cargo, kit_process, terminal};
use anyhow::{Context, Result};
use std::path::PathBuf;
use toml_edit::{DocumentMut, Item, TableLike};

#[derive(Clone, Debug)]
pub struct Problem {
    /// The name of its folder.
    pub name: String,
    pub package: String,
    pub folder: PathBuf,
    pub cases_folder: PathBuf,
    pub settings: Settings,
    pub workspace: Workspace,
    /// The example target whose source is `kit.rs`.
    kit_target: Option<String>,
}

impl Problem {
    pub(crate) fn load(workspace: &Workspace, name: &str) -> Result<Self> {
        let folder = workspace.problems_folder().join(name);
        let path = folder.join("Cargo.toml");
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
                cases_folder: workspace.cases_folder().join(name),
                settings: settings.map(Settings::from_toml).transpose()?.unwrap_or_default(),
                workspace: workspace.clone(),
                kit_target: kit_target(&manifest),
                folder: folder.clone(),
            })
        };
        read().with_context(|| terminal::path(&path))
    }

    pub fn manifest(&self) -> PathBuf {
        self.folder.join("Cargo.toml")
    }

    /// Its rules, with `flags` in place of the settings that they name. The kit is built only if it
    /// may hold a checker or an interactor, so a half-written generator never blocks a test.
    pub fn rules(&self, flags: &RuleSettings) -> Result<Rules> {
        let mut rules = Rules::resolve(flags, &self.settings.rules, &self.folder)
            .with_context(|| format!("the rules of {}", self.name))?;
        let source = std::fs::read(self.folder.join("kit.rs")).unwrap_or_default();
        if kit_process::may_judge(&String::from_utf8_lossy(&source)) {
            rules.kit = Some(self.build_kit()?);
        }
        Ok(rules)
    }

    /// Builds `kit.rs` and gives its executable.
    pub fn build_kit(&self) -> Result<PathBuf> {
        let source = self.folder.join("kit.rs");
        anyhow::ensure!(
            source.is_file(),
            "{} is missing; judge/template/kit.rs is one to start from",
            terminal::path(&source)
        );
        let target = self.kit_target.as_deref().with_context(|| {
            let (manifest, name) = (terminal::path(&self.manifest()), &self.name);
            format!("{manifest} does not declare its kit. Add:\n[[example]]\nname = \"{name}-kit\"\npath = \"kit.rs\"")
        })?;
        cargo::build_example(self, target)?
            .with_context(|| format!("{} does not compile", terminal::path(&source)))
    }

    /// Its cases, of which there is at least one.
    pub fn cases(&self, rules: &Rules) -> Result<Vec<Case>> {
        let mut toolkit = Toolkit::new(rules);
        let cases = cases::discover(&self.cases_folder, |group| toolkit.is_interactive(group))?;
        let how = terminal::judge_command(["add", &self.name]);
        anyhow::ensure!(!cases.is_empty(), "{} has no cases; `{how}` adds one", self.name);
        Ok(cases)
    }

    pub fn clear_draft(&self) -> Result<()> {
        self.edit_settings(|settings| {
            settings.remove("draft");
            Ok(())
        })
    }

    /// Changes its `[package.metadata.judge]`, and leaves every other byte of the manifest.
    pub fn edit_settings(&self, edit: impl FnOnce(&mut dyn TableLike) -> Result<()>) -> Result<()> {
        let path = self.manifest();
        let rewrite = || {
            let text = std::fs::read_to_string(&path)?;
            let mut manifest: DocumentMut = text.parse()?;
            edit(settings::table_in(&mut manifest)?)?;
            let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
            let scratch = Scratch::inside(&self.folder)?;
            std::fs::write(
                scratch.join("new"),
                manifest.to_string().replace("\r\n", "\n").replace('\n', line_end),
            )?;
            anyhow::Ok(std::fs::rename(scratch.join("new"), path.canonicalize()?)?)
        };
        rewrite().with_context(|| format!("cannot update {}", terminal::path(&path)))
    }
}

fn kit_target(manifest: &DocumentMut) -> Option<String> {
    let is_kit =
        |example: &&Item| matches!(example.get("path").and_then(Item::as_str), Some("kit.rs" | "./kit.rs"));
    Some(settings::tables(manifest, "example").find(is_kit)?.get("name")?.as_str()?.to_owned())
}
