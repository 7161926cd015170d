//! Why a kit's function stopped early, and whose fault that is.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

#[derive(Debug, PartialEq)]
pub enum Failure {
    /// The solution's fault.
    Wrong(String),
    /// No fault. The function is still `todo!()`, or it reads an answer that is not known, or it has run far
    /// past the end of a replay.
    Declined,
    /// A fault in the kit or in the case.
    Broken(String),
}

thread_local!(static PANIC_PLACE: Cell<String> = const { Cell::new(String::new()) });

/// Keeps panics off standard error; [`catch`] reports them instead.
pub fn capture_panics() {
    panic::set_hook(Box::new(|panic| {
        PANIC_PLACE.set(panic.location().map(|place| format!(" at {place}")).unwrap_or_default());
    }));
}

/// Stops the kit's running function, with the verdict that the answer is wrong.
pub fn reject(reason: String) -> ! {
    panic::resume_unwind(Box::new(Failure::Wrong(reason)))
}

/// Stops the kit's running function, with no result.
pub fn decline() -> ! {
    panic::resume_unwind(Box::new(Failure::Declined))
}

pub fn catch<T>(function: impl FnOnce() -> T) -> Result<T, Failure> {
    panic::catch_unwind(AssertUnwindSafe(function)).map_err(|payload| match payload.downcast::<Failure>() {
        Ok(failure) => *failure,
        Err(payload) => {
            let text = payload.downcast_ref::<String>().map(String::as_str);
            match text.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default() {
                text if text.starts_with("not yet implemented") => Failure::Declined,
                text => Failure::Broken(format!("panicked{}: {text}", PANIC_PLACE.take())),
            }
        }
    })
}
