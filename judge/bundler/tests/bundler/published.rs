//! Crates from crates.io.

use std::process::Command;

use judge_bundler::ProvidedCrate;
use rstest::rstest;

use crate::project::{manifest, run, Outcome, Project};

const AC_LIBRARY: &str = "ac-library-rs = '0.2'";
const ITERTOOLS: &str = "itertools = '0.16'";
const PROCONIO: &str = "proconio = '0.6'";
const NUM: &str = "num-integer = '0.1'";

const INPUT: &str = "2 7 8 ab";

const DSU: &str = "fn main() {
    let mut sets = ac_library::Dsu::new(3);
    sets.merge(0, 1);
    print!(\"{} {}\", sets.same(0, 1), sets.same(1, 2));
}";

const MODINT_AND_SEGTREE: &str = "use ac_library::{Max, ModInt998244353 as Mint, Segtree};
fn main() {
    let tree = Segtree::<Max<i32>>::from(vec![1, 5, 2]);
    print!(\"{} {}\", -Mint::new(2).pow(3) / 8 * tree.prod(1..), (1..4).map(Mint::new).sum::<Mint>());
}";

const SUM: &str = "use proconio::input;
fn main() { input! { n: usize, values: [i64; n] } print!(\"{}\", values.iter().sum::<i64>()); }";

const MARKERS: &str = "use proconio::{input, marker::{Chars, Usize1}};
fn main() { input! { i: Usize1, (_a, b): (u8, String), word: Chars } print!(\"{b} {}\", word[i]); }";

const PERMUTATIONS: &str = "use itertools::Itertools;
fn main() { print!(\"{}\", (1..3).permutations(2).map(|order| order.iter().join(\"\")).join(\" \")); }";

const TUPLE_WINDOWS: &str = "use itertools::Itertools;
fn main() { for (a, b) in (1..4).tuple_windows() { print!(\"{a}{b} \"); } }";

const ALGORITHMS: &str = include_str!("fixtures/ac-library.txt");

const ADAPTORS: &str = include_str!("fixtures/itertools.txt");

const GCD: &str = "use num_integer::{lcm, Integer};
fn main() { print!(\"{} {}\", 12.gcd(&18), lcm(4u8, 6)); }";

#[rstest]
#[case::dsu(AC_LIBRARY, DSU, "true false", 4_000)]
#[case::modint_and_segtree(AC_LIBRARY, MODINT_AND_SEGTREE, "998244348 6", 24_000)]
#[case::algorithms(AC_LIBRARY, ALGORITHMS, "7 [3, 10, 8] 5 2 (1, 4) [[0], [1]] [2, 1, 0] 9", 60_000)]
#[case::input(PROCONIO, SUM, "15", 22_000)]
#[case::markers(PROCONIO, MARKERS, "8 b", 22_000)]
#[case::permutations(ITERTOOLS, PERMUTATIONS, "12 21", 16_000)]
#[case::tuple_windows(ITERTOOLS, TUPLE_WINDOWS, "12 23 ", 8_000)]
#[case::adaptors(ITERTOOLS, ADAPTORS, "[1, 3] 3 8 (0, 1) 2,1 ([3, 3], [1])", 60_000)]
#[case::gcd(NUM, GCD, "6 12", 60_000)]
fn a_crate_is_inlined(
    #[case] dependency: &str,
    #[case] main: &str,
    #[case] output: &str,
    #[case] most_bytes: usize,
) {
    let bundle = Project::with_published(main, dependency).bundle().unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(run(&bundle, &[], INPUT), output);
    assert!(bundle.source.len() < most_bytes, "{} bytes", bundle.source.len());
    assert!(bundle.source.starts_with(main) && bundle.source.contains("SPDX-License-Identifier: "));
}

#[test]
fn a_crate_that_the_judge_has_stays_an_import_only_in_the_judges_version() {
    let mut project = Project::with_published(DSU, AC_LIBRARY);
    project.provided = &[ProvidedCrate { name: "ac-library-rs", version: "0.2", features: &[] }];
    let imported = project.outcome();
    assert_eq!((imported.bundle.source.trim_end(), imported.output.as_str()), (DSU, "true false"));

    project.provided = &[ProvidedCrate { name: "ac-library-rs", version: "0.1", features: &[] }];
    let inlined = project.bundle().unwrap();
    assert!(inlined.source.contains("struct Dsu"));
    assert!(
        inlined.notes[0].starts_with("ac-library-rs is inlined: the judge has ac-library-rs 0.1, not 0.2")
    );
}

#[test]
fn a_crate_of_the_judges_is_inlined_after_all_if_its_types_would_exist_twice() {
    let main = "fn one<T: num_integer::Integer>() -> T { num_traits::One::one() }
        fn main() { print!(\"{}\", one::<u8>()); }";
    let mut project = Project::with_published(main, &format!("{NUM}\nnum-traits = '0.2'"));
    project.provided = &[ProvidedCrate { name: "num-integer", version: "0.1", features: &[] }];
    assert_eq!(project.outcome().output, "1");
}

const OFFER: &[ProvidedCrate] = &[ProvidedCrate { name: "theirs", version: "0.1.0", features: &[] }];

#[rstest]
#[case::by_path("theirs", "[dependencies.theirs]\npath = 'fork'")]
#[case::by_git("theirs", "[dependencies.theirs]\ngit = 'URL'")]
#[case::by_patch("theirs", "[dependencies.theirs]\nversion = '0.1'\n[patch.crates-io]\ntheirs.path = 'fork'")]
#[case::of_its_dependency(
    "inner",
    "[dependencies.theirs]\nversion = '0.1'\n[patch.crates-io]\ninner.path = 'fork'"
)]
fn a_fork_of_a_judges_crate_is_inlined(#[case] forked: &str, #[case] dependency: &str) {
    let mut project = Project::solution("fn main() { print!(\"{}\", theirs::NAME); }", "");
    project.publish("inner", "pub const NAME: &str = \"published\";");
    project.publish("theirs", "pub use inner::NAME;");
    project.edit("vendor/theirs/Cargo.toml", "'2021'", "'2021'\n[dependencies]\ninner = '0.1'");
    project.write("fork/Cargo.toml", &manifest(forked));
    project.write("fork/src/lib.rs", "pub const NAME: &str = \"fork\";");
    if dependency.contains("git") {
        for command in ["init", "add .", "-c user.name=a -c user.email=a@example.org commit -m fork"] {
            let git = Command::new("git").args(command.split(' ')).current_dir(project.path("fork")).output();
            assert!(git.unwrap().status.success());
        }
    }
    let url = format!("file://{}", project.path("fork").display());
    project.write(
        "Cargo.toml",
        &format!("{}[workspace]\n{}", manifest("solution"), dependency.replace("URL", &url)),
    );
    project.provided = OFFER;
    let Outcome { bundle, output } = project.outcome();
    assert!(output == "fork" && bundle.source.contains("\"fork\""), "{}", bundle.source);
    assert!(bundle.notes[0].contains("a fork or a patch"));
}

#[test]
fn what_the_judges_copy_may_lack_is_pointed_out() {
    let mut project = Project::solution("fn main() { theirs::run() }", "");
    project.publish("theirs", "pub fn run() {}");
    project.provided = OFFER;
    assert_eq!(project.bundle().unwrap().notes, [""; 0]);
    project.edit("vendor/theirs/Cargo.toml", "'2021'", "'2021'\n[features]\nextra = []");
    project.edit("vendor/theirs/Cargo.toml", "0.1.0", "0.1.7");
    project.edit("Cargo.toml", "theirs = '0.1'", "theirs = { version = '0.1.7', features = ['extra'] }");
    let notes = project.bundle().unwrap().notes.join("\n");
    assert!(notes.contains("theirs 0.1.0, and the check uses 0.1.7") && notes.contains("`extra`"), "{notes}");
}

#[test]
fn a_judges_procedural_macro_is_linked_whatever_the_users_build_settings() {
    let main = "#[proconio::fastout]\nfn main() { print!(\"1\"); }";
    let settings = "proconio = { version = '0.6', features = ['derive'] }\n[profile.release]\npanic = 'abort'\nlto = true";
    let mut project = Project::with_published(main, settings);
    project.edit(".cargo/config.toml", "net.", "build.target = 'wasm32-unknown-unknown'\nnet.");
    project.provided = &[ProvidedCrate { name: "proconio", version: "0.6", features: &["derive"] }];
    assert_eq!(project.outcome().output, "1");
}

#[test]
fn beside_a_judges_crate_an_unused_method_causes_no_refusal() {
    let library = r#"pub struct Table;
        impl Table { pub fn size() -> u8 { 1 } pub fn place() -> &'static str { folder() } }
        fn folder() -> &'static str { env!("CARGO_MANIFEST_DIR") }"#;
    let main = r#"fn main() { theirs::run(); print!("{}", library::Table::size()) }"#;
    let mut project = Project::with_library(main, library);
    project.publish("theirs", "pub fn run() {}");
    project.provided = OFFER;
    assert_eq!(project.outcome().output, "1");
    project.edit("src/main.rs", "size", "place");
    assert!(project.refusal().contains("CARGO_MANIFEST_DIR"));
}
