//! What cannot be bundled is named, and only if the solution needs it.

use judge_bundler::Error;
use rstest::rstest;

use crate::project::Project;

fn refusal(project: &Project) -> String {
    match project.bundle() {
        Err(error @ Error::Refused(_)) => error.to_string(),
        other => panic!("not a refusal: {other:?}"),
    }
}

#[test]
fn a_procedural_macro_is_refused() {
    let main = "use proconio::fastout;\n#[fastout]\nfn main() {}";
    let project = Project::with_published(main, "proconio = { version = '0.6', features = ['derive'] }");
    assert_eq!(refusal(&project), "cannot inline the procedural macro `fastout` of `proconio-derive`");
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
    assert_eq!(refusal(&project), "cannot inline the output of the build script of `library`");
}

#[test]
fn a_local_path_is_refused() {
    let project = Project::solution("fn main() { print!(env!(\"CARGO_MANIFEST_DIR\")); }", "");
    assert!(refusal(&project).contains("`env!(\"CARGO_MANIFEST_DIR\")` in `solution`"));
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
