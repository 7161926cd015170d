//! One module per command: its arguments, and `run`.

pub mod add;
pub mod archive;
pub mod brute;
pub mod build;
pub mod bundle;
pub mod check;
pub mod completions;
pub mod debug;
pub mod format;
pub mod generate;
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

use std::hash::{BuildHasher, RandomState};

/// The flag of each command that runs many inputs.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
struct Jobs {
    /// How many inputs run at once [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<std::num::NonZeroUsize>,
}

impl Jobs {
    fn count(&self) -> usize {
        self.jobs.map_or_else(judge_core::parallel::cores, usize::from)
    }
}

/// A seed that is short enough to type again.
fn new_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}
