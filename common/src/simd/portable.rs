//! The routines of [`Cpu`] for any processor.

use super::{Cpu, Tile};
use crate::block::{Rows, Window};
use crate::Moves;

pub fn run_with<T>(job: impl FnOnce(Cpu) -> T) -> T {
    job(Cpu { has_avx2: false })
}

/// Bit `i` is `is_set(i)`. Flags are made a byte each, which compilers vectorise, and gathered by a multiply.
#[inline]
fn mask_of<const N: usize>(is_set: impl Fn(usize) -> bool) -> u64 {
    let flags: [u8; N] = std::array::from_fn(|index| u8::from(is_set(index)));
    flags.chunks_exact(8).rev().fold(0, |mask, eight| {
        let eight = u64::from_le_bytes(std::array::from_fn(|index| eight[index]));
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
    let append = |value: i64, byte: &u8| 10 * value + i64::from(byte.saturating_sub(b'0'));
    std::array::from_fn(|index| texts[index][16 - lengths[index] % 16..].iter().fold(0, append))
}

pub fn spread<const N: usize>(moves: Moves, seen: &Window, open: &Window, layers: &mut [Window; N]) -> u32 {
    let (mut reached, open) = (Rows::from(seen), Rows::from(open));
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
