//! A judge's compiler, crates and machine differ from the user's.

use crate::sandbox::Sandbox;
use predicates::prelude::*;
use predicates::str::contains;

fn printing_one(name: &str, main: &str) -> Sandbox {
    let sandbox = Sandbox::workspace();
    sandbox.problem(name, main, "").case(&format!("cases/{name}/1"), "", "1\n");
    sandbox
}

#[test]
fn a_function_that_is_newer_than_the_judges_rust_is_named() {
    let main = "#![allow(clippy::all)]\nfn main() { println!(\"{}\", std::env::args().len().isqrt()) }";
    let sandbox = printing_one("bundle-isqrt", main);
    let bundle = |flags: &[&str]| sandbox.judge(&["bundle", "bundle-isqrt"]).args(flags).assert().success();
    let warning = "`isqrt` needs Rust 1.84, and cses has 1.75";
    bundle(&["--for", "cses"]).stderr(contains(warning));
    bundle(&["--for", "cses", "--no-check"]).stderr(contains(warning));
    bundle(&["--for", "kattis"]).stderr("").stdout(contains("1.85").not());
}

/// The draft that confirms an edited solution holds more than the bundle does.
#[test]
fn so_is_one_that_an_edit_brings_in() {
    const LIBRARY: &str = "pub fn one() -> usize { std::env::args().len() }
        pub struct Empty;
        impl Empty { pub const fn len(&self) -> usize { 4_usize.isqrt() } }
        pub fn root() -> usize { one().isqrt() }
        #[macro_export] macro_rules! define {
            () => { fn one() -> usize { $crate::one() } };
            (root) => { fn one() -> usize { $crate::one().isqrt() } };
        }";
    let sandbox = printing_one("bundle-newer", "");
    sandbox.depend("bundle-newer", "newer.path = '../../library'");
    sandbox.write("library/Cargo.toml", "[package]\nname = 'newer'\nedition = '2021'");
    sandbox.write("library/src/lib.rs", LIBRARY);
    let is_warned = |items: &str, value: &str| {
        let main = format!("{items}\nfn main() {{ let _ = newer::Empty; println!(\"{{}}\", {value}) }}");
        sandbox.write("problems/bundle-newer/src/main.rs", main);
        let bundle = sandbox.judge(&["bundle", "bundle-newer", "--for", "cses"]).assert().success();
        String::from_utf8_lossy(&bundle.get_output().stderr).contains("`isqrt` needs Rust 1.84")
    };
    let plain = "newer::define!();";
    for (items, value) in
        [(plain, "one().isqrt()"), ("newer::define!(root);", "one()"), (plain, "one() * newer::root()")]
    {
        assert!(!is_warned(plain, "one()") && !is_warned(plain, "1 * one()"));
        assert!(is_warned(items, value), "{items} {value}");
    }
    assert!(is_warned(plain, "newer::root() * one()"), "a finding in the libraries is repeated");
}

#[test]
fn a_bundle_is_made_even_if_clippy_refuses_it() {
    let sandbox = printing_one("bundle-no-clippy", &format!("#[clippy::msrv = \"none\"]\n{}", super::ONE));
    let bundle = sandbox.judge(&["bundle", "bundle-no-clippy", "--for", "cses"]).assert().success();
    bundle.stderr(contains("not checked for newer functions: Clippy could not compile it"));
}

#[cfg(unix)]
#[test]
fn a_workspace_stores_a_compiler_for_a_judge() {
    let sandbox = printing_one("bundle-stored", super::ONE);
    let script =
        "case $1 in --version) echo rustc 1.80.1;; --print=sysroot) echo /none;; *) exec rustc \"$@\";; esac";
    super::stand_in(&sandbox, "other-rustc", script);
    let path = super::stand_in(&sandbox, "rustup", "[ \"$3\" = 1.80 ] && command -v other-rustc");
    let stored = "\n[workspace.metadata.judge.rustc]\ncses = 'bin/other-rustc'\nkattis = '+1.80'\n";
    sandbox.write("Cargo.toml", sandbox.read("Cargo.toml") + stored);
    let bundle = |flags: &[&str]| {
        let mut judge = sandbox.judge(&["bundle"]);
        judge.args(flags).current_dir(sandbox.path("problems/bundle-stored")).env("PATH", &path).assert()
    };
    let without_clippy = contains("not checked for newer functions: that needs Clippy");
    bundle(&["--for", "cses"]).success().stdout(contains("on rustc 1.80.1")).stderr(without_clippy);
    bundle(&["--for", "kattis"]).success().stdout(contains("on rustc 1.80.1")).stderr("");
    bundle(&["--for", "cses", "--rustc", "rustc"]).success().stdout(contains("1.80.1").not());

    sandbox.write("Cargo.toml", sandbox.read("Cargo.toml").replace("cses =", "ces ="));
    bundle(&[]).code(2).stderr(contains("there is no judge `ces`"));
}

