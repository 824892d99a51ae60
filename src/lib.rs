//! The least starting health for a right/down walk through a grid, behind a C ABI.
//!
//! `include/dungeon.h` is the reference, and `docs/internals.md` the tour. Data goes one way:
//! C pointers, checked view, sweep, answer.

// Only release builds abort on panic. Tests unwind, and so get std.
#![cfg_attr(panic = "abort", no_std)]

mod batch;
mod error;
mod ffi;
mod grid;
mod lanes;
mod route;
mod rule;
mod scratch;
mod solve;
mod sweep;
mod table;
mod vector;

#[cfg(any(test, fuzzing))]
pub mod tests;

/// `no_std` demands a handler, but nothing calls it: `make test` fails if the library imports `abort`.
#[cfg(panic = "abort")]
#[panic_handler]
fn on_panic(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: `abort` has no preconditions.
    unsafe { libc::abort() }
}
