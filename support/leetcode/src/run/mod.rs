//! The code that runs in the same program as a solution.
//!
//! The check of a bundle compiles a copy of this folder by itself, so these modules must use nothing outside
//! it.

mod case;
mod interface;
mod literal;
mod plain;
mod serve;
mod values;

pub use case::{Call, Fault};
pub use interface::{Borrow, Interface, Item, Method, Parameter, Type};
pub use literal::{is_space, write_list, Literal, DEEPEST_NESTING};
pub use serve::{read_text, serve, MOST_BYTES, TOGETHER};
pub use values::{find_node, write_kept, write_node, ListLink, TreeLink, Value};