#[cfg(target_os = "linux")]
#[rstest::rstest]
#[case::zeros("bundle-zeros", "black_box(vec![0u64; 100_000_000]);", true)]
#[case::in_parts("bundle-parts", "black_box([(); 3].map(|()| Vec::<u8>::with_capacity(100 << 20)));", true)]
#[case::statics("bundle-statics", "static mut A: [u8; 1 << 29] = [0; 1 << 29]; black_box(&raw mut A);", true)]
#[case::in_turn("bundle-turns", "for _ in 0..3 { black_box(vec![0u8; 100 << 20]); }", false)]
#[case::a_stack(
    "bundle-stack",
    "std::thread::Builder::new().stack_size(1 << 29).spawn(|| ()).unwrap();",
    false
)]
fn codeforces_counts_memory_that_is_never_used(
    #[case] name: &str,
    #[case] code: &str,
    #[case] is_over: bool,
) {
    let main = format!("use std::hint::black_box;\nfn main() {{ {code} println!(\"{{}}\", black_box(1)) }}");
    let sandbox = printing_one(name, &main);
    let bundled = sandbox.judge(&["bundle", name, "--for", "codeforces"]).assert().success();
    let said = String::from_utf8_lossy(&bundled.get_output().stderr);
    assert_eq!(said.contains("codeforces probably counts all of it"), is_over, "{said}");
    assert_eq!(said.is_empty(), !is_over, "{said}");
    assert!(!sandbox.read(&format!("target/submit/{name}.rs")).contains("Counter"));
}

#[test]
fn the_judges_crates_stay_imports_when_their_metadata_is_in_a_file_of_its_own() {
    let sandbox =
        printing_one("bundle-rmeta", "fn main() { println!(\"{}\", ac_library::pow_mod(2, 0, 7)) }");
    sandbox.depend("bundle-rmeta", "ac-library-rs.workspace = true");
    let mut judge = sandbox.judge(&["bundle", "bundle-rmeta", "--for", "atcoder", "-o", "-"]);
    judge.env("CARGO_TARGET_DIR", sandbox.path("target")).env("RUSTC_BOOTSTRAP", "1");
    judge.env("CARGO_UNSTABLE_NO_EMBED_METADATA", "true").env("CARGO_UNSTABLE_EMBED_METADATA", "false");
    judge.assert().success().stdout(contains("mod ac_library").not()).stderr(contains("inlined").not());
}

#[rstest::rstest]
#[case::new_layout("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", "true")]
#[case::build_folder("CARGO_BUILD_BUILD_DIR", "{workspace-root}/elsewhere")]
fn cargo_may_lay_out_its_folders_in_any_way(#[case] variable: &str, #[case] value: &str) {
    let sandbox =
        printing_one("bundle-layout", "fn main() { println!(\"{}\", ac_library::pow_mod(2, 0, 7)) }");
    sandbox.depend("bundle-layout", "ac-library-rs.workspace = true");
    let bundle = || {
        let mut judge = sandbox.judge(&["bundle", "bundle-layout", "--for", "atcoder"]);
        judge.env("CARGO_TARGET_DIR", sandbox.path("target")).env("RUSTC_BOOTSTRAP", "1");
        judge.env(variable, value).assert()
    };
    bundle().success().stderr("");
    bundle().success().stdout(contains("nothing has changed"));

    // Cargo sets this variable for the crate, and the compiler's list beside the crate's output tells of that.
    let main = "fn main() { println!(\"{}\", 1 + option_env!(\"CARGO_BIN_NAME\").map_or(0, str::len)) }";
    sandbox.write("problems/bundle-layout/src/main.rs", main);
    bundle().code(1).stderr(contains("`CARGO_BIN_NAME`, which is set on this machine"));
}
