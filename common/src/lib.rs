//! The library that solutions are submitted with: input, output, grids and search, on `std` alone.
//!
//! ```
//! use common::{Bfs, Direction, Moves, Output, Scanner};
//!
//! let mut input = Scanner::new(&b"2 3\nA#B\n...\n"[..]); // or `Scanner::stdin()`
//! let size = input.read();
//! let map = input.byte_grid(size);
//! let (start, goal) = (map.find(&b'A').unwrap(), map.find(&b'B').unwrap());
//! let floor = |cell| map.neighbours(cell, Moves::Four).filter(|&next| map[next] != b'#');
//! let path = Bfs::new(size, [start], floor).path(goal).unwrap();
//! let letters: String = path.windows(2).map(|step| Direction::between(step[0], step[1]).letter()).collect();
//! assert_eq!(letters, "DRRU");
//! Output::stdout().println(letters);
//! ```

#![deny(unsafe_code, missing_docs)]

mod digits;
mod error;
mod graph;
mod grid;
mod input;
mod output;
#[allow(unsafe_code)]
mod simd;
#[cfg(test)]
mod testing;

pub use error::Error;
pub use graph::{Bfs, Hashed, Space};
pub use grid::{BitGrid, BitRow, Cell, Direction, Grid, Moves, Route};
pub use input::{Args, Readable, Scanner};
#[cfg(feature = "local")]
pub use output::draw;
pub use output::{Output, Printable};
