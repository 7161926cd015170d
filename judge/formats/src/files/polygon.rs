//! A package from Codeforces' Polygon.

use anyhow::{ensure, Context, Result};
use roxmltree::Node;

use super::{folder_before, folder_holding, pairing, Listing};
use crate::package::{data_file, mebibytes, seconds};
use crate::{bounded, Package, Rules};

/// The package's folder, if this path shows that it is in one.
pub(super) fn root_of(path: &str) -> Option<&str> {
    folder_holding(path, "problem.xml")
        .or_else(|| folder_before(path, "tests/").filter(|_| path.ends_with(".a")))
}

pub(super) fn read(listing: Listing) -> Result<Package> {
    let xml =
        listing.files.contains_key("problem.xml").then(|| listing.settings("problem.xml")).transpose()?;
    let mut package = pairing::pair(listing.below("tests/"));
    if let Some(xml) = xml {
        let document = bounded::xml(&xml, "problem.xml")?;
        describe(&mut package, document.root_element())?;
    }
    Ok(package)
}

fn describe(package: &mut Package, problem: Node) -> Result<()> {
    let names = || problem.descendants().filter(|node| node.has_tag_name("name"));
    let name = names().find(|name| name.attribute("language") == Some("english")).or_else(|| names().next());
    package.title = name.and_then(|name| name.attribute("value")).map(str::to_owned);
    package.url = problem.attribute("url").map(str::to_owned);

    let checker = element(problem, "checker").map(|checker| checker.attribute("name").unwrap_or_default());
    let mut rules = checker.map_or_else(Rules::default, comparison);
    rules.interactive = element(problem, "interactor").is_some();
    rules.needs_checker &= !rules.interactive;

    let judging = element(problem, "judging").context("problem.xml has no <judging>")?;
    let runs = judging.attribute("run-count").unwrap_or("1");
    ensure!(runs == "1", "it runs the solution {runs} times a test, which cannot be judged here");
    let file = |attribute| {
        let name = judging.attribute(attribute).filter(|name| !matches!(*name, "" | "stdin" | "stdout"));
        name.map(data_file).transpose()
    };
    rules.input_file = file("input-file")?;
    rules.output_file = file("output-file")?;

    let tests = judging.children().find(|set| set.attribute("name") == Some("tests")).unwrap_or(judging);
    let number = |tag| element(tests, tag)?.text()?.trim().parse::<f64>().ok();
    rules.time_limit_seconds = number("time-limit").and_then(|milliseconds| seconds(milliseconds / 1000.0));
    rules.memory_limit_mib = number("memory-limit").and_then(|bytes| mebibytes(bytes / f64::from(1 << 20)));
    package.rules = rules;

    let present = package.cases.len();
    if let Some(declared) = number("test-count").filter(|&declared| declared > present as f64) {
        package
            .notes
            .push(format!("it holds {present} of its {declared} tests: Polygon's full package has the rest"));
    }
    Ok(())
}

/// The comparison that stands in for one of testlib's standard checkers.
fn comparison(checker: &str) -> Rules {
    let within = |epsilon| Rules {
        absolute_tolerance: Some(epsilon),
        relative_tolerance: Some(epsilon),
        ..Rules::default()
    };
    match checker.strip_prefix("std::").map(|name| name.trim_end_matches(".cpp")) {
        Some("wcmp" | "ncmp" | "icmp" | "hcmp") => Rules::default(),
        Some("fcmp" | "lcmp") => Rules { exact_whitespace: true, ..Rules::default() },
        Some("yesno" | "nyesno") => Rules { ignore_case: true, ..Rules::default() },
        Some("rcmp4") => within(1e-4),
        Some("rcmp6") => within(1e-6),
        Some("rcmp9") => within(1e-9),
        _ => Rules { needs_checker: true, ..Rules::default() },
    }
}

fn element<'a, 'xml>(within: Node<'a, 'xml>, tag: &str) -> Option<Node<'a, 'xml>> {
    within.descendants().find(|node| node.has_tag_name(tag))
}
