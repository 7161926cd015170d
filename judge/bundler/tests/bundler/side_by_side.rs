//! A crate and its bundle, run on the same input.

use judge_bundler::Edition::{self, E2021, E2024};
use rstest::rstest;

use crate::project::{compile, feed, Project};

/// A bundle's check sees only the cases. This sees inputs that nobody chose.
#[rstest]
fn they_agree_on_random_inputs(#[values(&[E2021], &[E2024])] editions: &'static [Edition]) {
    let mut project = Project::unpack(include_str!("fixtures/machine.txt"));
    project.editions = editions;
    let (krate, bundle) = (project.build(), project.bundle().unwrap_or_else(|error| panic!("{error}")));
    assert!(!bundle.source.contains("UNUSED") && bundle.notes.is_empty(), "{bundle:?}");
    let bundles = [bundle.minified().unwrap(), bundle].map(|bundle| compile("rustc", &bundle, &["-O"]));
    let mut outputs = std::collections::BTreeSet::new();
    for seed in 0..200 {
        let mut random = fastrand::Rng::with_seed(seed);
        let input: String =
            (0..random.usize(1..30)).map(|_| format!("{} {}\n", random.u8(..12), random.u8(..))).collect();
        let expected = feed(&krate, &input);
        for folder in &bundles {
            assert_eq!(feed(&folder.path().join("main"), &input), expected, "seed {seed}:\n{input}");
        }
        outputs.insert(expected);
    }
    assert!(outputs.len() > 190, "the output hardly depends on the input");
}

const GUARD: &str = "pub struct Guard;
    #[allow(unused_macros)]
    macro_rules! noisy { ($name:ty) => { impl Drop for $name { fn drop(&mut self) { print!(\"ran\") } } }; }";

const DROP: &str = "impl Drop for Guard { fn drop(&mut self) { print!(\"ran\") } }";

#[rstest]
#[case::function("fn unused() { DROP }")]
#[case::method("pub struct Other; impl Other { pub fn unused() { let _ = || { DROP }; } }")]
#[case::default_method("pub trait Other { fn unused() { DROP } }")]
#[case::constant("mod unnamed { const UNUSED: () = { use crate::Guard; DROP }; }")]
#[case::macro_call("fn unused() { noisy!(Guard); }")]
#[case::generated_function("macro_rules! make { ($f:ident) => { fn $f() { DROP } }; } make!(unused);")]
fn an_impl_holds_wherever_it_is_written(#[case] item: &str) {
    let library = format!("#![allow(non_local_definitions)] {GUARD} {}", item.replace("DROP", DROP));
    let project = Project::with_library("fn main() { let _guard = library::Guard; }", &library);
    assert_eq!(project.agreed_output(), "ran");
}

#[cfg(target_os = "linux")]
#[rstest]
#[case::module("mod unnamed { EARLY }")]
#[case::function("fn unused() { EARLY }")]
#[case::macro_call("macro_rules! early { () => { EARLY }; } mod unnamed { early!(); }")]
fn a_static_for_the_linker_acts_in_a_library_that_is_named(#[case] item: &str) {
    let early = r#"extern "C" fn early() { print!("ran") }
        #[used] #[link_section = ".init_array"] static EARLY: extern "C" fn() = early;"#;
    let library = item.replace("EARLY", early);
    assert_eq!(Project::with_library("extern crate library; fn main() {}", &library).agreed_output(), "ran");
    let unnamed = "fn main() { let library = 1; let _ = library; } // library::";
    assert_eq!(Project::with_library(unnamed, &library).agreed_output(), "");
}

fn with_feature(main: &str, library: &str) -> Project {
    let project = Project::with_library(main, library);
    project.edit("library/Cargo.toml", "'2021'", "'2021'\n[features]\ndefault = ['x']\nx = []");
    project.edit("Cargo.toml", "[workspace]", "[features]\nx = []\n[workspace]");
    project
}

const ASKS: &str = r#"#[macro_export] macro_rules! asks { () => {{
        #[cfg(not(feature = "x"))] print!("attribute ");
        print!("{} {}", cfg!(feature = "x"), env!("CARGO_PKG_NAME"))
    }}; }
    #[macro_export] macro_rules! outer { () => { $crate::asks!() }; }
    pub use asks as renamed;"#;

#[rstest]
fn an_exported_macro_asks_about_its_caller(#[values("asks", "outer", "renamed")] name: &str) {
    let project = with_feature(&format!("fn main() {{ library::{name}!() }}"), ASKS);
    assert_eq!(project.agreed_output(), "attribute false solution");
}

#[test]
fn one_whose_callers_differ_is_refused() {
    let library = format!("{ASKS} pub fn run() {{ asks!() }}");
    assert_eq!(with_feature("fn main() { library::run() }", &library).agreed_output(), "true library");
    let both = with_feature("fn main() { library::run(); library::asks!() }", &library);
    assert!(both.refusal().contains("the macro `asks!` of `library`"));
}

#[rstest]
fn the_highest_recursion_limit_holds(#[values("", "#![recursion_limit = \"64\"]")] own: &str) {
    let library = format!(
        "#![recursion_limit = \"512\"]
        macro_rules! count {{ () => {{ 0 }}; ($a:tt $($rest:tt)*) => {{ 1 + count!($($rest)*) }}; }}
        pub const N: u32 = count!({});",
        "a ".repeat(200)
    );
    let project =
        Project::with_library(&format!("{own} fn main() {{ print!(\"{{}}\", library::N); }}"), &library);
    assert_eq!(project.agreed_output(), "200");
}

#[test]
fn what_the_solution_forbids_does_not_bind_its_libraries() {
    let main = "#![forbid(unsafe_code)] fn main() { print!(\"{}\", library::first(&[7])); }";
    let library = "pub fn first(list: &[u8; 1]) -> u8 { unsafe { *list.get_unchecked(0) } }";
    assert_eq!(Project::with_library(main, library).agreed_output(), "7");
}
