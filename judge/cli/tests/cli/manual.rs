//! The manual, in a clone and in a user's own workspace.

use crate::sandbox::{checkout, Sandbox};
use std::fs;
use std::path::{Path, PathBuf};

fn pages_in(folder: &Path) -> Vec<PathBuf> {
    let files = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    files.filter(|file| file.extension().is_some_and(|extension| extension == "md")).collect()
}

/// The lines outside blocks of code.
fn prose(page: &Path) -> String {
    fs::read_to_string(page).unwrap().split("```").step_by(2).collect()
}

/// The name by which GitHub links to a heading.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|&character| character.is_alphanumeric() || "-_".contains(character)).collect()
}

fn broken_links(pages: &[PathBuf]) -> Vec<String> {
    let mut broken = Vec::new();
    for page in pages {
        let text = prose(page);
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let file = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading =
                || prose(&file).lines().any(|line| line.starts_with('#') && anchor(line) == heading);
            if !file.exists() || !(heading.is_empty() || has_heading()) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    broken
}

#[test]
fn a_broken_link_is_found() {
    let sandbox = Sandbox::empty();
    sandbox.write("a.md", "# It's `A`\n[1](#its-a) [2](a.md#b) [3](b.md) [4](https://b.md)");
    assert_eq!(broken_links(&[sandbox.path("a.md")]).len(), 2);
}

#[test]
fn no_link_is_broken_in_a_clone() {
    let samples = ["safe-tiles", "maze", "swim"].map(|name| checkout().join("problems").join(name));
    let folders = [checkout().to_owned(), checkout().join("docs")].into_iter().chain(samples);
    let pages = Vec::from_iter(folders.filter(|folder| folder.exists()).flat_map(|folder| pages_in(&folder)));
    assert_eq!(broken_links(&pages), [""; 0]);
}

#[test]
fn a_users_workspace_has_the_pages_that_the_guide_leads_to_and_no_others() {
    let sandbox = Sandbox::initialised("unused");
    let (pages, guide) = (pages_in(&sandbox.path("docs")), sandbox.read("docs/guide.md"));
    assert_eq!(broken_links(&pages), [""; 0]);
    for entry in sandbox.path("docs").read_dir().unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(name == "guide.md" || guide.contains(&format!("]({name})")), "{name}");
    }
}
