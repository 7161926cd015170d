//! The `judge` command, run as its users run it.

mod add;
mod bundle;
mod listen;
mod new;
mod sandbox;
