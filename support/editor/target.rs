//! The source of each problem's `-editor` target. For the compiler it is empty. For rust-analyzer it holds the
//! problem's other solutions, which so get completions, with the problem's own dependencies.

#![allow(unexpected_cfgs)]

#[cfg(rust_analyzer)]
kit::modules_for_the_editor!();
