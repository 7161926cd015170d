use std::collections::BTreeSet;

use judge_input::{Format, Generated, Recipe, LARGEST_INPUTS};
use kit::Source;

use crate::{format, formats};

const TESTS: &str =
    "t: 1 <= t <= 100\nrepeat t tests\n  n: 1 <= n <= 1000\n  a[n]: 1 <= a <= 10^9\nsum(n) <= 1000";

fn generate(format: &Format, recipe: Recipe) -> Generated {
    let generated = format.generate(&recipe, usize::MAX, true);
    generated.unwrap_or_else(|error| panic!("{recipe:?}: {error}\n{format}")).expect("it is no replay")
}

fn numbers(input: &str) -> Vec<Vec<i64>> {
    input.lines().map(|line| line.split_whitespace().map(|word| word.parse().unwrap()).collect()).collect()
}

fn largest(text: &str) -> Vec<Vec<Vec<i64>>> {
    (0..LARGEST_INPUTS)
        .map(|run| numbers(&generate(&format(text), Recipe::Largest { seed: 1, run }).input))
        .collect()
}

#[test]
fn a_format_accepts_whatever_it_generates() {
    for (text, _) in formats::all() {
        let format = format(text);
        for recipe in (0..128).map(|run| Recipe::Growing { seed: 33, run }) {
            let input = generate(&format, recipe.clone()).input;
            assert_eq!(format.check(&input), Ok(()), "{recipe:?}\n{text}\n{input}");
        }
    }
}

#[test]
fn a_format_accepts_its_largest_inputs() {
    for (text, _) in formats::all() {
        // Smaller bounds keep the test quick.
        let smaller = [("10^4", "20"), ("10^5", "100"), ("10^6", "1000"), ("00\n", "0\n"), ("300", "30")];
        let format = format(&smaller.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to)));
        for run in 0..LARGEST_INPUTS {
            let input = generate(&format, Recipe::Largest { seed: 33, run }).input;
            assert_eq!(format.check(&input), Ok(()), "run {run}\n{format}");
        }
    }
}

#[test]
fn a_tape_replays_its_input_and_an_edited_tape_gives_a_valid_one() {
    let mut random = Source::new(33);
    for (text, _) in formats::all() {
        let format = format(text);
        let replay = |choices| format.generate(&Recipe::Replay(choices), usize::MAX, false).unwrap();
        let mut replayed = 0;
        for run in 0..60 {
            let original = generate(&format, Recipe::Within { seed: 33, run, size: 8 });
            let mut choices = original.tape.choices();
            assert_eq!(replay(choices.clone()).map(|it| it.input), Some(original.input), "run {run}\n{text}");

            choices.iter_mut().for_each(|choice| *choice >>= random.choice(&[0, 0, 1, 63]));
            if let Some(edited) = replay(choices) {
                assert_eq!(format.check(&edited.input), Ok(()), "{text}\n{}", edited.input);
                replayed += 1;
            }
        }
        assert!(replayed > 40, "only {replayed} edited tapes gave an input for\n{text}");
    }
}

#[test]
fn an_empty_tape_gives_the_smallest_input() {
    let smallest =
        |text| format(text).generate(&Recipe::Replay(Vec::new()), usize::MAX, false).unwrap().unwrap().input;
    assert_eq!(smallest("n: 0 <= n <= 9\ns: |s| = n; s in [a]"), "1\na\n");
    assert_eq!(smallest("h w: 0 <= h, w <= 9\nrepeat h\n  s: |s| = w; s in [a]"), "0 0\n");
    assert_eq!(smallest(TESTS), "1\n1\n1\n");
    assert_eq!(smallest("n: 1 <= n <= 9\nrepeat n-1\n  u v: 1 <= u < v <= n"), "1\n");
    assert_eq!(smallest("n q: 1 <= n, q <= 9\nrepeat q\n  l r: 1 <= l < r <= n"), "2 1\n1 2\n");
}

#[test]
fn an_equation_does_not_make_a_string_empty() {
    let format = format("h w: 0 <= h, w <= 9\nrepeat h\n  s: |s| = w; s in [a]");
    let generated = format.generate(&Recipe::Replay(vec![2, 0]), usize::MAX, false).unwrap().unwrap();
    assert_eq!(format.check(&generated.input), Ok(()), "{}", generated.input);
}

#[test]
fn a_seed_gives_the_same_input_everywhere() {
    let input = generate(&format(TESTS), Recipe::Within { seed: 1, run: 4, size: 3 }).input;
    assert_eq!(input, "2\n3\n2049 4194303 32767\n1\n9\n");
}

