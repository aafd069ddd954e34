//! An allocator that counts. Including this module installs it.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Usage {
    pub allocations: u64,
    pub bytes: isize,
    pub most_bytes: isize,
}

thread_local! {
    /// For each thread, so that tests do not count each other.
    pub static USAGE: Cell<Usage> = const { Cell::new(Usage { allocations: 0, bytes: 0, most_bytes: 0 }) };
}

fn count(allocations: u64, change: isize) {
    let usage = USAGE.get();
    let bytes = usage.bytes + change;
    USAGE.set(Usage { allocations: usage.allocations + allocations, bytes, most_bytes: usage.most_bytes.max(bytes) });
}

struct Counting;

// SAFETY: every call is passed on to the system's allocator unchanged, and counting allocates nothing.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(1, layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(1, size as isize - layout.size() as isize);
        unsafe { System.realloc(pointer, layout, size) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(0, -(layout.size() as isize));
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;
