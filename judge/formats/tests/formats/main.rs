//! Each format, from files made on the spot.

mod bounds;
mod companion;
mod jury;
mod kattis;
mod layouts;
mod library_checker;
mod polygon;
mod scored;
mod statement;
mod support;
mod test_suite;
mod workbook;
