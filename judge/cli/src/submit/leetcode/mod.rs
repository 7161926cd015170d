//! Stands in for LeetCode: supplies `struct Solution` and `main` around a submission, and turns cases
//! into calls of its method.

#[allow(dead_code, reason = "its reading half runs only beside a submission")]
mod driver;
#[cfg(test)]
mod tests;
mod values;

use crate::workspace::Problem;
use anyhow::{anyhow, ensure, Context, Result};
use judge_bundler::leetcode::{Signature, MODULE};
use judge_core::cases::{text, Case};
use judge_core::rules::Rules;
use judge_core::show;
use std::io;
use std::path::{Path, PathBuf};
use values::{skip, Type};

/// What LeetCode allows a floating-point answer.
const TOLERANCE: f64 = 1e-5;

pub fn adapter_of(problem: &Problem) -> Result<PathBuf> {
    let path = problem.folder.join("src").join(format!("{MODULE}.rs"));
    ensure!(
        path.is_file(),
        "{} has no LeetCode adapter: write `impl Solution` in {}, as docs/submitting.md shows",
        problem.name,
        show::path(&path)
    );
    Ok(path)
}

pub struct Harness {
    method: String,
    parameters: Vec<Parameter>,
    answer: Type,
    /// For a method that returns nothing, the `&mut` parameter that it leaves the answer in.
    answer_parameter: Option<usize>,
}

struct Parameter {
    name: String,
    /// `&`, `&mut ` or nothing.
    borrow: &'static str,
    spelled_type: String,
    value_type: Type,
}

impl Harness {
    pub fn new(signature: Signature) -> Result<Self> {
        let known = |spelled: &str| {
            Type::parse(spelled).with_context(|| {
                format!(
                    "the check has no way to read or compare a `{spelled}`; --no-check bundles without it"
                )
            })
        };
        let mut parameters = Vec::new();
        for parameter in signature.parameters {
            let borrow = ["&mut ", "&"].into_iter().find(|it| parameter.spelled_type.starts_with(it.trim()));
            let borrow = borrow.unwrap_or_default();
            let spelled_type = parameter.spelled_type[borrow.trim().len()..].to_owned();
            parameters.push(Parameter {
                name: parameter.name,
                borrow,
                value_type: known(&spelled_type)?,
                spelled_type,
            });
        }
        let answer_parameter =
            parameters.iter().position(|it| it.borrow == "&mut ").filter(|_| signature.result.is_none());
        let answer = signature
            .result
            .as_deref()
            .or(answer_parameter.map(|index| parameters[index].spelled_type.as_str()));
        let answer =
            known(answer.with_context(|| format!("`{}` gives no answer to check", signature.name))?)?;
        Ok(Self { method: signature.name, parameters, answer, answer_parameter })
    }

    /// The whole program, with text above the submission as on LeetCode.
    pub fn wrap(&self, submission: &str) -> String {
        let (mut reading, mut arguments) = (String::new(), Vec::new());
        for (index, Parameter { borrow, spelled_type, .. }) in self.parameters.iter().enumerate() {
            reading +=
                &format!("let mut argument{index}: {spelled_type} = judge_driver::argument(&mut text);\n");
            arguments.push(format!("{borrow}argument{index}"));
        }
        let answer = self.answer_parameter.map_or("result".to_owned(), |index| format!("argument{index}"));
        format!(
            "mod judge_driver {{\n{driver}}}\n\
             pub struct Solution;\n\
             #[allow(unused)]\n\
             fn main() {{\n\
                 let input = std::io::read_to_string(std::io::stdin()).unwrap();\n\
                 let mut text = input.as_str();\n\
                 {reading}\
                 let result = Solution::{method}({arguments});\n\
                 println!(\"{{}}\", judge_driver::show(&{answer}));\n\
             }}\n\
             {submission}",
            driver = include_str!("driver.rs"),
            method = self.method,
            arguments = arguments.join(", "),
        )
    }

