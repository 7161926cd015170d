//! Commands that change the same folder take turns.

use std::fs::File;
use std::path::Path;

/// Held until it is dropped, or the process dies. Where a file system has no locks, it holds nothing.
pub struct Turn {
    _lock: Option<File>,
}

impl Turn {
    /// Waits for any other holder.
    #[cfg(not(windows))]
    pub fn at(folder: &Path) -> Self {
        Self { _lock: File::open(folder).ok().filter(|folder| folder.lock().is_ok()) }
    }

    /// Waits for any other holder. Windows cannot lock a folder, so the lock is a file that one process
    /// can have open at a time, and that goes when it is closed.
    #[cfg(windows)]
    pub fn at(folder: &Path) -> Self {
        use std::os::windows::fs::OpenOptionsExt;
        const DELETE_ON_CLOSE: u32 = 0x0400_0000;
        const SHARING_VIOLATION: i32 = 32;
        let mut options = File::options();
        options.write(true).create(true).share_mode(0).custom_flags(DELETE_ON_CLOSE);
        // A file that is just being deleted is refused as a read-only folder would be.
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
