//! `judge listen`.
