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

mod args;
mod bfs;
mod bit_grid;
mod bit_row;
mod block;
mod debug;
mod digits;
#[cfg(feature = "local")]
mod draw;
mod error;
mod grid;
mod moves;
mod output;
mod route;
mod scanner;
mod search;
#[allow(unsafe_code)]
mod simd;
#[cfg(test)]
mod testing;

pub use args::Args;
pub use bfs::{Bfs, Hashed, Space};
pub use bit_grid::BitGrid;
pub use bit_row::BitRow;
#[cfg(feature = "local")]
pub use draw::draw;
pub use error::Error;
pub use grid::{Cell, Grid};
pub use moves::{Direction, Moves};
pub use output::{Output, Printable};
pub use route::Route;
pub use scanner::{Readable, Scanner};
