//! The rules that a statement gives in words.

use regex_lite::{Captures, Regex};

use crate::package::{mebibytes, seconds};
use crate::Rules;

pub(super) fn find(statement: &str) -> Rules {
    let statement = statement.replace('\u{a0}', " ");
    let search = |pattern: &str| {
        Regex::new(&format!("(?i){pattern}")).expect("the patterns are valid").captures(&statement)
    };
    let limit = |name: &str, units: &str| {
        search(&format!(r"{name} limit(?: per test)?[\s:*]*(\d+(?:\.\d+)?)\s*({units})")).and_then(amount)
    };
    let file = |stream: &str| {
        search(&format!(r"{stream} format \(file (\w[\w.-]*)\)")).map(|found| found[1].to_owned())
    };
    Rules {
        time_limit_seconds: limit("time", "m(?:illi)?s|s")
            .and_then(|(value, unit)| seconds(if unit == 'm' { value / 1000.0 } else { value })),
        memory_limit_mib: limit("memory", "[kmg](?:i?b|ilo|ega|iga|ebi)").and_then(
            |(value, unit)| match unit {
                'k' => mebibytes(value / 1024.0),
                'g' => mebibytes(value * 1024.0),
                _ => mebibytes(value),
            },
        ),
        interactive: search("this (?:is an interactive (?:problem|task)|(?:problem|task) is interactive)")
            .is_some(),
        input_file: file("input"),
        output_file: file("output"),
        ..Rules::default()
    }
}

/// A number, and the first letter of its unit.
fn amount(found: Captures) -> Option<(f64, char)> {
    Some((found[1].parse().ok()?, found[2].chars().next()?.to_ascii_lowercase()))
}
