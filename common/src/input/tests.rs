//! The scanner's fast paths against the standard library, with the buffer ending anywhere.

use std::fmt::Debug;
use std::io::{self, Read};
use std::net::Ipv4Addr;
use std::str::FromStr;

use crate::simd::Cpu;
use crate::testing::{sweep, Random, Trickle, SIDES};
use crate::{BitGrid, BitRow, Grid, OneBased, Parsed, Readable, Scanner};

const STEPS: [usize; 5] = [1, 7, 200, 3001, usize::MAX];

fn scanner(text: &[u8], step: usize) -> Scanner<'_> {
    Scanner::new(Trickle { text, step })
}

/// Words that are mostly integers of up to some number of digits, and the line of each.
fn numbers(random: &mut Random) -> (String, Vec<(String, usize)>) {
    const ODD: [&str; 14] = [
        "-0",
        "+7",
        "-",
        "--1",
        "1-2",
        "5-",
        "1.5",
        "x",
        "é",
        "12:",
        "/3",
        "-1",
        "00000000000000000000000009",
        "18446744073709551616",
    ];
    let (most_digits, is_signed) = (random.pick(&[1, 2, 4, 9, 9, 15, 17, 20, 38, 39]), random.below(3) == 0);
    let (line_break, rarity) = (random.pick(&["\n", "\r\n", "\r"]), random.pick(&[300, 100_000]));
    let (mut text, mut words, mut line) = (String::new(), Vec::new(), 1);
    for _ in 0..1000 {
        let mut word = String::from(if is_signed && random.below(2) == 0 { "-" } else { "" });
        word.extend((0..=random.below(most_digits)).map(|_| char::from(random.pick(b"01234567899"))));
        if random.below(rarity) == 0 {
            word = random.pick(&ODD).to_owned();
        }
        let space = match random.below(rarity) {
            0 => random.pick(&["\u{a0}", "\x0b", "                    "]),
            _ => random.pick(&[" ", " ", " ", "\t", "  ", line_break]),
        };
        text = text + &word + space;
        words.push((word, line));
        line += usize::from(space == line_break);
    }
    (text, words)
}

fn check_integers<T>(text: &str, words: &[(String, usize)], step: usize)
where
    T: Readable + TryFrom<i64> + FromStr + Default + Clone + PartialEq + Debug,
{
    let expected: Vec<T> = words.iter().map_while(|(word, _)| word.parse().ok()).collect();
    let mut singly = scanner(text.as_bytes(), step);
    assert_eq!(std::iter::from_fn(|| singly.try_read().ok()).collect::<Vec<T>>(), expected);

    for cpu in Cpu::all() {
        let (mut input, mut values) = (scanner(text.as_bytes(), step), vec![T::default(); words.len()]);
        let failure = input.try_fill(cpu, &mut values).err();
        assert_eq!(values[..expected.len()], expected);
        assert_eq!(failure.as_ref().map_or(words.len(), |&(filled, _)| filled), expected.len());
        let (word, line) = &words[expected.len().min(words.len() - 1)];
        assert_eq!(input.line_number(), *line);
        if let Some(error) = failure.map(|(_, error)| error.to_string()) {
            assert!(
                error.starts_with(&format!("line {line}: ")) && error.ends_with(&format!("`{word}`")),
                "{error}"
            );
        }
    }
}

fn integers_singly_and_in_bulk_match_the_standard_parser(random: &mut Random) {
    let ((text, words), step) = (numbers(random), random.pick(&STEPS));
    check_integers::<u8>(&text, &words, step);
    check_integers::<u32>(&text, &words, step);
    check_integers::<u64>(&text, &words, step);
    check_integers::<i32>(&text, &words, step);
    check_integers::<i64>(&text, &words, step);
    check_integers::<i128>(&text, &words, step);
    check_integers::<u128>(&text, &words, step);
}
sweep!(integers_singly_and_in_bulk_match_the_standard_parser, 10, 120);

