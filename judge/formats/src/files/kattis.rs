//! The Kattis problem package format, from the legacy version to 2025-09.

use anyhow::{bail, Context, Result};
use yaml_rust2::Yaml;

use super::pairing::{self, folder_of};
use super::{folder_before, folder_holding, Listing};
use crate::package::{mebibytes, seconds};
use crate::{bounded, Package, Rules};

const CASE_FOLDERS: [&str; 2] = ["data/sample/", "data/secret/"];

/// The package's folder, if this path shows that it is in one.
pub(super) fn root_of(path: &str) -> Option<&str> {
    folder_holding(path, "problem.yaml")
        .or_else(|| CASE_FOLDERS.iter().find_map(|part| folder_before(path, part)))
}

pub(super) fn read(mut listing: Listing) -> Result<Package> {
    let config = yaml(&listing, "problem.yaml")?;
    let kinds = [words(&config["type"]), words(&config["validation"])].concat();
    let is = |kind: &str| kinds.iter().any(|word| word == kind);
    if let Some(kind) = ["multi-pass", "submit-answer"].into_iter().find(|kind| is(kind)) {
        bail!("it is a {kind} problem, a kind that cannot be judged here");
    }
    let has_validator =
        is("custom") || listing.files.keys().any(|path| path.starts_with("output_validator/"));
    let interactive = is("interactive");

    // A validator of the package's own gives the flags a meaning of its own.
    let mut rules =
        if has_validator || interactive { Rules::default() } else { comparison(&mut listing, &config)? };
    rules.interactive = interactive;
    rules.needs_checker = has_validator && !interactive;
    let limits = &config["limits"];
    let time_limit_file = listing.settings(".timelimit")?.trim().parse().ok();
    rules.time_limit_seconds = number(&limits["time_limit"]).or(time_limit_file).and_then(seconds);
    rules.memory_limit_mib = number(&limits["memory"]).and_then(mebibytes);
    rules.output_limit_mib = number(&limits["output"]).and_then(mebibytes);
    if is("score") || is("scoring") {
        listing.notes.push("this problem gives points, and here a case only passes or fails".to_owned());
    }

    listing.files.retain(|path, _| is_case_file(path));
    let package = pairing::pair_in_place(listing.below("data/"));
    Ok(Package { title: title(&config["name"]), rules, ..package })
}

fn is_case_file(path: &str) -> bool {
    CASE_FOLDERS.iter().any(|folder| path.starts_with(folder))
        && (path.ends_with(".in") || path.ends_with(".ans"))
        && !path.contains(".files/")
}

/// One comparison for the whole problem: where its groups differ, the strictest of each flag.
fn comparison(listing: &mut Listing, config: &Yaml) -> Result<Rules> {
    let mut groups: Vec<&str> =
        listing.files.keys().filter(|path| is_case_file(path)).map(|path| folder_of(path)).collect();
    groups.dedup();
    let mut comparisons = Vec::new();
    for group in groups {
        let flags = [words(&config["validator_flags"]), group_flags(listing, group)?].concat();
        comparisons.push(parse_flags(&flags).with_context(|| format!("bad comparison flags for {group}"))?);
    }
    comparisons.dedup();
    if comparisons.len() > 1 {
        listing
            .notes
            .push("its groups compare output in different ways, so the strictest applies to all".into());
    }
    match comparisons.into_iter().reduce(strictest) {
        Some(rules) => Ok(rules),
        None => parse_flags(&words(&config["validator_flags"])),
    }
}

/// The flags of the group's own configuration, or else of the nearest one above it.
fn group_flags(listing: &Listing, mut group: &str) -> Result<Vec<String>> {
    while !group.is_empty() {
        for file in ["test_group.yaml", "testdata.yaml"] {
            let config = yaml(listing, &format!("{group}{file}"))?;
            let keys = ["output_validator_args", "output_validator_flags"];
            if let Some(key) = keys.into_iter().find(|&key| !config[key].is_badvalue()) {
                return Ok(words(&config[key]));
            }
        }
        group = folder_of(group.trim_end_matches('/'));
    }
    Ok(Vec::new())
}

fn parse_flags(flags: &[String]) -> Result<Rules> {
    let mut rules = Rules { ignore_case: true, ..Rules::default() };
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        let mut tolerance = || {
            let value = flags.next().and_then(|value| value.parse::<f64>().ok());
            value
                .filter(|value| value.is_finite() && *value >= 0.0)
                .with_context(|| format!("{flag} needs a number"))
        };
        match flag.as_str() {
            "case_sensitive" => rules.ignore_case = false,
            "space_change_sensitive" => rules.exact_whitespace = true,
            "float_absolute_tolerance" => rules.absolute_tolerance = Some(tolerance()?),
            "float_relative_tolerance" => rules.relative_tolerance = Some(tolerance()?),
            "float_tolerance" => {
                rules.absolute_tolerance = Some(tolerance()?);
                rules.relative_tolerance = rules.absolute_tolerance;
            }
            _ => bail!("{flag:?} is not a flag of the default validator"),
        }
    }
    Ok(rules)
}

fn strictest(left: Rules, right: Rules) -> Rules {
    let smaller = |left: Option<f64>, right: Option<f64>| Some(left?.min(right?));
    Rules {
        ignore_case: left.ignore_case && right.ignore_case,
        exact_whitespace: left.exact_whitespace || right.exact_whitespace,
        absolute_tolerance: smaller(left.absolute_tolerance, right.absolute_tolerance),
        relative_tolerance: smaller(left.relative_tolerance, right.relative_tolerance),
        ..left
    }
}

/// A missing or empty file has no keys.
fn yaml(listing: &Listing, path: &str) -> Result<Yaml> {
    bounded::yaml(&listing.settings(path)?, path)
}

/// The format writes a list of words as a YAML list, or as one string.
fn words(value: &Yaml) -> Vec<String> {
    match value {
        Yaml::Array(items) => items.iter().flat_map(words).collect(),
        Yaml::String(text) | Yaml::Real(text) => text.split_whitespace().map(str::to_owned).collect(),
        Yaml::Integer(number) => vec![number.to_string()],
        _ => Vec::new(),
    }
}

fn number(value: &Yaml) -> Option<f64> {
    words(value).first()?.parse().ok()
}

/// A name is one string, or one for each language.
fn title(name: &Yaml) -> Option<String> {
    let in_any_language = || name.as_hash()?.values().next()?.as_str();
    name.as_str().or(name["en"].as_str()).or_else(in_any_language).map(str::to_owned)
}
