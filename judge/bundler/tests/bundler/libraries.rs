//! The shapes that public contest libraries have.

use rstest::rstest;

use crate::project::{manifest, run, Outcome, Project};

#[track_caller]
fn prints_with_nothing_unused(project: &Project, expected: &str) {
    let Outcome { bundle, output } = project.outcome();
    assert_eq!(output, expected);
    assert!(!bundle.source.contains("UNUSED"), "{}", bundle.source);
}

#[rstest]
#[case::one("($name:ident) => { pub mod $name; }", "declare!(used); declare!(unused);")]
#[case::a_list(
    "($($(#[$meta:meta])* $vis:vis mod $name:ident;)*) => { $($(#[$meta])* $vis mod $name;)* }",
    "declare! { pub mod used; mod unused; #[cfg(test)] mod absent; }"
)]
#[case::by_recursion(
    "() => {}; ($name:ident $($rest:tt)*) => { pub mod $name; pub use self::$name::*; declare!($($rest)*); }",
    "declare!(unused used);"
)]
#[case::with_types_and_values(
    "($($name:ident: $t:ty = $value:expr),*) => { $(pub mod $name; pub fn $name() -> $t { $value })* }",
    "declare!(used: Result<u8, ()> = Ok(1 + 2), unused: &'static str = \"UNUSED\");"
)]
#[case::with_values_by_recursion(
    "() => {}; ($name:ident = $value:expr $(, $names:ident = $values:expr)*) => {
        pub mod $name;
        pub fn $name() -> u8 { let one: u8 = 1; one * $value }
        declare!($($names = $values),*);
    }",
    "declare!(unused = 1 + 1, used = u8::MAX);"
)]
#[case::as_items(
    "($($it:item)*) => { $(#[allow(unused)] $it)* }",
    "declare! { pub mod used; pub mod unused; }"
)]
#[case::with_their_bodies(
    "($($name:ident: $t:ty = $value:expr),*) => { $(pub mod $name { pub const N: $t = $value; })* }",
    "pub mod used { declare!(child: u8 = 7, other: &str = \"UNUSED\"); }"
)]
fn a_macro_may_declare_modules(#[case] rules: &str, #[case] calls: &str) {
    let main = r#"fn main() { print!("{}", library::used::child::N) }"#;
    let project = Project::with_library(main, &format!("macro_rules! declare {{ {rules} }} {calls}"));
    project.write(
        "library/src/used.rs",
        "macro_rules! declare { ($name:ident) => { pub mod $name; } } declare!(child);",
    );
    project.write("library/src/used/child.rs", "pub const N: u8 = 7;");
    project.write("library/src/unused.rs", r#"pub const TEXT: &str = "UNUSED";"#);
    prints_with_nothing_unused(&project, "7");
}

#[test]
fn the_place_of_the_call_decides_which_file_a_macro_declares() {
    let library =
        "macro_rules! declare { () => { pub mod limits; } } declare!(); pub mod inner { declare!(); }";
    let main = r#"fn main() { print!("{} {}", library::limits::N, library::inner::limits::N) }"#;
    let project = Project::with_library(main, library);
    project.write("library/src/limits.rs", "pub const N: u8 = 1;");
    project.write("library/src/inner/limits.rs", "pub const N: u8 = 2;");
    assert_eq!(project.outcome().output, "1 2");
}

#[test]
fn a_macro_may_declare_a_module_in_a_file_that_a_path_has_named() {
    let main = r#"#[path = "../shared/all.rs"] mod all; fn main() { print!("{}", all::sums::N) }"#;
    let project = Project::solution(main, "");
    project.write(
        "shared/all.rs",
        "macro_rules! declare { ($name:ident) => { pub mod $name; } } declare!(sums);",
    );
    project.write("shared/sums.rs", "pub const N: u8 = 1;");
    let Outcome { bundle, output } = project.outcome();
    assert_eq!((&*output, bundle.source.contains("shared")), ("1", false));
}

#[test]
fn a_change_of_edition_draws_no_warning_in_a_library() {
    let library = "pub unsafe fn read(at: *const u8) -> u8 { *at }";
    let mut project =
        Project::with_library(r#"fn main() { print!("{}", unsafe { library::read(&7) }) }"#, library);
    project.editions = &[judge_bundler::Edition::E2024];
    assert_eq!(project.outcome().output, "7");
}

#[rstest]
fn a_macro_of_another_crate_may_reexport_crates(
    #[values("#[doc(inline)] pub use $name::{self, *};", "pub extern crate $name; pub use $name::*;")] import: &str,
) {
    let main = r#"fn main() { print!("{} {}", library::TWO, library::sets::TWO) }"#;
    let project = Project::with_library(main, "use tools::gather; gather! { sets, maps, }");
    let gather = "#[macro_export] macro_rules! gather {
        ($($name:ident,)*) => { $(IMPORT)* }
    }"
    .replace("IMPORT", import);
    let mut own = manifest("library") + "[dependencies]\n";
    for (name, source) in
        [("tools", &*gather), ("sets", "pub const TWO: u8 = 2;"), ("maps", "pub struct UNUSED;")]
    {
        project.write(&format!("{name}/Cargo.toml"), &manifest(name));
        project.write(&format!("{name}/src/lib.rs"), source);
        own += &format!("{name}.path = '../{name}'\n");
    }
    project.write("library/Cargo.toml", &own);
    prints_with_nothing_unused(&project, "2 2");
}

#[test]
fn private_macros_may_share_a_name() {
    let library = r#"
        #[macro_use] mod early { macro_rules! name { () => { "early" } } }
        pub fn first() -> &'static str { name!() }
        mod inner { #![macro_use] macro_rules! name { () => { "inner" } } }
        pub fn next() -> &'static str { name!() }
        pub mod apart {
            pub trait Apart { fn name() -> &'static str; }
            macro_rules! name { ($t:ty) => { impl Apart for $t { fn name() -> &'static str { "UNUSED" } } } }
            name!(u8);
        }
        pub mod twice {
            pub trait Old { fn name() -> &'static str; }
            macro_rules! name { ($t:ty) => { impl Old for $t { fn name() -> &'static str { "UNUSED" } } } }
            name!(u8);
            macro_rules! name { () => { "second" } }
            #[cfg(not(ONLINE_JUDGE))] macro_rules! name { () => { "third" } }
            pub fn last() -> &'static str { name!() }
        }"#;
    let main =
        r#"fn main() { print!("{} {} {}", library::first(), library::next(), library::twice::last()) }"#;
    let project = Project::with_library(main, library);
    prints_with_nothing_unused(&project, "early inner third");
    assert_eq!(run(&project.bundle().unwrap(), &["--cfg=ONLINE_JUDGE"], ""), "early inner second");
}

#[rstest]
fn a_procedural_macro_may_be_imported_and_not_used(
    #[values("use proconio::{fastout, input};", "use proconio::fastout;\nuse proconio::input;")]
    imports: &str,
) {
    let main = format!("{imports}\n// #[fastout]\nfn main() {{ input! {{ n: u8 }} print!(\"{{n}}\") }}");
    let project = Project::with_published(&main, "proconio = { version = '0.6', features = ['derive'] }");
    let bundle = project.bundle().unwrap();
    assert!(bundle.source.starts_with("use proconio::input;\n"), "{}", bundle.source);
    assert_eq!(run(&bundle, &[], "4"), "4");
}

#[test]
fn a_library_may_have_a_crate_for_each_algorithm() {
    let names = Vec::from_iter((0..10).map(|number| format!("part{number}")));
    let main = r#"fn main() { print!("{}", library::part7::NAME) }"#;
    let project = Project::with_library(main, &format!("pub use {{{}}};", names.join(", ")));
    let mut own = manifest("library") + "[dependencies]\n";
    for name in &names {
        let text = if name == "part7" { name } else { "UNUSED" };
        project.write(&format!("parts/{name}/Cargo.toml"), &manifest(name));
        project.write(&format!("parts/{name}/src/lib.rs"), &format!("pub const NAME: &str = {text:?};"));
        own += &format!("{name}.path = '../parts/{name}'\n");
    }
    project.write("library/Cargo.toml", &own);
    project.edit("Cargo.toml", "[workspace]", "[workspace]\nexclude = ['parts']");
    prints_with_nothing_unused(&project, "part7");
}