#[test]
fn the_extremes_of_each_type_are_read_and_one_past_them_is_refused() {
    macro_rules! check {
        ($($T:ty)*) => {$(
            let (min, max) = (<$T>::MIN, <$T>::MAX);
            let text = format!("{min} {max} {} {} ", min as i128 - 1, max as i128 + 1);
            let mut input = Scanner::new(text.as_bytes());
            assert_eq!(input.read::<($T, $T)>(), (min, max));
            assert!(input.try_read::<$T>().is_err() && input.try_read::<$T>().is_err());
        )*};
    }
    check!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);
    let text = format!("{} {} {} ", i128::MIN, i128::MAX, u128::MAX);
    assert_eq!(Scanner::new(text.as_bytes()).read::<(i128, i128, u128)>(), (i128::MIN, i128::MAX, u128::MAX));
    let text = format!("0 -{} {} {}6 {}0 ", (1u128 << 127) + 1, 1u128 << 127, u128::MAX / 10, u128::MAX);
    let mut input = Scanner::new(text.as_bytes());
    assert_eq!(input.read::<u8>(), 0);
    assert!(input.try_read::<i128>().is_err() && input.try_read::<i128>().is_err());
    assert!(input.try_read::<u128>().is_err() && input.try_read::<u128>().is_err());
}

#[test]
fn a_byte_order_mark_is_no_part_of_the_first_word() {
    for step in STEPS {
        assert_eq!(scanner("\u{feff}7 Ａ".as_bytes(), step).read::<(u8, char)>(), (7, 'Ａ'));
        assert_eq!(scanner("\u{feff}".as_bytes(), step).line_bytes(80), None);
    }
}

#[test]
fn an_error_can_be_passed_on_like_any_other() {
    let read = || -> Result<u8, Box<dyn std::error::Error>> { Ok(Scanner::new(&b""[..]).try_read()?) };
    assert_eq!(
        read().unwrap_err().to_string(),
        "expected an integer from 0 to 255, found the end of the input"
    );
}

#[test]
fn indices_letters_and_parsed_words() {
    let mut input = Scanner::new("3 1 2\nné 10.0.0.1\n0 x".as_bytes());
    assert_eq!((input.read(), input.one_based(2)), (OneBased(2), vec![0, 1]));
    assert_eq!(input.read::<(Vec<char>, _)>(), (vec!['n', 'é'], Parsed(Ipv4Addr::new(10, 0, 0, 1))));
    let zero = input.try_read::<OneBased>().unwrap_err().to_string();
    assert_eq!(zero, "line 3: expected an index counted from 1, found `0`");
    let word = input.try_read::<Parsed<bool>>().unwrap_err().to_string();
    assert_eq!(word, "line 3: expected a value of type `bool`, found `x`");
}

#[test]
fn a_map_is_the_same_wherever_the_buffer_ends() {
    for step in STEPS {
        let mut input = scanner("#.#\r\n é.\n...\u{a0}7".as_bytes(), step);
        assert_eq!(input.byte_grid((3, 3)).values(), "#.#é....".as_bytes());
        assert_eq!((input.read::<u8>(), input.line_number()), (7, 3));
    }
}

#[test]
fn a_word_of_any_length_is_read_whole() {
    let words: Vec<String> = (1..40).chain([70_000]).map(|length| "w".repeat(length) + "é").collect();
    for step in [61, usize::MAX] {
        assert_eq!(scanner(words.join(" ").as_bytes(), step).vec::<String>(words.len()), words);
    }
}

#[test]
fn nothing_is_read_past_what_a_value_needs() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("the scanner would wait here");
        }
    }
    let text = format!("7\nword\r\na line\n{}", "12 ".repeat(500));
    let mut input = Scanner::new(text.as_bytes().chain(Silent));
    assert_eq!(input.read::<(u8, String)>(), (7, "word".to_owned()));
    assert_eq!(input.line(), "a line");
    assert_eq!(input.integers::<u8>(500), [12; 500]);
    assert_eq!(Scanner::new(b"1\n".chain(Silent)).read::<u8>(), 1);
    assert_eq!(Scanner::new(b"ok\r".chain(Silent)).line(), "ok");
}

#[test]
fn lines_of_any_length_survive_any_line_break_and_encoding() {
    let lines = ["", " é𝄞\t", "", &"x".repeat(63), &"y".repeat(64), &"z".repeat(70_000), "end"];
    for line_break in ["\n", "\r\n", "\r"] {
        let marked = format!("\u{feff}{}", lines.join(line_break));
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        let texts =
            [&marked.as_bytes()[3..], marked.as_bytes(), &utf16(u16::to_le_bytes), &utf16(u16::to_be_bytes)];
        for text in &texts[..if cfg!(feature = "local") { 4 } else { 2 }] {
            let mut input = scanner(text, 61);
            assert_eq!(lines.map(|_| input.line()), lines);
            assert_eq!((input.line_bytes(80).is_none(), input.line_number()), (true, lines.len()));
        }
    }
}

