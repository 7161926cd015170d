//! A set of numbers in groups, which quickly finds the next number that is free.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

#[derive(Default)]
pub struct NumberSet {
    /// The key is the hash of a group and of a block's index.
    blocks: HashMap<u64, Block, BuildHasherDefault<Mixer>>,
}

/// Sixty-four numbers in a row. With such blocks, a large permutation fits in the processor's cache.
#[derive(Clone, Copy, Default)]
struct Block {
    taken: u64,
    /// At least this many of the next blocks are full.
    full_after: u64,
}

impl NumberSet {
    /// Returns whether the number was free.
    pub fn insert(&mut self, group: u64, number: i128) -> bool {
        let block = self.blocks.entry(hash([group.into(), number >> 6])).or_default();
        let before = block.taken;
        block.taken |= 1 << (number & 63);
        block.taken != before
    }

    pub fn first_free(&mut self, group: u64, from: i128) -> i128 {
        let key = |index| hash([group.into(), index]);
        let (mut index, mut too_low) = (from >> 6, (1 << (from & 63)) - 1);
        let taken = loop {
            let block = self.blocks.get(&key(index)).copied().unwrap_or_default();
            if block.taken | too_low != u64::MAX {
                break block.taken | too_low;
            }
            (index, too_low) = (index + 1 + i128::from(block.full_after), 0);
        };
        // The next search skips all of these blocks at once.
        let mut passed = from >> 6;
        while passed < index {
            let block = self.blocks.entry(key(passed)).or_default();
            passed += 1 + i128::from(std::mem::replace(&mut block.full_after, (index - passed - 1) as u64));
        }
        (index << 6) + i128::from(taken.trailing_ones())
    }
}

/// A quick hash. The standard one would take most of the time for a large permutation.
#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

pub fn hash(numbers: impl IntoIterator<Item = i128>) -> u64 {
    let mut mixer = Mixer::default();
    numbers.into_iter().for_each(|number| mixer.write_u64(number as u64));
    mixer.finish()
}
