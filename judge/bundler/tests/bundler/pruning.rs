//! What is unused goes, and nothing that remains acts differently.

use judge_bundler::ProvidedCrate;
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

const SINK: &str = r#"
    pub struct Sink;
    impl Sink {
        pub fn write_fmt(&mut self, text: std::fmt::Arguments) { print!("own {text}"); }
        pub fn interleave(self, _other: Self) -> &'static str { "own" }
        pub fn unused(&self) -> &'static str { "UNUSED" }
    }
    impl std::fmt::Write for Sink {
        fn write_str(&mut self, text: &str) -> std::fmt::Result { print!("standard {text}"); Ok(()) }
    }
    #[macro_export]
    macro_rules! say { ($sink:expr) => { write!($sink, "1") }; }
    pub fn unused() -> &'static str { "UNUSED" }"#;

#[rstest]
#[case::standard("writeln!(library::Sink, \"1\");")]
#[case::renamed("use std::write as emit; emit!(library::Sink, \"1\");")]
#[case::through_a_librarys_macro("library::say!(library::Sink);")]
#[case::where_a_trait_would_step_in("use std::fmt::Write; write!(library::Sink, \"1\");")]
fn a_method_that_only_a_macro_calls_stays_and_the_rest_goes(#[case] body: &str) {
    let main = format!("#[allow(unused)] fn main() {{ {body} }}");
    let Outcome { bundle, output } = Project::with_library(&main, SINK).outcome();
    assert_eq!(output.trim_end(), "own 1");
    assert!(!bundle.source.contains("UNUSED") && !bundle.source.contains("interleave"), "{}", bundle.source);
}

#[test]
fn so_does_a_method_that_only_a_macro_of_the_judges_crates_calls() {
    let mut project = Project::with_library("fn main() { theirs::weave!(library::Sink); }", SINK);
    project.publish(
        "theirs",
        "#[macro_export] macro_rules! weave { ($x:expr) => { print!(\"{}\", $x.interleave($x)) }; }",
    );
    project.provided = &[ProvidedCrate { name: "theirs", version: "0.1", features: &[] }];
    let Outcome { bundle, output } = project.outcome();
    assert_eq!(output, "own");
    assert!(!bundle.source.contains("UNUSED") && !bundle.source.contains("macro_rules"), "{}", bundle.source);
}
