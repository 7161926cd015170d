//! Turns a binary crate and its libraries into one source file.
