//! What cannot be bundled is named, and only if the solution needs it.

use rstest::rstest;

use crate::project::Project;

#[test]
fn a_procedural_macro_is_refused() {
    let main = "use proconio::fastout;\n#[fastout]\nfn main() {}";
    let project = Project::with_published(main, "proconio = { version = '0.6', features = ['derive'] }");
    assert_eq!(project.refusal(), "cannot inline the procedural macro `fastout` of `proconio-derive`");
}

#[test]
fn a_build_scripts_output_is_refused_but_its_options_are_followed() {
    let library = r#"pub mod table { include!(concat!(env!("OUT_DIR"), "/table.rs")); }
        #[allow(unexpected_cfgs)]
        pub const PROBED: bool = cfg!(probed);"#;
    let script = r#"fn main() {
        std::fs::write(std::env::var("OUT_DIR").unwrap() + "/table.rs", "pub const N: u8 = 1;").unwrap();
        println!("cargo:rustc-cfg=probed");
    }"#;
    let project = Project::with_library("fn main() { print!(\"{}\", library::PROBED); }", library);
    project.write("library/build.rs", script);
    assert_eq!(project.outcome().output, "true");
    project.edit("src/main.rs", "PROBED", "table::N");
    assert_eq!(project.refusal(), "cannot inline the output of the build script of `library`");
}

#[test]
fn a_local_path_is_refused() {
    let project = Project::solution("fn main() { print!(env!(\"CARGO_MANIFEST_DIR\")); }", "");
    assert!(project.refusal().contains("`env!(\"CARGO_MANIFEST_DIR\")` in `solution`"));
}

#[rstest]
#[case::with_cargo("fn main() { missing() }", "the solution does not compile")]
#[case::without_local(
    "#[cfg(feature = \"local\")] fn missing() {} fn main() { missing() }",
    "without the `local` feature"
)]
fn a_compile_error_is_shown(#[case] main: &str, #[case] cause: &str) {
    let project = Project::solution(main, "[features]\ndefault = ['local']\nlocal = []");
    let message = project.bundle().unwrap_err().to_string();
    assert!(message.contains(cause) && message.contains("cannot find function `missing`"), "{message}");
}

/// Each value, and what its refusal names.
const ELSEWHERE: [(&str, &str); 11] = [
    ("line!()", "`line!` in `library`"),
    ("column!()", "`column!`"),
    ("file!()", "`file!`"),
    ("module_path!()", "`module_path!`"),
    ("std::any::type_name::<Own>()", "`type_name`"),
    ("{ use std::any::type_name_of_val as name; name(&Own) }", "`type_name_of_val`"),
    ("std::panic::Location::caller().line()", "`Location::caller`"),
    ("option_env!(\"PATH\")", "`PATH`"),
    ("option_env!(\"CARGO_MANIFEST_PATH\")", "`CARGO_MANIFEST_PATH`"),
    ("option_env!(\"CONFIGURED\")", "`CONFIGURED`"),
    ("{ use std::option_env as maybe; maybe!(\"CONFIGURED\") }", "`CONFIGURED`"),
];

#[test]
fn what_would_have_another_value_is_refused_only_where_it_is_used() {
    let function = |(n, (value, _))| format!("pub fn odd_{n}() -> impl std::fmt::Debug {{ {value} }}\n");
    let odd: String = ELSEWHERE.into_iter().enumerate().map(function).collect();
    let main = |name: &str| format!("fn main() {{ print!(\"{{:?}}\", library::{name}()); }}");
    let project =
        Project::with_library(&main("one"), &format!("pub struct Own; pub fn one() -> u8 {{ 1 }} {odd}"));
    project.edit(".cargo/config.toml", "net.", "env.CONFIGURED = '1'\nnet.");
    assert_eq!(project.outcome().output, "1");
    for (n, (value, name)) in ELSEWHERE.into_iter().enumerate() {
        project.write("src/main.rs", &main(&format!("odd_{n}")));
        let refusal = project.refusal();
        assert!(refusal.contains(name), "{value}: {refusal}");
    }
}

#[test]
fn a_complaint_may_name_its_place_and_a_judge_may_set_a_variable() {
    let main = r#"#[cold] fn fail() -> String { std::any::type_name::<u8>().into() }
        fn main() { eprintln!("{}:{} {}", file!(), line!(), fail()); print!("{:?}", option_env!("ON_A_JUDGE")); }"#;
    let outcome = Project::solution(main, "").outcome();
    assert_eq!((outcome.bundle.source.trim_end(), outcome.output.as_str()), (main, "None"));
}

