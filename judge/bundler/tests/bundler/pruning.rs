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

const NAMES: &str = r#"
    pub trait Name { fn name(&self) -> &'static str; }
    impl Name for f64 { fn name(&self) -> &'static str { "float" } }
    pub struct Probe<T>(pub T);
    pub trait Fallback { fn has_name(&self) -> bool { false } }
    impl<T> Fallback for Probe<T> {}
    impl<T: Name> Probe<T> { pub fn has_name(&self) -> bool { true } }
    pub mod plain {
        pub trait Kind { fn kind(&self) -> &'static str; }
        impl Kind for str { fn kind(&self) -> &'static str { "str" } }
        impl Kind for String { fn kind(&self) -> &'static str { "String" } }
        impl<T: Kind> Kind for [T] { fn kind(&self) -> &'static str { "UNUSED slice" } }
        macro_rules! kinds {
            ($($T:ty),* => $kind:expr) => {$( impl Kind for $T { fn kind(&self) -> &'static str { $kind } } )*};
        }
        kinds!(u8, i32 => "integer");
        kinds!(f32, f64 => "UNUSED float");
    }"#;

fn with_names(body: &str) -> Outcome {
    let main = format!("#[allow(unused)] fn main() {{ use library::plain::Kind; {body} }}");
    Project::with_library(&main, NAMES).outcome()
}

/// Without its own impl, the `String` would still compile, as a `str`.
#[test]
fn an_impl_that_is_never_called_goes_and_one_that_is_called_stays() {
    let Outcome { bundle, output } =
        with_names(r#"print!("{} {} {}", String::new().kind(), "".kind(), 1.kind());"#);
    assert_eq!(output, "String str integer");
    assert!(!bundle.source.contains("UNUSED"), "{}", bundle.source);
}

#[rstest]
#[case::as_a_bound("use library::Fallback; print!(\"{}\", library::Probe(1.5).has_name());", "true")]
#[case::in_code_that_never_runs("if false { 1.5.kind(); } print!(\"{}\", 1.kind());", "integer")]
fn an_impl_that_matters_without_a_call_stays(#[case] body: &str, #[case] expected: &str) {
    assert_eq!(with_names(body).output, expected);
}

#[rstest]
#[case::attribute(r#"#[cfg(ONLINE_JUDGE)] print!("{}", String::new().kind());"#)]
#[case::expression(r#"if cfg!(ONLINE_JUDGE) { print!("{}", String::new().kind()); }"#)]
fn an_impl_that_only_the_judge_calls_stays(#[case] on_the_judge: &str) {
    let bundle = with_names(&format!(r#"{on_the_judge} print!(" {{}}", "".kind());"#)).bundle;
    assert_eq!(run(&bundle, &["--cfg=ONLINE_JUDGE"], ""), "String str");
}
