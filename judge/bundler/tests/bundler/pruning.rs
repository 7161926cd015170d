//! What is unused goes, and nothing that remains acts differently.

use rstest::{fixture, rstest};

use crate::project::{compile, run, Outcome, Project};

#[fixture]
#[once]
fn outcome() -> Outcome {
    let (main, library) =
        (include_str!("fixtures/pruning-main.txt"), include_str!("fixtures/pruning-library.txt"));
    Project::with_library(main, library).outcome()
}

#[rstest]
#[case("drop", "ran")]
#[case("generated drop", "ran")]
#[case("drop through an alias", "ran")]
#[case("drop inside a constant", "ran")]
#[case("associated type named like a struct", "boxed")]
#[case("operator", "  3m")]
#[case("blanket impl", "default")]
#[case("override", "overridden number")]
#[case("override of a standard method", "99")]
#[case("constant in a pattern", "other")]
#[case("variable named like a function", "4")]
#[case("re-exported trait", "0")]
#[case("twins", r#"["here", "here", "here"]"#)]
#[case("family", std::env::consts::FAMILY)]
fn what_matters_stays(outcome: &Outcome, #[case] kind: &str, #[case] expected: &str) {
    assert_eq!(outcome.printed(kind), expected);
}

#[rstest]
fn what_is_unused_goes(
    outcome: &Outcome,
    #[values("FUNCTION", "METHOD", "NAMESAKE", "TRAIT_METHOD", "TYPE", "TRAIT", "MACRO", "MODULE")]
    kind: &str,
) {
    assert!(!outcome.bundle.source.contains(&format!("UNUSED_{kind}")), "{}", outcome.bundle.source);
}

#[rstest]
fn what_only_another_configuration_uses_stays(outcome: &Outcome) {
    let output = run(&outcome.bundle, &["--cfg=ONLINE_JUDGE"], "");
    assert!(output.contains(r#"twins: ["there", "there", "there"]"#), "{output}");
}

#[rstest]
#[ignore = "needs JUDGE_CROSS_RUSTC, a rustc with std for Windows and for Arm"]
fn what_only_another_platform_uses_stays(
    outcome: &Outcome,
    #[values("x86_64-pc-windows-msvc", "aarch64-apple-darwin")] target: &str,
) {
    let rustc = std::env::var("JUDGE_CROSS_RUSTC").expect("JUDGE_CROSS_RUSTC names a compiler");
    compile(&rustc, &outcome.bundle, &["--emit=metadata", "--target", target]);
}
