//! What is printed, against the standard library's formatting.

use crate::testing::{sweep, Random};
use crate::{Fixed, Grid, OneBased, Or, Output, Packed, Parsed, Printable, Scanner, Shown, YesNo};

fn text(value: impl Printable) -> String {
    let mut text = Vec::new();
    value.print_to(&mut text);
    String::from_utf8(text).unwrap()
}

#[test]
fn everything_arrives_in_order_as_the_standard_library_writes_it() {
    let (mut text, mut expected, mut random) = (Vec::new(), String::new(), Random::new(1));
    let mut out = Output::new(&mut text);
    for round in 0..9000 {
        let unsigned = random.bits() >> random.below(64);
        let signed = random.bits() as i64 >> random.below(64);
        out.println((unsigned, signed));
        let row = "#".repeat(if round % 4000 == 1 { 40_000 } else { 1 });
        out.print_bytes(row.as_bytes());
        expected += &format!("{unsigned} {signed}\n{row}");
    }
    out.print(((0, i64::MIN), u64::MAX, i128::MIN, 0.5));
    expected += &format!("0 {} {} {} 0.5", i64::MIN, u64::MAX, i128::MIN);
    out.print_all(['a', 'é', '𝄞'], " → ");
    expected += "a → é → 𝄞\n";
    drop(out);
    assert!(text == expected.as_bytes());
}

#[test]
fn every_group_of_four_digits_and_every_length_is_right() {
    let powers = (0..39).flat_map(|power| [10u128.pow(power) - 1, 10u128.pow(power)]);
    for number in
        (0..10_000).map(|group| group * 10_001).chain(powers).chain([u64::MAX.into(), 1 << 64, u128::MAX])
    {
        assert_eq!(text(number), number.to_string());
    }
}

/// Long runs of zeros are where a group of digits could lose its width.
fn wide_integers(random: &mut Random) {
    let digit = |random: &mut Random| if random.below(4) == 0 { random.below(10) as i128 } else { 0 };
    let sparse = (0..38).fold(0, |number, _| 10 * number + digit(random));
    let dense = (i128::from(random.bits() as i64) << 64 | i128::from(random.bits())) >> random.below(128);
    assert_eq!(
        text((sparse, -sparse, dense, dense as u128)),
        format!("{sparse} {} {dense} {}", -sparse, dense as u128)
    );
}
sweep!(wide_integers, 500, 50_000);

#[test]
fn a_tuple_that_was_read_is_printed_as_it_was_written() {
    let line = "1 true -3 x word";
    let values: (OneBased, Parsed<bool>, i8, char, String) = Scanner::new(line.as_bytes()).read();
    assert_eq!((values.0, text(&values)), (OneBased(0), line.to_owned()));
}

#[test]
fn lists_and_grids() {
    assert_eq!(text((vec![1, 2], vec![3.5], &["a", "b"][..])), "1 2 3.5 a b");
    assert_eq!(text([[1, 2], [3, 4]]), "1 2 3 4");
    assert_eq!(text(Vec::<u8>::new()), "");
    let map = Grid::from_vec((2, 2), b"#..#".to_vec());
    assert_eq!(text(&map), "35 46\n46 35");
    assert_eq!(text(Packed(&map)), "#.\n.#");
    assert_eq!(text(Packed(&map.map(|&cell| if cell == b'#' { '█' } else { '.' }))), "█.\n.█");
}

#[test]
fn wrappers() {
    assert_eq!(
        text([true, false].map(|answer| (YesNo(answer), YesNo(answer).title_case())).to_vec()),
        "YES Yes NO No"
    );
    assert_eq!(text(vec![Or(Some(vec![1, 2]), "none"), Or(None, "none")]), "1 2 none");
    assert_eq!(text(Shown(std::net::Ipv4Addr::LOCALHOST)), "127.0.0.1");
    let floats = [2.0 / 3.0, -0.006, -0.004, -0.0, f64::NEG_INFINITY];
    assert_eq!(text(floats.map(|float| Fixed(float, 2)).to_vec()), "0.67 -0.01 0.00 0.00 -inf");
}
