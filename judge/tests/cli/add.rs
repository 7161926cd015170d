//! `judge add`.
