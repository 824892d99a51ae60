//! `malloc`, `free` and `abort` for a WebAssembly module with no imports. The functions are
//! `unsafe` only to match the signatures in libc.
//!
//! A call allocates one block at a time, so the allocator manages a single range of pages. The host
//! may grow the memory for its own use between calls, and the allocator never uses those pages.

use core::arch::wasm32::{memory_grow, unreachable};
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use core::sync::atomic::{AtomicBool, AtomicUsize};
use core::{ffi::c_void, ptr};

const PAGE: usize = 65536;
/// The result of `memory_grow` on failure.
const FAILED: usize = usize::MAX;

static IS_IN_USE: AtomicBool = AtomicBool::new(false);
/// The start and the length of the range, in pages.
static START: AtomicUsize = AtomicUsize::new(0);
static LEN: AtomicUsize = AtomicUsize::new(0);

pub unsafe fn malloc(size: usize) -> *mut c_void {
    if IS_IN_USE.swap(true, Acquire) {
        return ptr::null_mut();
    }
    let pages = size.div_ceil(PAGE);
    if pages > LEN.load(Relaxed) {
        // The old range is leaked. Doubling keeps the total leaked smaller than the new range.
        let grow =
            |len: usize| Some((memory_grow::<0>(len), len)).filter(|&(start, _)| start != FAILED);
        let Some((start, len)) = grow(pages.next_power_of_two()).or_else(|| grow(pages)) else {
            IS_IN_USE.store(false, Release);
            return ptr::null_mut();
        };
        START.store(start, Relaxed);
        LEN.store(len, Relaxed);
    }
    ptr::with_exposed_provenance_mut(START.load(Relaxed) * PAGE)
}

pub unsafe fn free(_: *mut c_void) {
    IS_IN_USE.store(false, Release);
}

pub unsafe fn abort() -> ! {
    unreachable()
}
