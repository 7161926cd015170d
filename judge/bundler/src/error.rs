use std::io;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Cargo cannot compile the crate, bundled or not. Holds the compiler's messages.
    #[error("the solution does not compile\n{0}")]
    Solution(String),
    /// The crate compiles, but not as one file. Holds the compiler's messages.
    #[error("the solution compiles with Cargo, but not as one file\n{0}")]
    Bundle(String),
    /// The solution needs something that cannot be inlined, or that would then act differently. Names it.
    #[error("cannot inline {0}")]
    Refused(String),
    /// The solution needs a newer Rust than its judge has. Holds a line for each cause.
    #[error("the bundle would not compile on its judge\n{0}")]
    TooNew(String),
    #[error("the bundle would not compile on its judge, whose system has no {0}")]
    OtherSystem(String),
    /// The compiler that was chosen cannot build the crates that the judge has.
    #[error("cannot build the judge's crates with this compiler\n{0}")]
    JudgesCrates(String),
    #[error("{0}")]
    Setup(String),
    #[error("cannot {action}: {cause}")]
    Io { action: String, cause: io::Error },
}

impl Error {
    /// For `map_err`: `action` completes the words "cannot …".
    pub(crate) fn io(action: impl Into<String>) -> impl FnOnce(io::Error) -> Self {
        |cause| Self::Io { action: action.into(), cause }
    }
}

impl From<syn::Error> for Error {
    fn from(error: syn::Error) -> Self {
        Self::Refused(format!("source that does not parse: {error}"))
    }
}
