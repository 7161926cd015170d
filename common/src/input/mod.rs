//! Reading: the scanner's core, and the methods that other files add to it.

mod collections;
mod encoding;
mod lines;
mod readable;
mod scanner;
mod square;

pub use readable::Readable;
pub use scanner::Scanner;
