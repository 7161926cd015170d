//! Keeps the tool's thread and its supervisor on one core while they take turns.
//!
//! Linux wakes each of them on an idle core. For a tiny case, waking that core and moving data between the caches
//! is a large part of what the tool adds. The program itself may always use every core.

use std::sync::OnceLock;

/// The cores that this supervisor was started with.
static ALL: OnceLock<Option<libc::cpu_set_t>> = OnceLock::new();

const THIS_THREAD: u32 = 0;

/// When it is dropped, both may use every core again.
pub struct SharedCore {
    supervisor: u32,
    all: libc::cpu_set_t,
}

impl SharedCore {
    /// The `supervisor` must have called [`remember_all`] already.
    pub fn with(supervisor: u32) -> Option<Self> {
        let all = allowed()?;
        // SAFETY: all zeros is the empty set. The core is one of `all`, and so is within a set's range.
        let current = unsafe {
            let mut current = std::mem::zeroed();
            libc::CPU_SET(libc::sched_getcpu().try_into().ok()?, &mut current);
            current
        };
        allow(THIS_THREAD, &current);
        allow(supervisor, &current);
        Some(Self { supervisor, all })
    }
}

impl Drop for SharedCore {
    fn drop(&mut self) {
        allow(THIS_THREAD, &self.all);
        allow(self.supervisor, &self.all);
    }
}

pub fn remember_all() {
    ALL.get_or_init(allowed);
}

/// Lets a supervisor, or its child between fork and exec, use every core again.
pub fn use_all() {
    if let Some(Some(all)) = ALL.get() {
        allow(THIS_THREAD, all);
    }
}

fn allowed() -> Option<libc::cpu_set_t> {
    // SAFETY: all zeros is the empty set, and the call is given its size.
    unsafe {
        let mut cores = std::mem::zeroed();
        (libc::sched_getaffinity(0, size_of_val(&cores), &mut cores) == 0).then_some(cores)
    }
}

fn allow(id: u32, cores: &libc::cpu_set_t) {
    // SAFETY: the call is given a live set and its size.
    unsafe { libc::sched_setaffinity(id as libc::pid_t, size_of_val(cores), cores) };
}
