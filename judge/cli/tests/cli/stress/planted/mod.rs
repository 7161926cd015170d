//! Solutions with known bugs, each chosen by its argument, and a kit. The tests copy them into a
//! workspace; they are modules here only so that rustfmt and clippy see them.

#![allow(dead_code)]

mod classics;
mod classics_kit;
mod grids;
mod grids_kit;