#[test]
fn a_macro_of_ones_own_may_be_called_line_and_a_reader_may_name_a_type() {
    let main = r#"macro_rules! line { () => { 7 }; }
        fn complain(what: std::fmt::Arguments) { eprintln!("{what}") }
        fn read<T>() { complain(format_args!("no {}", std::any::type_name::<T>())) }
        fn main() { read::<u8>(); print!("{}", line!()); }"#;
    let project = Project::solution(main, "");
    let outcome = project.outcome();
    assert_eq!((outcome.output.as_str(), outcome.bundle.notes.len()), ("7", 0));
    project.edit("src/main.rs", "complain(format_args!(\"no", "drop(format!(\"no");
    assert!(project.bundle().unwrap().notes[0].starts_with("`type_name` in `solution`"));
}

#[rstest]
#[case("overflow-checks", "std::panic::catch_unwind(|| std::hint::black_box(255u8) + 1).ok();")]
#[case("debug-assertions", "print!(\"{}\", cfg!(debug_assertions));")]
#[case("debug-assertions", "debug_assert!(vec![1].pop().is_some());")]
fn code_that_observes_the_release_profile_is_refused(#[case] setting: &str, #[case] body: &str) {
    let main = format!("fn main() {{ {body} }}");
    assert_eq!(Project::solution(&main, "").bundle().unwrap().notes, [""; 0]);
    let project = Project::solution(&main, &format!("[profile.release]\n{setting} = true"));
    assert!(project.refusal().contains(&format!("`{setting} = true`")));
}

#[test]
fn overflow_checks_alone_draw_a_warning() {
    let project = Project::solution("fn main() {}", "[profile.release]\noverflow-checks = true");
    assert!(project.bundle().unwrap().notes[0].contains("`overflow-checks`"));
}

#[test]
fn local_is_not_blamed_for_everything() {
    let project = Project::solution(
        "#[cfg(not(feature = \"local\"))] const _: u8 = \"\"; fn main() {}",
        "[features]\ndefault = ['local']\nlocal = []",
    );
    let message = project.bundle().unwrap_err().to_string();
    assert!(message.contains("mismatched types") && !message.contains("`local`"), "{message}");
}

#[rstest]
#[case::a_value("pub fn odd() -> u32 { 1 + /* one */\n    line!() * 2 + 100 }", "`line!`")]
#[case::a_compile_error(
    "#[cfg(feature = \"local\")] fn gone() -> u32 { 1 }\npub fn odd() -> u32 { gone() }",
    "`gone`"
)]
#[case::a_macro_that_is_not_expanded(
    "macro_rules! declare { ($p:pat, $name:ident) => {\n    pub mod $name; } }
    declare!(0, child); pub use child::odd;",
    "Declare it outside the macro"
)]
fn a_refusal_names_the_users_file_and_line(#[case] module: &str, #[case] cause: &str) {
    let project = Project::with_library(
        "fn main() { print!(\"{}\", library::inner::odd()); }",
        "pub mod inner;\npub fn unused() -> u32 { line!() }",
    );
    project.edit("library/Cargo.toml", "'2021'", "'2021'\n[features]\ndefault = ['local']\nlocal = []");
    project.write("library/src/inner.rs", &format!("//! Notes.\n\n{module}"));
    project.write("library/src/inner/child.rs", "pub fn odd() -> u32 { 1 }");
    let message = project.bundle().unwrap_err().to_string();
    assert!(message.contains(cause) && message.contains("inner.rs:4"), "{message}");
}

#[test]
fn a_macro_that_would_change_with_the_edition_is_refused_only_where_it_is_used() {
    let library = "pub const ONE: u8 = 1;
        #[macro_export] macro_rules! first { ($list:expr) => { $list.into_iter().next().unwrap() } }";
    let project = Project::with_library("fn main() { print!(\"{}\", library::ONE); }", library);
    project.edit("library/Cargo.toml", "2021", "2018");
    assert_eq!(project.outcome().output, "1");
    project.edit("src/main.rs", "ONE", "first!([1])");
    assert!(project.refusal().contains("`.into_iter()` in an exported macro"));
}

#[test]
fn a_macro_of_ones_own_may_pass_its_place_to_standard_error() {
    let library = r#"
        #[macro_export] macro_rules! say { ($($t:tt)*) => { writeln!(std::io::stderr(), $($t)*).unwrap() } }
        #[macro_export] macro_rules! log { ($($t:tt)*) => { $crate::say!($($t)*) } }
        #[macro_export] macro_rules! both { ($a:expr) => { $crate::log!("{}", $a); print!("{}", $a) } }
        #[macro_export] macro_rules! trace { () => { $crate::log!("{}", concat!(file!(), line!())) } }"#;
    let main = "use std::io::Write; fn main() { library::trace!(); library::both!(1); }";
    let project = Project::with_library(main, library);
    assert_eq!(project.outcome().output, "1");
    project.edit("src/main.rs", "both!(1)", "both!(column!())");
    assert!(project.refusal().contains("`column!` in `solution`"));
}
