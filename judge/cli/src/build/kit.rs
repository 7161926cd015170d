//! Builds a problem's `kit.rs`, and decides whether judging needs it.

use super::packages::{self, Kind, Target};
use super::Profile;
use crate::workspace::Problem;
use anyhow::{ensure, Context, Result};
use judge_core::show;
use proc_macro2::{TokenStream, TokenTree};
use std::path::PathBuf;

/// Builds `kit.rs` and returns its executable.
pub fn kit(problem: &Problem) -> Result<PathBuf> {
    kits(&[problem])?.remove(0)
}

pub(super) fn kits(problems: &[&Problem]) -> Result<Vec<Result<PathBuf>>> {
    let declared = problems.iter().filter_map(|problem| target(problem).ok());
    let mut built = packages::build_own(&declared.collect::<Vec<_>>(), Profile::Checked)?.into_iter();
    let result = |problem: &&Problem| {
        target(problem)?;
        built
            .next()
            .transpose()?
            .flatten()
            .with_context(|| format!("{} does not compile", show::path(&problem.kit())))
    };
    Ok(problems.iter().map(result).collect())
}

fn target(problem: &Problem) -> Result<Target<'_>> {
    let source = problem.kit();
    ensure!(
        source.is_file(),
        "{} is missing; you can start from a copy of the template's kit.rs",
        show::path(&source)
    );
    let name = problem.kit_target.as_deref().with_context(|| {
        let (manifest, name) = (show::path(&problem.manifest()), &problem.name);
        format!("{manifest} does not declare its kit. Add:\n[[example]]\nname = \"{name}-kit\"\npath = \"kit.rs\"")
    })?;
    Ok(Target { kind: Kind::Example(name.to_owned()), subfolder: "examples", ..Target::main_of(problem) })
}

/// Whether the kit could have a checker, an interactor or a scorer. A kit that certainly has none is not
/// built for judging, so an unfinished generator never blocks a test.
pub fn may_judge(problem: &Problem) -> bool {
    match std::fs::read_to_string(problem.kit()) {
        Ok(source) => reaches_a_judge(&source, &problem.crates) && !only_generates(&source),
        Err(_) => problem.kit().symlink_metadata().is_ok(),
    }
}

/// Whether the code mentions a checker, a scorer or an interactor. A mention of another file or of one of
/// `crates` counts too, because such a function could be there.
fn reaches_a_judge(source: &str, crates: &[String]) -> bool {
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let mut words = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let is_library = |word| word != "kit" && crates.iter().any(|name| name == word);
    let signs = ["checker", "scorer", "interactor", "scoring_interactor", "mod", "include"];
    words.any(|word| signs.contains(&word) || is_library(word))
}

/// True if `main` holds only `Kit::new()` from the `kit` crate, calls that register nothing that judges, and
/// `run()`. The code above `main` may be unfinished, even with unmatched brackets.
fn only_generates(source: &str) -> bool {
    let Some((above, main)) = source.split_once("fn main") else { return false };
    let imports_kit = above.lines().filter_map(|line| line.strip_prefix("use kit::")).any(|names| {
        !names.contains(" as ") && names.split(|c: char| !c.is_alphanumeric()).any(|name| name == "Kit")
    });
    let is_the_real_one = (above.is_empty() || above.ends_with('\n'))
        && !["fn main", "mod kit", "as kit"].iter().any(|text| main.contains(text) || above.contains(text));
    let tokens = Vec::from_iter(main.parse::<TokenStream>().unwrap_or_default());
    let [TokenTree::Group(_), TokenTree::Group(body), ..] = &tokens[..] else { return false };
    is_the_real_one && is_plain_chain(body.stream(), imports_kit)
}

fn is_plain_chain(chain: TokenStream, imports_kit: bool) -> bool {
    let (mut outline, mut calls) = (String::new(), Vec::new());
    for token in chain {
        match token {
            TokenTree::Group(arguments) => calls.push((std::mem::take(&mut outline), arguments.stream())),
            token => outline += &token.to_string(),
        }
    }
    let is_plain = |(index, (call, arguments)): (usize, (String, TokenStream))| match call.as_str() {
        "kit::Kit::new" => index == 0,
        "Kit::new" => index == 0 && imports_kit,
        ".generator" | ".brute" | ".brute_up_to" | ".run" => index > 0,
        ".group" => index > 0 && is_plain_chain(arguments.into_iter().skip(2).collect(), imports_kit),
        _ => false,
    };
    ["", ";", ","].contains(&outline.as_str())
        && !calls.is_empty()
        && calls.into_iter().enumerate().all(is_plain)
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::template("fn main() { Kit::new().generator(generate).brute_up_to(12, brute).run() }", true)]
    #[case::half_written("fn generate( {\nfn main() { kit::Kit::new().generator(generate).run(); }", true)]
    #[case::comment("fn main() { Kit::new().run() /* .checker(check) */ }", true)]
    #[case::group("fn main() { Kit::new().group(\"a\", Kit::new().brute(|_| todo!())).run() }", true)]
    #[case::checker("fn main() { Kit::new().checker(check).run() }", false)]
    #[case::in_a_group("fn main() { Kit::new().group(\"a\", Kit::new().interactor(talk)).run() }", false)]
    #[case::from_a_helper("fn main() { helper::tools().generator(generate).run() }", false)]
    #[case::group_from_a_helper("fn main() { Kit::new().group(\"a\", helper::tools()).run() }", false)]
    #[case::named_group("fn main() { Kit::new().group(\"a\", TOOLS).run() }", false)]
    #[case::by_a_trait("fn main() { Kit::new().any_order().run() }", false)]
    #[case::by_a_macro("helper::main!();", false)]
    #[case::commented_main("// fn main() { Kit::new().run() }\nhelper::main!();", false)]
    #[case::unfinished("fn main() { Kit::new().interactor(", false)]
    fn only_a_plain_main_is_sure_to_judge_nothing(#[case] source: &str, #[case] expected: bool) {
        assert_eq!(only_generates(&format!("use kit::{{Kit, Reader}};\n{source}")), expected);
    }

    #[rstest]
    #[case("fn main() { half written", false)]
    #[case("// No checker.\nuse kit::Kit;", false)]
    #[case("let url = \"//\"; kit.checker(check)", true)]
    #[case("mod tools;", true)]
    #[case("use my_helper::*;", true)]
    fn a_judge_is_named_or_comes_from_elsewhere(#[case] source: &str, #[case] expected: bool) {
        assert_eq!(reaches_a_judge(source, &["kit".into(), "my_helper".into()]), expected);
    }

    #[test]
    fn another_crates_kit_could_hold_anything() {
        assert!(!only_generates("use helper::Kit;\nfn main() { Kit::new().run() }"));
    }
}
