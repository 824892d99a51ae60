//! The three functions of libc that the library uses, for WebAssembly with no imports. They are
//! `unsafe` only to match libc's.
//!
//! A call has one block at a time, so one run of pages is allocator enough. The host may grow the
//! memory for its own use in between: pages that it added are never touched.

use core::arch::wasm32::{memory_grow, unreachable};
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use core::sync::atomic::{AtomicBool, AtomicUsize};
use core::{ffi::c_void, ptr};

const PAGE: usize = 65536;
/// What `memory_grow` returns in place of the old size.
const FAILED: usize = usize::MAX;

static IS_LENT: AtomicBool = AtomicBool::new(false);
/// The run, in pages.
static START: AtomicUsize = AtomicUsize::new(0);
static LEN: AtomicUsize = AtomicUsize::new(0);

pub unsafe fn malloc(size: usize) -> *mut c_void {
    if IS_LENT.swap(true, Acquire) {
        return ptr::null_mut();
    }
    let pages = size.div_ceil(PAGE);
    if pages > LEN.load(Relaxed) {
        // The old run is lost. Doubling keeps all such runs together smaller than the new one.
        let grow =
            |len: usize| Some((memory_grow::<0>(len), len)).filter(|&(start, _)| start != FAILED);
        let Some((start, len)) = grow(pages.next_power_of_two()).or_else(|| grow(pages)) else {
            IS_LENT.store(false, Release);
            return ptr::null_mut();
        };
        START.store(start, Relaxed);
        LEN.store(len, Relaxed);
    }
    ptr::with_exposed_provenance_mut(START.load(Relaxed) * PAGE)
}

pub unsafe fn free(_: *mut c_void) {
    IS_LENT.store(false, Release);
}

pub unsafe fn abort() -> ! {
    unreachable()
}