#[test]
fn small_inputs_reach_the_bounds_and_the_patterns() {
    let format = format("n: 1 <= n <= 6\na[n]: -10^9 <= a <= 10^9");
    let lists =
        (0..400).map(|run| numbers(&generate(&format, Recipe::Growing { seed: 1, run }).input).remove(1));
    let lists: Vec<_> = lists.collect();
    let long = || lists.iter().filter(|list| list.len() >= 5);
    assert!(lists.iter().any(|list| list.len() == 1));
    for value in [-1_000_000_000, 1_000_000_000] {
        assert!(long().any(|list| list.iter().all(|&it| it == value)));
    }
    assert!(
        long().any(|list| list.is_sorted_by(|a, b| a < b))
            && long().any(|list| list.is_sorted_by(|a, b| a > b))
    );
    assert!(long().any(|list| list.contains(&0) && list.iter().all(|it| it.abs() <= 10)));
}

#[test]
fn the_largest_inputs_have_one_huge_test_and_the_most_tiny_tests() {
    let sizes = |lines: Vec<Vec<i64>>| Vec::from_iter(lines.iter().skip(1).step_by(2).map(|line| line[0]));
    let sizes: BTreeSet<_> = largest(TESTS).into_iter().map(sizes).collect();
    assert_eq!(sizes, BTreeSet::from([vec![1000], vec![10; 100], [vec![901], vec![1; 99]].concat()]));
}

#[test]
fn a_largest_list_is_one_run_of_consecutive_numbers() {
    let is_run = |list: &[i64]| list.len() == 1000 && list.windows(2).all(|two| two[0] == two[1] + 1);
    assert!(largest(TESTS).iter().any(|lines| is_run(&lines[2])));
}

#[test]
fn the_largest_grids_are_tall_square_and_wide() {
    let inputs = largest("n m: 1 <= n, m; n*m <= 400\na[n][m]: 0 <= a <= 1");
    let shapes: BTreeSet<_> = inputs.iter().map(|lines| (lines[0][0], lines[0][1])).collect();
    assert_eq!(shapes, BTreeSet::from([(1, 400), (20, 20), (400, 1)]));
}

#[test]
fn the_largest_grids_keep_an_order_of_their_sides() {
    let inputs = largest("n m: 1 <= n <= m; n*m <= 10^4\na[n][m]: 0 <= a <= 1");
    let shapes: BTreeSet<_> = inputs.iter().map(|lines| (lines[0][0], lines[0][1])).collect();
    assert_eq!(shapes, BTreeSet::from([(1, 10_000), (100, 100)]));
}

#[test]
fn a_length_keeps_the_bound_of_the_product_that_limits_it() {
    let inputs = largest("k n m: 1 <= n, m <= 10^4; n*m <= 10^4; 1 <= k <= n*m\na[k]: 0 <= a <= 1");
    assert!(inputs.iter().any(|lines| lines[0][0] == 10_000));
}

#[test]
fn a_table_of_distinct_pairs_can_be_nearly_full() {
    let text =
        "m: 0 <= m <= 2*10^4\nrepeat m\n  x y: -10^4 <= x < 10^4; y = 1; x != 1 or y != 1; (x y) is distinct";
    for lines in largest(text) {
        assert!(lines.len() > 15_000, "{}", lines.len());
        assert_eq!(BTreeSet::from_iter(&lines).len(), lines.len());
    }
}

#[test]
fn the_largest_trees_are_paths_and_stars() {
    let highest_degree = |lines: Vec<Vec<i64>>| {
        let ends = lines[1..].concat();
        (1..=50).map(|vertex| ends.iter().filter(|&&end| end == vertex).count()).max().unwrap()
    };
    let trees = largest("n: 2 <= n <= 50\nrepeat n-1\n  u v: (u v) is tree on 1..n");
    let degrees: Vec<_> = trees.into_iter().map(highest_degree).collect();
    assert!(degrees.contains(&2) && degrees.contains(&49), "{degrees:?}");
}

#[test]
fn a_bound_that_is_too_large_is_refused() {
    let refusal = |text| {
        format(text).generate(&Recipe::Largest { seed: 1, run: 0 }, 0, false).err().unwrap().to_string()
    };
    assert!(refusal("n: 1 <= n <= 10^18\na[n]: 0 <= a <= 1")
        .starts_with("line 2: a length of 1000000000000000000 here"));
    assert!(refusal("t: 1 <= t <= 10^4\nrepeat t tests\n  s: s in [a]; |s| <= 10^5")
        .contains("too large to generate"));
    assert!(refusal("m: 0 <= m <= 4*10^6\nrepeat m\n  a b: 1 <= a, b <= 2000; (a b) is distinct")
        .starts_with("line 2: 4000000 distinct items are too many"));
    assert!(refusal("x: 0 <= x <= 10^30").contains("write `x is bignum`"));
    assert!(refusal("a b: 1 <= a, b <= 9; (a+b) % 20 = 19").starts_with("line 1: found no"));
}

#[test]
fn a_partial_format_generates_modest_values() {
    let format = format("n s: s is text\na[n]: a >= 5");
    let input = generate(&format, Recipe::Largest { seed: 1, run: 1 }).input;
    assert_eq!(input, format!("100 {}\n{}\n", "z".repeat(101), ["105"; 100].join(" ")));
}
