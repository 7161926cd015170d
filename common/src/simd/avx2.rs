//! The routines of [`Cpu`] in AVX2.
//!
//! Every function is unsafe for one reason: the processor must have the features that `run_with` names.
//! There are no pointers. Vectors come from `transmute` between integer arrays of the same size,
//! for which every bit pattern is valid.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Cpu, Tile};
use crate::grid::block::{Block, Window};
use crate::Moves;

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub unsafe fn run_with<T>(job: impl FnOnce(Cpu) -> T) -> T {
    job(Cpu { has_avx2: true })
}

#[inline(always)]
unsafe fn halves(text: &[u8; 64]) -> [__m256i; 2] {
    transmute(*text)
}

#[inline(always)]
unsafe fn sign_bits(low: __m256i, high: __m256i) -> u64 {
    u64::from(_mm256_movemask_epi8(low) as u32) | u64::from(_mm256_movemask_epi8(high) as u32) << 32
}

#[inline(always)]
pub unsafe fn equal_mask(text: &[u8; 64], byte: u8) -> u64 {
    let ([low, high], byte) = (halves(text), _mm256_set1_epi8(byte as i8));
    sign_bits(_mm256_cmpeq_epi8(low, byte), _mm256_cmpeq_epi8(high, byte))
}

#[inline(always)]
pub unsafe fn digit_mask(text: &[u8; 64]) -> u64 {
    // The shift makes the digits the ten greatest signed bytes.
    let (shift, bound) = (_mm256_set1_epi8(i8::MAX - b'9' as i8), _mm256_set1_epi8(i8::MAX - 10));
    let [low, high] = halves(text);
    sign_bits(
        _mm256_cmpgt_epi8(_mm256_add_epi8(low, shift), bound),
        _mm256_cmpgt_epi8(_mm256_add_epi8(high, shift), bound),
    )
}

#[inline(always)]
unsafe fn pair_sign_bits(low: __m256i, high: __m256i) -> u32 {
    _mm256_movemask_epi8(_mm256_permute4x64_epi64(_mm256_packs_epi16(low, high), 0b11_01_10_00)) as u32
}

#[inline(always)]
pub unsafe fn binary_pairs(text: &[u8; 64], separator: u8) -> (u32, u32) {
    let ([low, high], odd) = (halves(text), _mm256_set1_epi16(1));
    let one = _mm256_set1_epi16(i16::from_le_bytes([b'1', separator]));
    let valid = pair_sign_bits(
        _mm256_cmpeq_epi16(_mm256_or_si256(low, odd), one),
        _mm256_cmpeq_epi16(_mm256_or_si256(high, odd), one),
    );
    (!pair_sign_bits(_mm256_slli_epi16(low, 15), _mm256_slli_epi16(high, 15)), valid)
}

/// Two numbers as four groups of four digits each.
#[inline(always)]
unsafe fn digit_groups(texts: [&[u8; 16]; 2], lengths: [usize; 2]) -> __m256i {
    // Subtracting 16 bytes of this from offset `length` makes digits of the last `length` bytes and clears the rest.
    const ZEROS: &[u8; 32] =
        b"\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF0000000000000000";
    let zeros = |length: usize| <[u8; 16]>::try_from(&ZEROS[length % 16..][..16]).unwrap_or_default();
    let vector = transmute::<[u8; 16], __m128i>;
    let digits = _mm256_subs_epu8(
        _mm256_setr_m128i(vector(*texts[0]), vector(*texts[1])),
        _mm256_setr_m128i(vector(zeros(lengths[0])), vector(zeros(lengths[1]))),
    );
    let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
    _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100))
}

#[inline(always)]
pub unsafe fn four_numbers(texts: [&[u8; 16]; 4], lengths: [usize; 4]) -> [i64; 4] {
    let even = digit_groups([texts[0], texts[2]], [lengths[0], lengths[2]]);
    let odd = digit_groups([texts[1], texts[3]], [lengths[1], lengths[3]]);
    let eights = _mm256_madd_epi16(_mm256_packus_epi32(even, odd), _mm256_set1_epi32(1 << 16 | 10_000));
    let upper = _mm256_mul_epu32(eights, _mm256_set1_epi64x(100_000_000));
    transmute(_mm256_add_epi64(upper, _mm256_srli_epi64(eights, 32)))
}

/// A window with a row in each lane. Vector `k` holds the rows `k`, `k + 4`, `k + 8` and so on,
/// so most rows find the ones above and below in the same lane of the vectors beside theirs.
type Lanes = [__m256i; 4];

