//! The files that a problem starts with: the workspace's `judge/template`, or else the copy built in.

use super::{manifest, names, Identity};
use crate::terminal;
use crate::workspace::Workspace;
use anyhow::{Context, Result};
use include_dir::{include_dir, Dir, DirEntry};
use judge_formats::Rules;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/template");

/// Under its real name, Cargo would take the template for a package.
const MANIFEST: &str = "Cargo.toml.in";
/// Its files replace the others in an interactive problem.
const INTERACTIVE: &str = "interactive";

/// By relative path.
pub(super) type Files = BTreeMap<PathBuf, Vec<u8>>;

/// The template's files, filled in for one problem.
pub(super) fn render(workspace: &Workspace, name: &str, identity: &Identity, rules: &Rules) -> Result<Files> {
    let folder = workspace.root().join("judge/template");
    let files = if folder.is_dir() { read(&folder)? } else { built_in(&BUILT_IN) };
    let mut files = choose_variant(files, rules.interactive);
    for (path, bytes) in &mut files {
        if let Ok(text) = std::str::from_utf8(bytes) {
            *bytes = fill(text, &placeholders(path, name, identity)).into_bytes();
        }
    }
    redirect(&mut files, "Scanner", "stdin", rules.input_file.as_deref());
    redirect(&mut files, "Output", "stdout", rules.output_file.as_deref());

    let in_manifest = || terminal::path(&folder.join(MANIFEST));
    let template =
        files.remove(Path::new(MANIFEST)).with_context(|| format!("{} is missing", in_manifest()))?;
    let manifest =
        manifest::complete(&String::from_utf8_lossy(&template), identity, rules).with_context(in_manifest)?;
    files.insert("Cargo.toml".into(), manifest.into_bytes());
    Ok(files)
}

fn read(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder).follow_links(true) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let bytes = fs::read(entry.path())
                .with_context(|| format!("cannot read {}", terminal::path(entry.path())))?;
            files.insert(entry.path().strip_prefix(folder)?.to_owned(), bytes);
        }
    }
    Ok(files)
}

fn built_in(folder: &Dir) -> Files {
    let files_of = |entry: &DirEntry| match entry {
        DirEntry::Dir(folder) => built_in(folder),
        DirEntry::File(file) => Files::from([(file.path().to_owned(), file.contents().to_owned())]),
    };
    folder.entries().iter().flat_map(files_of).collect()
}

fn choose_variant(files: Files, interactive: bool) -> Files {
    let (variant, mut chosen): (Files, Files) =
        files.into_iter().partition(|(path, _)| path.starts_with(INTERACTIVE));
    if interactive {
        chosen.extend(variant.into_iter().map(|(path, bytes)| (path.iter().skip(1).collect(), bytes)));
    }
    chosen
}

/// Each placeholder's value, written so that a file of this kind takes it as plain text.
fn placeholders(file: &Path, name: &str, identity: &Identity) -> [(&'static str, String); 4] {
    let special = match file.extension().and_then(|extension| extension.to_str()) {
        Some("md") => r"\`*_[]<>#&|~$",
        Some("toml" | "in") => r#"\""#,
        _ => "",
    };
    let escape = |character| special.contains(character).then_some('\\').into_iter().chain([character]);
    [
        ("{{name}}", name.to_owned()),
        ("{{package}}", names::package_name(name)),
        ("{{title}}", identity.title.chars().flat_map(escape).collect()),
        ("{{url}}", identity.url.clone().unwrap_or_default()),
    ]
}

/// Leaves out a line whose placeholder has no value. A value is never searched for placeholders.
fn fill(template: &str, placeholders: &[(&str, String)]) -> String {
    let has_values =
        |line: &&str| placeholders.iter().all(|(key, value)| !value.is_empty() || !line.contains(key));
    let kept: String = template.split_inclusive('\n').filter(has_values).collect();
    let (mut filled, mut rest) = (String::new(), kept.as_str());
    let next =
        |text: &str| placeholders.iter().filter_map(|(key, value)| Some((text.find(key)?, key, value))).min();
    while let Some((start, key, value)) = next(rest) {
        filled.extend([&rest[..start], value]);
        rest = &rest[start + key.len()..];
    }
    filled + rest
}

/// Turns `Scanner::stdin()` into `Scanner::file("a.in")`, so that the template itself stays plain Rust.
fn redirect(files: &mut Files, owner: &str, stream: &str, file: Option<&str>) {
    let Some(file) = file else { return };
    let (standard, redirected) = (format!("{owner}::{stream}()"), format!("{owner}::file({file:?})"));
    match files
        .get_mut(Path::new("src/main.rs"))
        .map(|main| (String::from_utf8_lossy(main).into_owned(), main))
    {
        Some((source, main)) if source.contains(&standard) => {
            *main = source.replace(&standard, &redirected).into_bytes()
        }
        _ => crate::import::note(&format!("the solution must use the file `{file}` in place of {stream}")),
    }
}
