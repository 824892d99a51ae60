//! The global allocator and the panic handler, which a `no_std` library must define.

#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
mod wasm;

// This module needs ELF, and an architecture whose inline assembly is stable.
#[cfg(target_os = "linux")]
#[cfg(any(
    target_arch = "x86",
    target_arch = "x86_64",
    target_arch = "aarch64",
    target_arch = "riscv64",
    target_arch = "s390x"
))]
mod personality;

use core::alloc::{GlobalAlloc, Layout};

#[cfg(target_os = "none")]
use bare_metal::{abort, free, malloc};
#[cfg(not(any(target_os = "none", all(target_arch = "wasm32", target_os = "unknown"))))]
use libc::{abort, free, malloc};
#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
use wasm::{abort, free, malloc};

/// The libc crate is empty on bare metal, so the program must provide these functions.
#[cfg(target_os = "none")]
mod bare_metal {
    use core::ffi::c_void;

    unsafe extern "C" {
        pub fn malloc(size: usize) -> *mut c_void;
        pub fn free(block: *mut c_void);
        pub fn abort() -> !;
    }
}

struct Malloc;

#[global_allocator]
static ALLOCATOR: Malloc = Malloc;

// SAFETY: `malloc` aligns a block for any C type, and `alloc` rejects a stricter alignment.
unsafe impl GlobalAlloc for Malloc {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.align() > align_of::<i64>() {
            return core::ptr::null_mut();
        }
        // SAFETY: `malloc` has no preconditions.
        unsafe { malloc(layout.size()) }.cast()
    }

    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        // SAFETY: the caller guarantees that the block came from `alloc`.
        unsafe { free(block.cast()) }
    }
}

/// The panic handler that `no_std` requires. Nothing calls it: `make test` fails if the library
/// imports `abort`.
#[panic_handler]
fn on_panic(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: `abort` has no preconditions.
    unsafe { abort() }
}