/// Turns the 16-bit pairs (a, b) and (c, d) into (a, c) and (b, d). It is its own inverse.
#[inline(always)]
unsafe fn transpose_pairs([first, second]: [__m256i; 2]) -> [__m256i; 2] {
    [
        _mm256_blend_epi16(first, _mm256_slli_epi32(second, 16), 0b1010_1010),
        _mm256_blend_epi16(_mm256_srli_epi32(first, 16), second, 0b1010_1010),
    ]
}

/// Turns the 128-bit halves (a, b) and (c, d) into (a, c) and (b, d). It is its own inverse.
#[inline(always)]
unsafe fn transpose_halves(first: __m256i, second: __m256i) -> [__m256i; 2] {
    [_mm256_permute2x128_si256(first, second, 0x20), _mm256_permute2x128_si256(first, second, 0x31)]
}

#[inline(always)]
unsafe fn lanes_of(window: &Window) -> Lanes {
    let vectors = transmute::<[Block; 2], [__m256i; 2]>;
    let (top, bottom) = (transpose_pairs(vectors(window[0])), transpose_pairs(vectors(window[1])));
    let mut lanes = [top[0]; 4];
    for parity in 0..2 {
        let [early, late]: [__m256; 2] = transmute(transpose_halves(top[parity], bottom[parity]));
        lanes[parity] = _mm256_castps_si256(_mm256_shuffle_ps(early, late, 0b10_00_10_00));
        lanes[parity + 2] = _mm256_castps_si256(_mm256_shuffle_ps(early, late, 0b11_01_11_01));
    }
    lanes
}

#[inline(always)]
unsafe fn window_of([a, b, c, d]: Lanes) -> Window {
    let even = transpose_halves(_mm256_unpacklo_epi32(a, c), _mm256_unpackhi_epi32(a, c));
    let odd = transpose_halves(_mm256_unpacklo_epi32(b, d), _mm256_unpackhi_epi32(b, d));
    transmute([transpose_pairs([even[0], odd[0]]), transpose_pairs([even[1], odd[1]])])
}

#[inline(always)]
unsafe fn step(moves: Moves, reached: Lanes, open: Lanes) -> Lanes {
    let [first, .., last] = reached;
    let above = _mm256_alignr_epi8(last, _mm256_permute2x128_si256(last, last, 0x08), 12);
    let below = _mm256_alignr_epi8(_mm256_permute2x128_si256(first, first, 0x81), first, 4);
    let rows = [above, reached[0], reached[1], reached[2], reached[3], below];
    let mut next = reached;
    for k in 0..4 {
        let upright = _mm256_or_si256(_mm256_or_si256(rows[k], rows[k + 2]), reached[k]);
        let middle = if moves == Moves::Eight { upright } else { reached[k] };
        let sideways = _mm256_or_si256(_mm256_add_epi32(middle, middle), _mm256_srli_epi32(middle, 1));
        next[k] = _mm256_and_si256(_mm256_or_si256(upright, sideways), open[k]);
    }
    next
}

#[inline(always)]
pub unsafe fn spread<const N: usize>(
    moves: Moves,
    seen: &Window,
    open: &Window,
    layers: &mut [Window; N],
) -> u32 {
    let (mut reached, open) = (lanes_of(seen), lanes_of(open));
    let mut before = reached;
    for layer in layers {
        for _ in 0..8 / N {
            before = reached;
            reached = step(moves, reached, open);
        }
        *layer = window_of(reached);
    }
    let mut rim = _mm256_setzero_si256();
    for k in 0..4 {
        rim = _mm256_or_si256(rim, _mm256_xor_si256(reached[k], before[k]));
    }
    !_mm256_movemask_epi8(_mm256_cmpeq_epi8(rim, _mm256_setzero_si256())) as u32
}

#[inline(always)]
pub unsafe fn split_at_level(tile: Tile, level: u32) -> (u64, u32) {
    let (level, mut least, mut cells) = (_mm256_set1_epi32(level as i32), _mm256_set1_epi32(-1), 0);
    for (index, &row) in tile.iter().enumerate() {
        let row = transmute::<[u32; 8], __m256i>(*row);
        let is_low = _mm256_cmpeq_epi32(_mm256_max_epu32(row, level), level);
        cells |= (_mm256_movemask_ps(_mm256_castsi256_ps(is_low)) as u64) << (8 * index);
        least = _mm256_min_epu32(least, _mm256_or_si256(row, is_low));
    }
    (cells, transmute::<__m256i, [u32; 8]>(least).into_iter().fold(u32::MAX, u32::min))
}
