//! A problem's rules, with the programs and the facts that are needed to apply them.

use crate::compare::Comparison;
use crate::imported::Imported;
use crate::leetcode::Interface;
use crate::process::{Limits, Program, MIB};
use crate::score::Points;
use anyhow::{bail, ensure, Context, Result};
use judge_input::Format;
use judge_rules::{Protocol, Rules, SCORE, SOLUTION, USUAL_SCORE_LINE};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

const LARGEST_LIMIT: f64 = 1e6;

#[derive(Clone, Debug)]
pub struct Setup {
    pub rules: Rules,
    /// These start as the limits of the rules. A brute force gets wider ones, and some judges a smaller stack.
    pub limits: Limits,
    pub points: Points,
    pub checker: Option<Program>,
    pub interactor: Option<Program>,
    /// A built `kit.rs`. Its checker and its interactor are used if no command is given for them.
    pub kit: Option<PathBuf>,
    /// The methods that LeetCode calls, if this is a LeetCode problem.
    pub interface: Option<Interface>,
    pub imported: Imported,
    pub format: Option<Arc<Format>>,
}

impl Setup {
    /// `flags` override the `stored` rules. A stored command runs in `folder`, and a flag's in the current folder.
    pub fn new(flags: &Rules, stored: &Rules, folder: &Path) -> Result<Self> {
        let rules = flags.clone().or(stored.clone()).or(Rules::usual());
        let program = |name, line: &Option<String>, is_flag| {
            let folder = if is_flag { Path::new(".") } else { folder };
            line.as_ref().map(|line| Program::parse(line, folder)).transpose().context(name)
        };
        let checker = program("checker", &rules.checker, flags.checker.is_some())?;
        let interactor = program("interactor", &rules.interactor, flags.interactor.is_some())?;
        let interactor = interactor.map(|command| complete(command, rules.protocol())).transpose()?;
        require_usable_result_line(&rules)?;
        let is_one_validator = rules.protocol() == Protocol::Kattis && checker == interactor;
        for (name, file) in [("input-file", &rules.input_file), ("output-file", &rules.output_file)] {
            let is_plain = |file: &str| Path::new(file).file_name().is_some_and(|name| name == file);
            ensure!(file.as_deref().is_none_or(is_plain), "{name} must be a file's name, with no folder");
        }
        let setup = Self {
            limits: limits(&rules)?,
            points: Points::new(rules.points.clone()).context("points")?,
            checker: checker.filter(|_| !is_one_validator),
            interactor,
            kit: None,
            interface: None,
            imported: Imported::default(),
            format: None,
            rules,
        };
        require_usable_tolerances(setup.comparison()).map(|()| setup)
    }

    pub fn comparison(&self) -> Comparison {
        let Rules { tolerance, ignore_case, exact_whitespace, by_line, .. } = self.rules;
        Comparison {
            absolute_tolerance: self.rules.absolute_tolerance.or(tolerance),
            relative_tolerance: self.rules.relative_tolerance.or(tolerance),
            ignore_case,
            exact_whitespace,
            by_line,
            any_order: self.rules.any_order.unwrap_or_default(),
        }
    }

    /// Whether the interactor starts the solution itself.
    pub fn has_host(&self) -> bool {
        self.interactor.as_ref().is_some_and(|command| command.mentions(SOLUTION))
    }

    /// The program that draws a picture of an output.
    pub fn visualiser(&self) -> Option<&Program> {
        self.checker.as_ref().filter(|_| self.rules.protocol() == Protocol::Ahc)
    }
}

/// An AHC tester always starts the solution, which by default is its last argument.
fn complete(interactor: Program, protocol: Protocol) -> Result<Program> {
    match (protocol, interactor.mentions(SOLUTION)) {
        (Protocol::Ahc, false) => Ok(interactor.with_arguments([SOLUTION])),
        (Protocol::Kattis, true) => {
            bail!("a Kattis interactor does not start the solution, so `{SOLUTION}` needs another `protocol`")
        }
        _ => Ok(interactor),
    }
}

fn require_usable_result_line(rules: &Rules) -> Result<()> {
    let Some(line) = &rules.result_line else { return Ok(()) };
    ensure!(!line.trim().is_empty(), "result-line is empty");
    match (rules.protocol() == Protocol::Ahc, line.contains(SCORE)) {
        (true, false) => bail!("result-line must show where the score is, as in `{USUAL_SCORE_LINE}`"),
        (false, true) => bail!("a result-line with `{SCORE}` needs the protocol `ahc`"),
        _ => Ok(()),
    }
}

fn limits(rules: &Rules) -> Result<Limits> {
    let limit = |name, value: Option<f64>| {
        let value = value.unwrap_or_default();
        ensure!(
            value > 0.0 && value <= LARGEST_LIMIT,
            "{name} must be above 0 and at most a million, not {value}"
        );
        Ok(value)
    };
    let bytes = |name, mib| limit(name, mib).map(|mib| (mib * MIB as f64) as u64);
    Ok(Limits {
        time: Duration::from_secs_f64(limit("time-limit", rules.time_limit)?),
        memory: bytes("memory-limit", rules.memory_limit)?,
        stack: bytes("stack-limit", rules.stack_limit.or(rules.memory_limit))?,
        output: bytes("output-limit", rules.output_limit)?,
    })
}

fn require_usable_tolerances(
    Comparison { absolute_tolerance, relative_tolerance, .. }: Comparison,
) -> Result<()> {
    for tolerance in absolute_tolerance.into_iter().chain(relative_tolerance) {
        ensure!(tolerance >= 0.0 && tolerance.is_finite(), "a tolerance must be 0 or more");
    }
    // A relative error of 1 would accept 0 for any answer, so the minus of an exponent is probably missing.
    let relative = relative_tolerance.unwrap_or_default();
    let exponent = Some(relative.log10()).filter(|exponent| exponent.fract() == 0.0 && *exponent > 0.0);
    ensure!(
        relative < 1.0,
        "a relative tolerance of {relative} would accept almost any number; did you mean 1e-{}?",
        exponent.unwrap_or(6.0)
    );
    Ok(())
}
