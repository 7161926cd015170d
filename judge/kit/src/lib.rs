//! What a problem's `kit.rs` is written against.
