//! The routines of [`Cpu`] for any processor.

use super::{Cpu, Tile};
use crate::digits::{combine, ONES};
use crate::grid::block::{Rows, Window};
use crate::Moves;

pub fn run_with<T>(job: impl FnOnce(Cpu) -> T) -> T {
    job(Cpu { has_avx2: false })
}

/// Bit `i` is `is_set(i)`. Flags are made a byte each, which compilers vectorise, and gathered by a multiply.
#[inline]
fn mask_of<const N: usize>(is_set: impl Fn(usize) -> bool) -> u64 {
    let mut flags = [0; N];
    for (index, flag) in flags.iter_mut().enumerate() {
        *flag = u8::from(is_set(index));
    }
    gather_flags(&flags)
}

/// Bit `i` is `flags[i]`, which is 0 or 1. There are up to 64, in whole eights.
#[inline]
pub fn gather_flags(flags: &[u8]) -> u64 {
    flags.chunks_exact(8).rev().fold(0, |mask, eight| {
        let eight = u64::from_le_bytes(eight.try_into().unwrap_or_default());
        mask << 8 | eight.wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
}

pub fn equal_mask(text: &[u8; 64], byte: u8) -> u64 {
    mask_of::<64>(|index| text[index] == byte)
}

pub fn digit_mask(text: &[u8; 64]) -> u64 {
    mask_of::<64>(|index| text[index].is_ascii_digit())
}

pub fn binary_pairs(text: &[u8; 64], separator: u8) -> (u32, u32) {
    let pair = |index: usize| u16::from_le_bytes([text[2 * index], text[2 * index + 1]]);
    let zero = u16::from_le_bytes([b'0', separator]);
    (
        mask_of::<32>(|index| pair(index) & 1 == 0) as u32,
        mask_of::<32>(|index| pair(index) & !1 == zero) as u32,
    )
}

pub fn four_numbers(texts: [&[u8; 16]; 4], lengths: [usize; 4]) -> [i64; 4] {
    // Of the bytes that may be here, only digits have bit 4.
    let eight = |text: u64| combine(text & (((text >> 4) & ONES) * 15)) as i64;
    let mut numbers = [0; 4];
    for (number, (text, length)) in numbers.iter_mut().zip(texts.into_iter().zip(lengths)) {
        let text = u128::from_le_bytes(*text) & !(u128::MAX >> (length % 16 * 8));
        *number = eight(text as u64) * 100_000_000 + eight((text >> 64) as u64);
    }
    numbers
}

#[inline(always)]
pub fn spread<const N: usize>(moves: Moves, seen: &Window, open: &Window, layers: &mut [Window; N]) -> u32 {
    let (mut reached, open) = (Rows::of(seen), Rows::of(open));
    let mut before = reached;
    for layer in layers {
        for _ in 0..8 / N {
            before = reached;
            reached = reached.step(moves, &open);
        }
        *layer = reached.window();
    }
    let rim =
        |group: usize| (4 * group..4 * group + 4).fold(0, |rim, row| rim | (reached.0[row] ^ before.0[row]));
    let rims: [[u8; 4]; 8] = std::array::from_fn(|group| u32::to_le_bytes(rim(group)));
    mask_of::<32>(|index| rims[index / 4][index % 4] != 0) as u32
}

pub fn split_at_level(tile: Tile, level: u32) -> (u64, u32) {
    let above = tile.into_iter().flatten().map(|&value| if value > level { value } else { u32::MAX });
    (mask_of::<64>(|cell| tile[cell / 8][cell % 8] <= level), above.fold(u32::MAX, u32::min))
}
