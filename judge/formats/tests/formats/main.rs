//! Each format, from files made on the spot.

mod bounds;
mod companion;
mod kattis;
mod layouts;
mod polygon;
mod statement;
mod support;
mod workbook;
