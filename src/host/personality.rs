//! A fallback for `rust_eh_personality`, the routine that unwinds a Rust stack frame.
//!
//! Cargo's raw archive contains the prebuilt `compiler_builtins`, whose `fmod` and `cbrt` refer to
//! that symbol. Only `std` defines it, so a C program that calls them would fail to link. This
//! definition is weak, so that of another Rust archive replaces it. It is hidden, so the shared
//! library does not export it. `docs/linking.md` gives its limits.

use core::{arch::global_asm, ffi::c_int};

/// Tells the unwinder that a frame has nothing to clean up. No frame of this library unwinds.
extern "C" fn continue_unwinding() -> c_int {
    const URC_CONTINUE_UNWIND: c_int = 8;
    URC_CONTINUE_UNWIND
}

global_asm!(
    ".weak rust_eh_personality",
    ".hidden rust_eh_personality",
    ".set rust_eh_personality, {}",
    sym continue_unwinding,
);