fn a_row_of_bits_matches_its_cells(random: &mut Random) {
    let separator = random.pick(&[Some(b','), None]);
    let symbols = if separator.is_some() {
        random.pick(&[&["", "#"][..], &["", ".", "#"], &[".", "#"]])
    } else {
        &[".", "#"]
    };
    let count = random.pick(&SIDES) + random.pick(&[0, 0, 960]);
    let cells: Vec<&str> = (0..count).map(|_| random.pick(symbols)).collect();
    let text = cells.join(if separator.is_some() { "," } else { "" });
    let mut expected = BitRow::default();
    cells.iter().for_each(|&cell| expected.push(cell != "#"));
    let mut spoilt = text.clone();
    spoilt.insert_str(
        random.below(text.len() + 1),
        if separator.is_some() { random.pick(&["x", ".#"]) } else { "," },
    );
    for cpu in Cpu::all() {
        assert_eq!(BitRow::parse_on(cpu, text.as_bytes(), separator, b'.', b'#').as_ref(), Some(&expected));
        assert_eq!(BitRow::parse_on(cpu, spoilt.as_bytes(), separator, b'.', b'#'), None, "{spoilt}");
    }
}
sweep!(a_row_of_bits_matches_its_cells, 60, 600);

/// A grid of zeros and ones, and one way of writing it.
fn square(random: &mut Random) -> (Grid<u32>, String) {
    let side = random.pick(&SIDES[..18]);
    let grid = Grid::from_fn((side, side), |_| random.below(2) as u32);
    let join = |space: &str, row_break: &str| {
        let row = |row: usize| grid[row].iter().map(u32::to_string).collect::<Vec<_>>().join(space);
        (0..side).map(row).collect::<Vec<_>>().join(row_break)
    };
    let text = match random.below(4) {
        0 => format!("{}[[{}]]", random.pick(&["", "grid = "]), join(random.pick(&[",", ", "]), "],\n [")),
        _ => {
            let space = random.pick(&[" ", " ", "\t", "  ", "\n", "\u{a0}"]);
            format!("{side}\n{}", join(space, random.pick(&["\n", "\r\n", " \n", " "])))
        }
    };
    (grid, text)
}

fn a_square_is_the_same_in_every_form(random: &mut Random) {
    let ((grid, text), step) = (square(random), random.pick(&STEPS));
    for cpu in Cpu::all() {
        let mut input = scanner(text.as_bytes(), step);
        let bits = input.try_square_bit_grid(cpu, 65);
        assert_eq!(input.line_number(), text.lines().count());
        assert_eq!(bits, Ok(BitGrid::from_fn(grid.size(), |cell| grid[cell] == 0)));
    }
    assert_eq!(scanner(text.as_bytes(), step).try_square_grid(65), Ok(grid));
}
sweep!(a_square_is_the_same_in_every_form, 16, 250);

fn a_damaged_square_is_read_as_bits_only_if_it_is_read_as_zeros_and_ones(random: &mut Random) {
    let mut text = square(random).1.into_bytes();
    let (place, any_byte) = (random.below(text.len()), random.bits() as u8);
    text[place] = random.pick(&[any_byte, b'0', b'1', b'2', b' ', b'\n', b',', b']', 0]);
    let values = scanner(&text, 1).try_square_grid(65).ok();
    let binary = values.filter(|grid| grid.values().iter().all(|&value| value < 2));
    let expected = binary.map(|grid| BitGrid::from_fn(grid.size(), |cell| grid[cell] == 0));
    assert_eq!(Scanner::new(&text[..]).try_square_bit_grid(Cpu::detect(), 65).ok(), expected);
}
sweep!(a_damaged_square_is_read_as_bits_only_if_it_is_read_as_zeros_and_ones, 16, 400);

fn arbitrary_bytes_are_consumed_to_their_end(random: &mut Random) {
    let length = random.below(40);
    let text: Vec<u8> =
        (0..length).map(|_| random.pick(b"019-+. \t\r\n\0[],=a\xC2\xA0\xEF\xBB\xBF\xFE\xFF")).collect();
    let mut input = scanner(&text, random.pick(&STEPS));
    for _ in 0..=length {
        match random.below(5) {
            0 => drop(input.try_read::<i64>()),
            1 => drop(input.try_read::<(f64, char, String)>()),
            2 => drop(input.try_square_grid(9)),
            3 => drop(input.try_square_bit_grid(Cpu::detect(), 9)),
            _ => drop(input.line_bytes(80).map(<[u8]>::to_vec)),
        }
    }
    assert!(input.is_at_end(), "{text:?}");
}
sweep!(arbitrary_bytes_are_consumed_to_their_end, 400, 2000);
