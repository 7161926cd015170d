//! Removes temporary folders and ends child processes, even on Ctrl-C.

mod scratch;
mod turn;

pub use scratch::Scratch;
pub use turn::Turn;

use crate::parallel::locked;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard};

const INTERRUPTED: i32 = 130;

type Pending = BTreeMap<u64, Box<dyn FnOnce() + Send>>;

static PENDING: Mutex<Pending> = Mutex::new(BTreeMap::new());
static LAST_STEP: Mutex<Option<Box<dyn FnOnce() + Send>>> = Mutex::new(None);
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Never returns once an interrupt has arrived, so that nothing new starts.
fn pending() -> MutexGuard<'static, Pending> {
    while IS_INTERRUPTED.load(Ordering::SeqCst) {
        std::thread::park();
    }
    locked(&PENDING)
}

/// From now on, Ctrl-C or a termination signal is an [`interrupt`].
pub fn on_interrupt() -> Result<()> {
    ctrlc::set_handler(|| interrupt()).context("cannot handle Ctrl-C")
}

/// Runs every pending [`Cleanup`], newest first, and exits.
pub fn interrupt() -> ! {
    let mut last_step = locked(&LAST_STEP);
    if let Some(step) = last_step.take() {
        step();
    }
    IS_INTERRUPTED.store(true, Ordering::SeqCst);
    let mut pending = locked(&PENDING);
    while let Some((_, undo)) = pending.pop_last() {
        undo();
    }
    std::process::exit(INTERRUPTED)
}

/// Does a job. If an interrupt arrives meanwhile, `step` runs before any clean-up, and the job never returns.
pub fn with_last_step<T>(step: impl FnOnce() + Send + 'static, job: impl FnOnce() -> T) -> T {
    *locked(&LAST_STEP) = Some(Box::new(step));
    let done = job();
    *locked(&LAST_STEP) = None;
    done
}

/// Blocks for ever if an interrupt is being handled, so that the errors which the interrupt causes are not
/// reported.
pub fn yield_to_interrupt() {
    drop(pending());
}

/// Runs a step that Ctrl-C must not interrupt. The step must not make or drop a [`Cleanup`].
pub fn uninterrupted<T>(step: impl FnOnce() -> T) -> T {
    let _interrupt_waits = pending();
    step()
}

/// Undoes something when dropped, or on an interrupt.
pub struct Cleanup(u64);

impl Cleanup {
    /// `make` returns a value, and a function that undoes it. No interrupt is handled between making the
    /// value and registering that function.
    pub fn after<T, U: FnOnce() + Send + 'static>(
        make: impl FnOnce() -> Result<(T, U)>,
    ) -> Result<(T, Self)> {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let mut pending = pending();
        let (value, undo) = make()?;
        let id = NEXT.fetch_add(1, Ordering::Relaxed);
        pending.insert(id, Box::new(undo));
        Ok((value, Self(id)))
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        let mut pending = pending();
        if let Some(undo) = pending.remove(&self.0) {
            undo();
        }
    }
}

/// Writes a file atomically, so that neither a reader nor a crash sees half of it. If the path is a link, its
/// target is written. An existing file keeps its permissions.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let real = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let folder = real.parent().context("it is not a file")?;
        std::fs::create_dir_all(folder)?;
        let scratch = Scratch::inside(folder)?;
        let staged = scratch.join("new");
        std::fs::write(&staged, bytes)?;
        if let Ok(old) = real.metadata() {
            std::fs::set_permissions(&staged, old.permissions())?;
        }
        anyhow::Ok(std::fs::rename(staged, real)?)
    };
    write().with_context(|| format!("cannot write {}", crate::show::path(path)))
}
