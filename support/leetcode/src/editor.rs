//! Chooses between code for the compiler and code for rust-analyzer. The choice is made in this crate,
//! because Cargo would warn about the unknown `cfg` in every problem that used it.

#![allow(unexpected_cfgs)]

#[cfg(not(rust_analyzer))]
#[doc(hidden)]
#[macro_export]
macro_rules! for_compiler_or_editor {
    ({ $($compiler:tt)* } $editor:tt) => { $($compiler)* };
}

#[cfg(rust_analyzer)]
#[doc(hidden)]
#[macro_export]
macro_rules! for_compiler_or_editor {
    ($compiler:tt { $($editor:tt)* }) => { $($editor)* };
}
