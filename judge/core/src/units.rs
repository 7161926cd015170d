//! Sizes are counted in bytes.

pub const MIB: u64 = 1 << 20;
