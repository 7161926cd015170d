//! A growing row of bits.

use crate::simd::gather_flags;

/// A row of bits that grows at its end, to make a [`BitGrid`](crate::BitGrid) from. A set bit is an open cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BitRow {
    full_words: Vec<u64>,
    /// The `len % 64` bits after the full words.
    last_word: u64,
    len: usize,
}

impl BitRow {
    /// The number of bits. O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no bits. O(1).
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The number of set bits. O(bits / 64).
    pub fn count_ones(&self) -> usize {
        self.full_words.iter().chain([&self.last_word]).map(|word| word.count_ones() as usize).sum()
    }

    /// The bit at `index`, or `None` past the end. O(1).
    pub fn get(&self, index: usize) -> Option<bool> {
        (index < self.len).then(|| self.word(index / 64) >> (index % 64) & 1 == 1)
    }

    /// Appends one bit. Amortised O(1).
    #[inline]
    pub fn push(&mut self, bit: bool) {
        self.push_bits(u64::from(bit), 1);
    }

    /// Appends the lowest `count` bits of `bits`, lowest first. Panics above 64. Amortised O(1).
    #[inline(always)]
    pub fn push_bits(&mut self, bits: u64, count: usize) {
        assert!(count <= 64, "a word has 64 bits");
        let (bits, used) = (bits & u64::MAX.checked_shr(64 - count as u32).unwrap_or(0), self.len % 64);
        self.last_word |= bits << used;
        self.len += count;
        if used + count >= 64 {
            self.full_words.push(self.last_word);
            self.last_word = bits >> 1 >> (63 - used);
        }
    }

    pub(crate) fn with_capacity(bits: usize) -> Self {
        Self { full_words: Vec::with_capacity(bits / 64), ..Self::default() }
    }

    pub(crate) fn clear(&mut self) {
        self.full_words.clear();
        (self.last_word, self.len) = (0, 0);
    }

    /// Bits `64 * index` and on, for an `index` up to `len / 64`.
    #[inline]
    pub(super) fn word(&self, index: usize) -> u64 {
        *self.full_words.get(index).unwrap_or(&self.last_word)
    }
}

/// Bit `i` says whether `values[i]` is `is_set`, for up to 64 values.
#[inline(always)]
pub fn bits_where<T>(values: &[T], mut is_set: impl FnMut(&T) -> bool) -> u64 {
    let mut flags = [0; 64];
    flags.iter_mut().zip(values).for_each(|(flag, value)| *flag = u8::from(is_set(value)));
    gather_flags(&flags)
}
