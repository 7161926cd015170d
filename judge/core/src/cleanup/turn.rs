//! A lock on a folder, so that commands which change the same folder take turns.

use std::fs::File;
use std::path::Path;

/// The lock is held until this value is dropped or the process dies. If the file system has no locks, it does
/// nothing.
pub struct Turn {
    _lock: Option<File>,
}

impl Turn {
    /// Waits until no other command holds the lock.
    #[cfg(not(windows))]
    pub fn at(folder: &Path) -> Self {
        Self { _lock: File::open(folder).ok().filter(|folder| folder.lock().is_ok()) }
    }

    /// Waits until no other command holds the lock. Windows cannot lock a folder, so the lock is a file. Only
    /// one process can have that file open, and it is deleted when it is closed.
    #[cfg(windows)]
    pub fn at(folder: &Path) -> Self {
        use std::os::windows::fs::OpenOptionsExt;
        const DELETE_ON_CLOSE: u32 = 0x0400_0000;
        const SHARING_VIOLATION: i32 = 32;
        let mut options = File::options();
        options.write(true).create(true).share_mode(0).custom_flags(DELETE_ON_CLOSE);
        // Opening a file that is being deleted gives the same error as a read-only folder, so this tries
        // again.
        let mut refusals = 0;
        while refusals < 20 {
            match options.open(folder.join(".judge-turn")) {
                Ok(lock) => return Self { _lock: Some(lock) },
                Err(error) => refusals += u32::from(error.raw_os_error() != Some(SHARING_VIOLATION)),
            }
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        Self { _lock: None }
    }
}
