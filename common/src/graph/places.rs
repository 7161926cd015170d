//! Where a search keeps each node that it has reached, at a cost in proportion to their count.

use std::collections::hash_map::{HashMap, RandomState};
use std::hash::{BuildHasher, Hasher};

use crate::simd::pages;

/// Each node that is reached pays for clearing this many slots of the array.
const SLOTS_PER_NODE: usize = 64;

const NONE: u32 = u32::MAX;

/// A map from a node's number to its place in a list. An array is fastest, but a small search of a large space
/// cannot afford to clear one. So the array grows with the search, and numbers past its end are hashed.
#[derive(Default)]
pub struct Places {
    array: Vec<u32>,
    hashed: HashMap<usize, u32, Mixer>,
}

impl Places {
    #[inline]
    pub fn get(&self, number: usize) -> Option<usize> {
        let place = *self.array.get(number).or_else(|| self.hashed.get(&number))?;
        (place != NONE).then_some(place as usize)
    }

    /// The place of `number`. A new number gets the place `next`, which must be how many numbers have a place so far.
    #[inline(always)]
    pub fn get_or_insert(&mut self, number: usize, next: usize) -> Option<usize> {
        match self.slot(number, next) {
            place @ &mut NONE => {
                *place = narrow(next);
                None
            }
            &mut place => Some(place as usize),
        }
    }

    /// The slot for `number`, in a search that has reached `count` nodes.
    #[inline(always)]
    fn slot(&mut self, number: usize, count: usize) -> &mut u32 {
        if number < self.array.len() {
            &mut self.array[number]
        } else {
            self.slot_past_array(number, count)
        }
    }

    #[cold]
    fn slot_past_array(&mut self, number: usize, count: usize) -> &mut u32 {
        if number / SLOTS_PER_NODE > count {
            return self.hashed.entry(number).or_insert(NONE);
        }
        let (array, length) = (&mut self.array, number + number / 4 + SLOTS_PER_NODE);
        pages::reserve(array, length - array.len());
        array.resize(length, NONE);
        self.hashed.retain(|&number, &mut place| array.get_mut(number).map(|slot| *slot = place).is_none());
        &mut array[number]
    }
}

/// A set of nodes' numbers. Each slot holds a bit for 32 numbers, so that the set stays in the cache. A new slot has
/// all its bits set, so a clear bit means a member.
#[derive(Default)]
pub struct Seen(Places);

impl Seen {
    #[inline]
    pub fn has(&self, number: usize) -> bool {
        self.0.get(number / 32).is_some_and(|bits| bits >> (number % 32) & 1 == 0)
    }

    /// As [`has`](Self::has), but it looks only in the array. So it may be false for a member.
    #[inline(always)]
    pub fn surely_has(&self, number: usize) -> bool {
        self.0.array.get(number / 32).is_some_and(|bits| bits >> (number % 32) & 1 == 0)
    }

    /// Whether `number` is new to the set, which has `count` members.
    #[inline(always)]
    pub fn insert(&mut self, number: usize, count: usize) -> bool {
        let (bits, bit) = (self.0.slot(number / 32, count), 1 << (number % 32));
        let is_new = *bits & bit != 0;
        if is_new {
            *bits ^= bit;
        }
        is_new
    }
}

#[inline(always)]
fn narrow(place: usize) -> u32 {
    assert!(place < NONE as usize, "fewer than 2^32 nodes are reached");
    place as u32
}

/// Hashes a number by one wide multiplication, from a random seed, so that no input can be made to collide.
#[derive(Clone, Copy)]
struct Mixer(u64);

impl Default for Mixer {
    fn default() -> Self {
        Self(RandomState::new().hash_one(()))
    }
}

impl BuildHasher for Mixer {
    type Hasher = Self;

    #[inline]
    fn build_hasher(&self) -> Self {
        *self
    }
}

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_usize(byte.into()));
    }

    #[inline]
    fn write_usize(&mut self, number: usize) {
        let product = u128::from(self.0 ^ number as u64) * 0x9E37_79B9_7F4A_7C15;
        self.0 = (product >> 64) as u64 ^ product as u64;
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
