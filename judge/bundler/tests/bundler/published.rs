//! Crates from crates.io.

use judge_bundler::ProvidedCrate;
use rstest::rstest;

use crate::project::{run, Project};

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
    project.provided = &[ProvidedCrate { name: "ac-library-rs", version: "0.2" }];
    let imported = project.outcome();
    assert_eq!((imported.bundle.source.trim_end(), imported.output.as_str()), (DSU, "true false"));

    project.provided = &[ProvidedCrate { name: "ac-library-rs", version: "0.1" }];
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
    project.provided = &[ProvidedCrate { name: "num-integer", version: "0.1" }];
    assert_eq!(project.outcome().output, "1");
}
