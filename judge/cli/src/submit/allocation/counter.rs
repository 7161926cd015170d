//! An allocator that counts. This text is compiled into the bundle that is checked, in any edition.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

/// Smaller blocks are not counted, which keeps their allocation as fast as it is on the judge. They lie side by side
/// in pages that are in use, so the ordinary memory limit sees them.
const SMALLEST: usize = 1024;

static HELD: AtomicUsize = AtomicUsize::new(0);
static HAS_REPORTED: AtomicBool = AtomicBool::new(false);

/// The first time that the program holds more than `limit` bytes, this writes their number in the file `report`.
pub struct Counter {
    pub limit: usize,
    pub report: &'static str,
    /// The size of the program's static arrays.
    pub statics: fn() -> usize,
}

impl Counter {
    #[inline]
    fn add(&self, size: usize) {
        if size >= SMALLEST {
            let held = HELD.fetch_add(size, Relaxed).saturating_add(size).saturating_add((self.statics)());
            if held > self.limit && !HAS_REPORTED.swap(true, Relaxed) {
                std::fs::write(self.report, held.to_string()).ok();
            }
        }
    }

    #[inline]
    fn remove(&self, size: usize) {
        if size >= SMALLEST {
            HELD.fetch_sub(size, Relaxed);
        }
    }
}

// SAFETY: each call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counter {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.add(layout.size());
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        self.add(layout.size());
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        self.remove(layout.size());
        self.add(size);
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        self.remove(layout.size());
        unsafe { System.dealloc(block, layout) }
    }
}
