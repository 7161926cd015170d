//! `judge new`.
