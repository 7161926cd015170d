//! One module per command: its arguments, and `run`.

pub mod add;
pub mod archive;
pub mod build;
pub mod bundle;
pub mod check;
pub mod completions;
pub mod init;
pub mod list;
pub mod listen;
pub mod live;
pub mod new;
pub mod run;
pub mod score;
pub mod set;
pub mod snapshot;
pub mod stress;
pub mod test;
pub mod upgrade;
pub mod use_contest;
