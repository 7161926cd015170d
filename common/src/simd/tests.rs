//! Each routine's two twins against a naive one.

use std::array::from_fn;

use super::Cpu;
use crate::grid::block::{Rows, Window};
use crate::testing::Random;
use crate::Moves;

fn for_each_case(seeds: u64, mut check: impl FnMut(Cpu, &mut Random)) {
    for cpu in Cpu::all() {
        (0..seeds).for_each(|seed| check(cpu, &mut Random::new(seed)));
    }
}

fn mask(count: usize, is_set: impl Fn(usize) -> bool) -> u64 {
    (0..count).map(|index| u64::from(is_set(index)) << index).sum()
}

/// The other tests can try only the twins that this processor runs.
#[cfg(target_arch = "x86_64")]
#[test]
#[ignore = "needs a processor with AVX2"]
fn the_avx2_twins_are_among_those_tested() {
    let tested: Vec<_> = Cpu::all().map(|cpu| cpu.has_avx2).collect();
    assert_eq!(tested, [false, true], "the AVX2 routines were not tested");
}

#[test]
fn a_job_runs_on_the_twin_that_was_chosen() {
    for cpu in Cpu::all() {
        assert_eq!(cpu.run(|inner| inner.has_avx2), cpu.has_avx2);
    }
}

#[test]
fn byte_masks() {
    for_each_case(200, |cpu, random| {
        let text: [u8; 64] = from_fn(|_| random.bits() as u8);
        let byte = random.pick(&text);
        assert_eq!(cpu.equal_mask(&text, byte), mask(64, |index| text[index] == byte));
        assert_eq!(cpu.digit_mask(&text), mask(64, |index| text[index].is_ascii_digit()));
    });
}

#[test]
fn binary_pairs() {
    for_each_case(200, |cpu, random| {
        let text: [u8; 64] = from_fn(|index| random.pick([&b"0101/2 \xB0"[..], b"   !0\xA0"][index % 2]));
        let even = mask(32, |pair| text[2 * pair] & 1 == 0);
        let valid = mask(32, |pair| matches!(text[2 * pair..][..2], [b'0' | b'1', b' ']));
        assert_eq!(cpu.binary_pairs(&text, b' '), (even as u32, valid as u32));
    });
}

#[test]
fn four_numbers() {
    for_each_case(200, |cpu, random| {
        let texts: [[u8; 16]; 4] = from_fn(|_| from_fn(|_| random.pick(b"0123456789999 -\n")));
        let lengths: [usize; 4] = from_fn(|_| 1 + random.below(15));
        let number = |index: usize| {
            let digits = texts[index][16 - lengths[index]..].iter().map(|&byte| char::from(byte.max(b'0')));
            digits.collect::<String>().parse().unwrap()
        };
        assert_eq!(cpu.four_numbers(from_fn(|index| &texts[index]), lengths), from_fn::<i64, 4, _>(number));
    });
}

#[test]
fn spread() {
    for_each_case(6, |cpu, random| {
        let moves = random.pick(&[Moves::Four, Moves::Eight]);
        let open = Rows(from_fn(|_| (random.bits() | random.bits()) as u32));
        let seen = Rows(from_fn(|row| open.0[row] & u32::from(random.below(8) == 0) << random.below(32)));
        let mut balls = vec![seen];
        for step in 0..8 {
            let has = |(row, column): (usize, usize)| balls[step].0[row] >> column & 1 == 1;
            let is_near = |cell| has(cell) || moves.neighbours(cell, (32, 32)).any(has);
            balls.push(Rows(from_fn(|row| open.0[row] & mask(32, |column| is_near((row, column))) as u32)));
        }
        let is_new = |row: usize, byte: usize| (balls[8].0[row] ^ balls[7].0[row]).to_le_bytes()[byte] != 0;
        let rim = mask(32, |part| (0..4).any(|row| is_new(part / 4 * 4 + row, part % 4)));

        let mut layers = [Window::default(); 4];
        assert_eq!(cpu.spread(moves, &seen.window(), &open.window(), &mut layers), rim as u32);
        assert_eq!(layers, [2, 4, 6, 8].map(|steps| balls[steps].window()));
    });
}

#[test]
fn tile_comparisons() {
    for_each_case(200, |cpu, random| {
        let values: [[u32; 8]; 8] = from_fn(|_| from_fn(|_| random.bits() as u32));
        let value = |cell: usize| values[cell / 8][cell % 8];
        let (tile, level) = (from_fn(|row| &values[row]), value(random.below(64)));
        let above = (0..64).map(value).filter(|&value| value > level).min().unwrap_or(u32::MAX);
        assert_eq!(cpu.split_at_level(tile, level), (mask(64, |cell| value(cell) <= level), above));
    });
}
