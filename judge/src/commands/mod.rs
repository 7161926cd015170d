//! One module per command: its arguments, and `run`.

pub mod add;
pub mod bundle;
pub mod listen;
pub mod new;
pub mod set;
pub mod stress;
pub mod test;

/// How a command ended, as its exit status. An `Err` from a command exits as [`Status::SetUpAtFault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Passed = 0,
    SolutionAtFault = 1,
    SetUpAtFault = 2,
}

impl Status {
    /// Prints an error, which is always the request's or the set-up's fault.
    pub fn reporting(error: &anyhow::Error) -> Self {
        crate::terminal::error(error);
        Self::SetUpAtFault
    }

    /// Follows the compiler's own errors with the name of the problem that they belong to.
    pub fn not_compiling(problem: &str) -> Self {
        crate::terminal::error(&anyhow::anyhow!("{problem} does not compile"));
        Self::SolutionAtFault
    }
}
