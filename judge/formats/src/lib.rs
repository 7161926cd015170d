//! Reads cases and limits from the formats that judges publish.

pub mod text;
