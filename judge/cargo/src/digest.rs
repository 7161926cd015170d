//! A short digest of a value, for the names and keys of what the tool keeps under `target/`.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

pub fn digest(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