    /// Makes `rules` fit an answer that the driver prints.
    pub fn adjust(&self, rules: &mut Rules) {
        (rules.input_file, rules.output_file) = (None, None);
        let comparison = &mut rules.comparison;
        comparison.exact_whitespace = matches!(self.answer.scalar(), Type::Char | Type::String);
        if *self.answer.scalar() == Type::Float
            && comparison.absolute_tolerance.or(comparison.relative_tolerance).is_none()
        {
            comparison.absolute_tolerance = Some(TOLERANCE);
        }
    }

    /// The cases that the method can take, rewritten into `folder`, and for each other why it cannot.
    pub fn convert(&self, cases: &[Case], folder: &Path) -> Result<(Vec<Case>, Vec<String>)> {
        let read = |path: &Path| io::read_to_string(text::open(path)?).with_context(|| show::path(path));
        let write = |name: String, text: String| {
            std::fs::write(folder.join(&name), text + "\n").map(|()| folder.join(name))
        };
        let (mut converted, mut skipped) = (Vec::new(), Vec::new());
        for (index, case) in cases.iter().enumerate() {
            let arguments = match case.arguments[..] {
                [] => self.arguments(&read(&case.input)?),
                _ => Err(anyhow!("its group has `args`")),
            };
            match arguments {
                Err(why) => skipped.push(format!("{}: {why}", case.name)),
                Ok(arguments) => {
                    let expected = case.expected.as_deref().map(read).transpose()?;
                    converted.push(Case {
                        input: write(format!("{index}.in"), arguments.join("\n"))?,
                        expected: expected
                            .map(|it| write(format!("{index}.out"), self.answer(&it)))
                            .transpose()?,
                        ..case.clone()
                    });
                }
            }
        }
        Ok((converted, skipped))
    }

    fn arguments(&self, input: &str) -> Result<Vec<String>> {
        let as_literals = self.literal_arguments(input);
        if as_literals.is_ok() || input.contains(['[', '=', '"']) {
            return as_literals;
        }
        let mut words = input.split_whitespace();
        let arguments =
            self.parameters.iter().map(|it| it.value_type.take_words(&mut words)).collect::<Result<_>>()?;
        ensure!(words.next().is_none(), "it has too many values");
        Ok(arguments)
    }

    /// `nums = [2,7], target = 9`, with or without the names.
    fn literal_arguments(&self, mut text: &str) -> Result<Vec<String>> {
        let mut arguments = vec![None; self.parameters.len()];
        for position in 0..arguments.len() {
            let index = self.take_name(&mut text).unwrap_or(position);
            arguments[index] = Some(self.parameters[index].value_type.take_literal(&mut text)?);
            skip(&mut text, ',');
        }
        ensure!(text.trim().is_empty(), "it has too many values");
        arguments.into_iter().collect::<Option<_>>().context("it names a parameter twice")
    }

    /// Takes `name =` off the front of `text`, and finds the parameter. LeetCode writes `num_rows` as `numRows`.
    fn take_name(&self, text: &mut &str) -> Option<usize> {
        let (name, rest) = text.split_once('=')?;
        let name = Some(name.trim()).filter(|name| name.chars().all(|c| c.is_alphanumeric() || c == '_'))?;
        *text = rest;
        let plain = |name: &str| name.replace('_', "").to_lowercase();
        self.parameters.iter().position(|parameter| plain(&parameter.name) == plain(name))
    }

    /// An expected answer as the driver would print it. One that is not of the method's type stays as it
    /// is, and so fails.
    fn answer(&self, expected: &str) -> String {
        let mut rest = expected;
        let literal = self.answer.take_literal(&mut rest).ok().filter(|_| rest.trim().is_empty());
        literal.or_else(|| self.answer.plain_answer(expected).ok()).unwrap_or_else(|| expected.to_owned())
    }
}
